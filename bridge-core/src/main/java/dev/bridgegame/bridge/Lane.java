package dev.bridgegame.bridge;

import dev.bridgegame.internal.CheckReturnValue;
import dev.bridgegame.internal.Limits;

/**
 * One of the lanes that run the length of a bridge, numbered from 0.
 *
 * <p>It is an immutable, thread-safe value. The library has one instance for each index, and a copy that a tool such as
 * Gson makes is equal to it.
 */
public final class Lane {
    private static final Lane[] ALL = all();

    /** Lane 0: the lower lane of a classic bridge, written {@code D}. */
    public static final Lane DOWN = of(0);

    /** Lane 1: the upper lane of a classic bridge, written {@code U}. */
    public static final Lane UP = of(1);

    private final int index;

    private Lane(int index) {
        this.index = index;
    }

    private static Lane[] all() {
        Lane[] lanes = new Lane[Limits.MAX_LANES];
        for (int index = 0; index < lanes.length; index++) {
            lanes[index] = new Lane(index);
        }
        return lanes;
    }

    /**
     * Returns the lane with an index.
     *
     * @param index from 0 to 15
     * @return the lane
     * @throws IllegalArgumentException if the index is out of range
     */
    @CheckReturnValue
    public static Lane of(int index) {
        Limits.checkIndex("lane", index, Limits.MAX_LANES);
        return ALL[index];
    }

    /** {@return this lane's number, from 0, the lowest lane, to 15} */
    public int index() {
        return index;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Lane && index == ((Lane) other).index;
    }

    @Override
    public int hashCode() {
        return index;
    }

    /** Returns a string such as {@code Lane[1]}. */
    @Override
    public String toString() {
        return "Lane[" + index + "]";
    }
}
