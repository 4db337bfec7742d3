package dev.bridgegame.bridge;

import dev.bridgegame.internal.Limits;

/**
 * The generator behind {@link BridgeNumberGenerator#seeded}. Its output is frozen.
 *
 * <p>{@code java.util.Random} would not do: its first {@code nextInt(2)} is 1 for every seed from 0 to 4095.
 */
final class SplitMix64 implements BridgeNumberGenerator {
    private long state;

    SplitMix64(long seed) {
        this.state = seed;
    }

    @Override
    public int generate(int bound) {
        Limits.checkAtLeast("bound", bound, 1);
        return (int) (((next() >>> 32) * bound) >>> 32);
    }

    private long next() {
        state += 0x9e3779b97f4a7c15L;
        long z = state;
        z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }
}
