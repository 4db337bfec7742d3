package dev.bridgegame.bridge;

import dev.bridgegame.internal.CheckReturnValue;
import java.security.SecureRandom;

/**
 * The random number generator for a {@link BridgeMaker}.
 *
 * <p>You can pass a lambda, or {@code random::nextInt}. For a classic bridge the maker calls {@code generate(2)} once
 * for each space: 0 makes the lower lane safe, and 1 the upper.
 */
@FunctionalInterface
public interface BridgeNumberGenerator {
    /**
     * Returns the next number.
     *
     * @param bound how many results there are to choose from, at least 1
     * @return a number from 0 to {@code bound - 1}
     */
    int generate(int bound);

    /**
     * Returns a deterministic generator: a seed gives the same numbers on every JVM and in every release.
     *
     * <p>It is SplitMix64 with the seed as its state. Whoever knows or guesses the seed knows the bridge, so use
     * {@link #secure()} where there are stakes. It is not thread-safe.
     *
     * @param seed any number; neighbouring seeds give unrelated bridges
     * @return a new generator
     */
    @CheckReturnValue
    static BridgeNumberGenerator seeded(long seed) {
        return new SplitMix64(seed);
    }

    /** {@return an unpredictable, thread-safe generator, backed by a {@link SecureRandom}} */
    @CheckReturnValue
    static BridgeNumberGenerator secure() {
        return new SecureRandom()::nextInt;
    }
}
