package dev.bridgegame.bridge;

import dev.bridgegame.internal.CheckReturnValue;
import dev.bridgegame.internal.Limits;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * One space of a bridge, which is one step along it: a panel in each lane, at least one of them safe.
 *
 * <p>A space is part of the secret solution, and does not record who stepped on it. It is an immutable, thread-safe
 * value.
 */
public final class BridgeSpace {
    /**
     * Only three spaces of two lanes exist: the lower lane is safe, the upper one, or both. They are made once, so that
     * making a classic bridge allocates no space. The index is {@code safeBits - 1}.
     */
    private static final BridgeSpace[] TWO_LANES = {new BridgeSpace(2, 1), new BridgeSpace(2, 2), new BridgeSpace(2, 3)
    };

    private final int lanes;

    /** Bit {@code n} is set where lane {@code n} is safe. */
    private final int safeBits;

    private BridgeSpace(int lanes, int safeBits) {
        this.lanes = lanes;
        this.safeBits = safeBits;
    }

    /** Takes values that are already checked. */
    static BridgeSpace ofBits(int lanes, int safeBits) {
        return lanes == 2 ? TWO_LANES[safeBits - 1] : new BridgeSpace(lanes, safeBits);
    }

    /**
     * Returns a classic space: two lanes, one of them safe.
     *
     * @param safe {@link Lane#DOWN} or {@link Lane#UP}
     * @return the space
     * @throws IllegalArgumentException if it is any other lane
     */
    @CheckReturnValue
    public static BridgeSpace of(Lane safe) {
        return of(2, Collections.singleton(safe));
    }

    /**
     * Returns a space of any width.
     *
     * @param lanes the number of lanes, from 2 to 16
     * @param safe the safe lanes, at least one; order and repeats do not matter
     * @return the space
     * @throws IllegalArgumentException if {@code lanes} is out of range, no lane is safe, or a safe lane is not one of
     *     the space's
     */
    @CheckReturnValue
    public static BridgeSpace of(int lanes, Collection<Lane> safe) {
        Limits.checkLanes(lanes);
        int safeBits = 0;
        for (Lane lane : safe) {
            if (lane.index() >= lanes) {
                // Unlike other range errors this does not name the value, which is part of an answer.
                throw new IllegalArgumentException("every safe lane must be from 0 to " + (lanes - 1));
            }
            safeBits |= 1 << lane.index();
        }
        Limits.checkAtLeast("safe lanes", Integer.bitCount(safeBits), 1);
        return ofBits(lanes, safeBits);
    }

    /** {@return the number of lanes, from 2 to 16} */
    public int lanes() {
        return lanes;
    }

    /**
     * Returns whether the panel in a lane is safe to step on.
     *
     * @param lane one of this space's lanes
     * @return {@code true} if the panel is safe
     * @throws IllegalArgumentException if this space has no such lane
     */
    public boolean isSafe(Lane lane) {
        Limits.checkIndex("lane", lane.index(), lanes);
        return (safeBits & (1 << lane.index())) != 0;
    }

    /**
     * Returns the safe lanes.
     *
     * @return an unmodifiable list in rising order, never empty
     */
    public List<Lane> safeLanes() {
        List<Lane> safe = new ArrayList<>();
        for (int index = 0; index < lanes; index++) {
            if (isSafe(Lane.of(index))) {
                safe.add(Lane.of(index));
            }
        }
        return Collections.unmodifiableList(safe);
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof BridgeSpace)) {
            return false;
        }
        BridgeSpace that = (BridgeSpace) other;
        return lanes == that.lanes && safeBits == that.safeBits;
    }

    @Override
    public int hashCode() {
        return Objects.hash(lanes, safeBits);
    }

    /** Returns a string such as {@code BridgeSpace[lanes=2]}, which keeps the safe lanes secret. */
    @Override
    public String toString() {
        return "BridgeSpace[lanes=" + lanes + "]";
    }
}
