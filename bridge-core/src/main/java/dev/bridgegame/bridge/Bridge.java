package dev.bridgegame.bridge;

import dev.bridgegame.internal.CheckReturnValue;
import dev.bridgegame.internal.Limits;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * A row of 1 to 1,000 spaces with the same lanes, crossed from space 0 onward.
 *
 * <p>A bridge is the solution of a game: it says which panels are safe. Keep it, and its {@linkplain #layout() layout},
 * away from players. It is an immutable, thread-safe value.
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
     * Reads a bridge from a {@linkplain #layout() layout} such as {@code UDD} or {@code XOXX/OOXX}, and tolerates the
     * ways in which people type one.
     *
     * <p>The first form is for a classic bridge of two lanes: each letter says whether the upper or the lower lane of a
     * space is safe. The second form has a group for each space, lane 0 first, with {@code O} for a safe panel and
     * {@code X} for an unsafe one.
     *
     * <p>A classic bridge may also be written with {@code R} and {@code L}, or as a flat list of {@code 1} and
     * {@code 0}, in place of {@code U} and {@code D}. A letter may be spelled out: {@code up}, {@code down},
     * {@code right} or {@code left}. Letter case and invisible characters do not matter. White space, commas,
     * semicolons or a slash may follow each letter or group, and the list may have quotes and one pair of brackets:
     * {@code [U, D, D]}, {@code r l l} and {@code "1/0/0"} are the same bridge. Digits need the same separator, or
     * none, between all of them. A list with brackets and commas may have line breaks anywhere, and CSV may have empty
     * rows, and empty cells at either end of a row.
     *
     * <p>Ambiguous input throws: a list of lists, a grid of digits, {@code true} and {@code false}, a mix of notations such as
     * {@code U L 0}, and lines of {@code O} and {@code X} that could each be a lane, as in a rendered map. So does a
     * missing entry in a row, as in {@code up,,down}.
     *
     * <p>So two or more lines of one group each are read, as a line for each space, only if there are more lines than a
     * line has letters: {@code XO}, {@code OX} and {@code OX} on three lines are {@code UDD}. That condition does not
     * apply to a string with a slash, or to a list with brackets and commas.
     *
     * @param layout at most 65,536 characters
     * @return the bridge
     * @throws IllegalArgumentException if the string is not a layout; the message says why, but never quotes the input,
     *     which is secret
     */
    @CheckReturnValue
    public static Bridge parse(String layout) {
        return of(Layout.read(layout));
    }

    /**
     * Returns a copy of this bridge with a goal zone: one more space at its end, on which every lane is safe. In a
     * physics world, use that space for the platform on the far side. A player then wins by reaching the platform,
     * rather than by touching the last panel before it.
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
     * Returns the solution (which panels are safe) as a string that {@link #parse} reads.
     *
     * <p>A classic bridge (two lanes, one safe in each space) has a letter for each space, {@code U} if the upper lane
     * is safe and {@code D} if the lower one is: {@code UDD}. Any other bridge has a group for each space, lane 0
     * first, {@code O} for safe and {@code X} for unsafe: {@code XOXX/OOXX}.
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

    /** Returns a hash that must be kept from players, because the bridge can be recovered from it by brute force. */
    @Override
    public int hashCode() {
        return Arrays.hashCode(spaces);
    }

    /** Returns a string such as {@code Bridge[length=20, lanes=2]}. It does not reveal the solution. */
    @Override
    public String toString() {
        return "Bridge[length=" + length() + ", lanes=" + lanes() + "]";
    }
}
