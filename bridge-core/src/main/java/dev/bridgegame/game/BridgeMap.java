package dev.bridgegame.game;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.internal.CheckReturnValue;
import dev.bridgegame.internal.Limits;
import java.util.Objects;

/**
 * What is known of a bridge: a {@link Mark} for each panel.
 *
 * <p>A map has no reference to its bridge and no information about the unknown panels, so you may send it to players.
 * It is an immutable, thread-safe value.
 */
public final class BridgeMap {
    /**
     * A callback that {@link #forEachMark} calls for each known panel.
     *
     * @since 1.3.0
     */
    @FunctionalInterface
    public interface Visitor {
        /**
         * Receives one known panel.
         *
         * @param space the panel's space
         * @param lane the panel's lane
         * @param mark {@code SAFE} or {@code UNSAFE}
         */
        void visit(int space, Lane lane, Mark mark);
    }

    /** The mark of a panel that is in neither of the two sets, in {@code marked} alone, or in both. */
    private static final Mark[] MARKS = {Mark.UNKNOWN, Mark.UNSAFE, Mark.SAFE};

    private final int length;
    private final int lanes;
    private final PanelSet marked;

    /** Those of the marked panels that are safe, and no others. */
    private final PanelSet safe;

    BridgeMap(int length, int lanes, PanelSet marked, PanelSet safe) {
        this.length = length;
        this.lanes = lanes;
        this.marked = marked;
        this.safe = safe;
    }

    /**
     * Returns the map that reveals every panel, to show when a game is over. It is as secret as the bridge.
     *
     * @param bridge the bridge
     * @return a map with no unknown panel
     */
    @CheckReturnValue
    public static BridgeMap solutionOf(Bridge bridge) {
        Course course = new Course(bridge, Rules.classic());
        return course.mapOf(PanelSet.where(course.panels(), panel -> true));
    }

    /**
     * Reads a map from its {@linkplain #layout() layout}, so that a client can render it without knowing the solution.
     *
     * @param layout a string such as {@code ?O/?X/??}, of at most 65,536 characters; letter case and white space around
     *     it are ignored
     * @return a map equal to the one that was written
     * @throws IllegalArgumentException if the string is not a map's layout, its spaces differ in width, it does not
     *     have 1 to 1,000 spaces of 2 to 16 lanes, or every panel of a space is unsafe; the message says which
     * @since 1.1.0
     */
    @CheckReturnValue
    public static BridgeMap parse(String layout) {
        return MapLayout.read(layout);
    }

    /** {@return the number of spaces of the bridge, from 1 to 1,000} */
    public int length() {
        return length;
    }

    /** {@return the number of lanes of the bridge, from 2 to 16} */
    public int lanes() {
        return lanes;
    }

    /**
     * Returns what is known of one panel.
     *
     * @param space from 0 to {@code length() - 1}
     * @param lane one of the bridge's lanes
     * @return the mark
     * @throws IllegalArgumentException if the panel is not on the bridge
     */
    public Mark mark(int space, Lane lane) {
        Limits.checkIndex("space", space, length);
        Limits.checkIndex("lane", lane.index(), lanes);
        int panel = space * lanes + lane.index();
        return MARKS[marked.oneIfContains(panel) + safe.oneIfContains(panel)];
    }

    /**
     * Visits each panel that is not {@code UNKNOWN}, by space and then by lane. For rendering a map, this is faster
     * than calling {@link #mark} for every panel.
     *
     * @param visitor is called once for each such panel
     * @since 1.3.0
     */
    public void forEachMark(Visitor visitor) {
        marked.visit(safe, lanes, Objects.requireNonNull(visitor, "visitor"));
    }

    /**
     * Returns the number of spaces up to and including the last one with a known panel.
     *
     * @return from 0, where nothing is known, to {@code length()}
     */
    public int markedLength() {
        return marked.spacesReached(lanes);
    }

    /**
     * Returns the map as text: a group for every space, lane 0 first, with {@code O} for a safe panel, {@code X} for an
     * unsafe one and {@code ?} for an unknown one.
     *
     * @return a string such as {@code ?O/?X/??}, for {@link #parse}
     * @since 1.1.0
     */
    public String layout() {
        return MapLayout.write(this, length);
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof BridgeMap)) {
            return false;
        }
        BridgeMap that = (BridgeMap) other;
        return length == that.length && lanes == that.lanes && marked.equals(that.marked) && safe.equals(that.safe);
    }

    @Override
    public int hashCode() {
        return Objects.hash(length, lanes, marked, safe);
    }

    /**
     * Returns a string such as {@code BridgeMap[length=3, lanes=2, marks=?O/?X]}: the {@link #layout()}, cut off after
     * the last marked space.
     */
    @Override
    public String toString() {
        return "BridgeMap[length=" + length + ", lanes=" + lanes + ", marks=" + MapLayout.write(this, markedLength())
                + "]";
    }
}
