package dev.bridgegame.bridge;

import dev.bridgegame.internal.CheckReturnValue;
import dev.bridgegame.internal.Limits;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * A row of 1 to 1,000 spaces with the same lanes, crossed from space 0 onward.
 *
 * <p>A bridge is the answer to a game: keep it, and its {@linkplain #layout() layout}, away from players. It is an
 * immutable, thread-safe value.
 *
 * @see BridgeMaker
 */
public final class Bridge {
    private final BridgeSpace[] spaces;

    /** Takes over an array that is already checked. */
    Bridge(BridgeSpace[] spaces) {
        this.spaces = spaces;
    }

    /**
     * Returns the bridge with the given spaces.
     *
     * @param spaces 1 to 1,000 spaces with the same number of lanes, space 0 first; the list is copied
     * @return the bridge
     * @throws IllegalArgumentException if there are too few or too many spaces, or their lanes differ
     */
    @CheckReturnValue
    public static Bridge of(List<BridgeSpace> spaces) {
        Limits.checkLength(spaces.size()); // Before the copy, which a huge list would not survive.
        BridgeSpace[] copy = spaces.toArray(new BridgeSpace[0]);
        Limits.checkLength(copy.length); // Another thread may have changed the list.
        for (int index = 0; index < copy.length; index++) {
            if (copy[index].lanes() != copy[0].lanes()) {
                throw new IllegalArgumentException("every space must have the same lanes, but space 0 has "
                        + copy[0].lanes() + " and space " + index + " has " + copy[index].lanes());
            }
        }
        return new Bridge(copy);
    }

    /**
     * Reads a {@linkplain #layout() layout} in either form, as people type it.
     *
     * <p>A classic bridge may also be written with {@code R} and {@code L}, or as a flat list of {@code 1} and
     * {@code 0}, in place of {@code U} and {@code D}. A letter may be spelled out: {@code up}, {@code down},
     * {@code right} or {@code left}. Letter case and invisible characters do not matter. White space,
     * commas, semicolons or a slash may follow each letter or group, and the list may have quotes and one pair of
     * brackets: {@code [U, D, D]}, {@code r l l} and {@code "1/0/0"} are the same bridge.
     *
     * <p>Ambiguous text is refused: a grid of digits, {@code true} and {@code false}, mixed alphabets, and lines of
     * {@code O} and {@code X} that could each be a lane, as in a drawn map. So is an empty cell between two cells of a
     * row, as in {@code up,,down}.
     *
     * @param layout at most 65,536 characters
     * @return the bridge
     * @throws IllegalArgumentException if the text is not a layout; the message says why, and quotes none of it
     */
    @CheckReturnValue
    public static Bridge parse(String layout) {
        return of(Layout.read(layout));
    }

    /**
     * Returns this bridge with one more space at its end, on which every lane is safe. In a world with physics that is
     * the far platform, so a player wins by reaching it and not by touching the last glass.
     *
     * @return the longer bridge
     * @throws IllegalArgumentException if this bridge has 1,000 spaces already
     * @since 1.2.0
     */
    @CheckReturnValue
    public Bridge withGoalZone() {
        Limits.checkRange("the length with a goal zone", spaces.length + 1, 2, Limits.MAX_LENGTH);
        BridgeSpace[] longer = Arrays.copyOf(spaces, spaces.length + 1);
        longer[spaces.length] = BridgeSpace.ofBits(lanes(), (1 << lanes()) - 1);
        return new Bridge(longer);
    }

    /** {@return the number of spaces, from 1 to 1,000} */
    public int length() {
        return spaces.length;
    }

    /** {@return the number of lanes of every space, from 2 to 16} */
    public int lanes() {
        return spaces[0].lanes();
    }

    /**
     * Returns one space.
     *
     * @param index from 0 to {@code length() - 1}
     * @return the space
     * @throws IllegalArgumentException if the index is out of range
     */
    @CheckReturnValue
    public BridgeSpace space(int index) {
        Limits.checkIndex("space", index, spaces.length);
        return spaces[index];
    }

    /**
     * Returns all the spaces.
     *
     * @return an unmodifiable list, space 0 first
     */
    public List<BridgeSpace> spaces() {
        return Collections.unmodifiableList(Arrays.asList(spaces));
    }

    /**
     * Returns the answer as a text that {@link #parse} reads.
     *
     * <p>A classic bridge (two lanes, one safe in each space) has a letter for each safe lane: {@code UDD}. Any other
     * has a group for each space, lane 0 first, {@code O} for safe and {@code X} for unsafe: {@code XOXX/OOXX}.
     *
     * @return the layout
     */
    public String layout() {
        return Layout.write(spaces());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Bridge && Arrays.equals(spaces, ((Bridge) other).spaces);
    }

    /** Returns a hash that is as secret as the bridge: a search can find the bridge that gives it. */
    @Override
    public int hashCode() {
        return Arrays.hashCode(spaces);
    }

    /** Returns a text such as {@code Bridge[length=20, lanes=2]}, which keeps the answer secret. */
    @Override
    public String toString() {
        return "Bridge[length=" + length() + ", lanes=" + lanes() + "]";
    }
}
