package dev.bridgegame.bridge;

import dev.bridgegame.internal.CheckReturnValue;
import dev.bridgegame.internal.Limits;
import java.util.Objects;

/** Makes random bridges. A maker is as thread-safe as its generator. */
public final class BridgeMaker {
    private final BridgeNumberGenerator generator;

    /**
     * Creates a maker.
     *
     * @param generator chooses the safe lanes
     */
    public BridgeMaker(BridgeNumberGenerator generator) {
        this.generator = Objects.requireNonNull(generator, "generator");
    }

    /**
     * Makes a classic bridge: two lanes, one of them safe. Each space is one call of {@code generate(2)}, where 0 is
     * {@link Lane#DOWN} and 1 is {@link Lane#UP}.
     *
     * @param length the number of spaces, from 1 to 1,000
     * @return the bridge
     * @throws IllegalArgumentException if the length is out of range
     * @throws IllegalStateException if the generator returns a number out of range
     */
    @CheckReturnValue
    public Bridge makeBridge(int length) {
        return makeBridge(length, 2, 1);
    }

    /**
     * Makes a bridge of any shape. With a fair generator, every set of safe lanes is equally likely.
     *
     * <p>Space by space, it calls {@code generate(lanes)}, {@code generate(lanes - 1)} and so on, {@code safeLanes}
     * times. Each result makes one more lane safe, and is an index into the lanes not yet picked, in ascending order.
     * For example, with four lanes the results 1 and 1 pick lane 1 and then lane 2.
     *
     * @param length the number of spaces, from 1 to 1,000
     * @param lanes the number of lanes, from 2 to 16
     * @param safeLanes the number of safe lanes in each space, from 1 to {@code lanes}
     * @return the bridge
     * @throws IllegalArgumentException if an argument is out of range
     * @throws IllegalStateException if the generator returns a number out of range
     */
    @CheckReturnValue
    public Bridge makeBridge(int length, int lanes, int safeLanes) {
        Limits.checkShape(length, lanes, safeLanes);
        BridgeSpace[] spaces = new BridgeSpace[length];
        for (int index = 0; index < length; index++) {
            spaces[index] = makeSpace(lanes, safeLanes);
        }
        return new Bridge(spaces);
    }

    private BridgeSpace makeSpace(int lanes, int safeLanes) {
        int safeBits = 0;
        for (int picked = 0; picked < safeLanes; picked++) {
            safeBits |= nthClearBit(safeBits, generate(lanes - picked));
        }
        return BridgeSpace.ofBits(lanes, safeBits);
    }

    private static int nthClearBit(int bits, int n) {
        int clear = ~bits;
        for (int skipped = 0; skipped < n; skipped++) {
            clear ^= Integer.lowestOneBit(clear);
        }
        return Integer.lowestOneBit(clear);
    }

    private int generate(int bound) {
        int number = generator.generate(bound);
        if (number < 0 || number >= bound) {
            throw new IllegalStateException(
                    "the generator must return a number from 0 to " + (bound - 1) + ", but returned " + number);
        }
        return number;
    }
}
