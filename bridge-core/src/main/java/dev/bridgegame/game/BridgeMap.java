package dev.bridgegame.game;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.internal.Limits;
import java.util.Arrays;
import java.util.StringJoiner;

/**
 * What is known of a bridge: a {@link Mark} for each panel.
 *
 * <p>A map holds no reference to its bridge and nothing of the unknown panels, so it is what a host may send to
 * players. It is an immutable, thread-safe value.
 */
public final class BridgeMap {
    // The codes in marks, where a new array is all unknown.
    private static final Mark[] MARK_OF_CODE = {Mark.UNKNOWN, Mark.SAFE, Mark.UNSAFE};
    private static final byte SAFE = 1;
    private static final byte UNSAFE = 2;

    private final int length;
    private final int lanes;

    /** The code of each panel, at {@code space * lanes + lane}, up to the last space with a known panel. */
    private final byte[] marks;

    private BridgeMap(Bridge bridge, byte[] marks) {
        this.length = bridge.length();
        this.lanes = bridge.lanes();
        this.marks = marks;
    }

    /**
     * Returns the map that reveals every panel, to show when a game is over. It is as secret as the bridge.
     *
     * @param bridge the bridge
     * @return a map with no unknown panel
     */
    public static BridgeMap solutionOf(Bridge bridge) {
        return showing(bridge, (space, lane) -> true);
    }

    static BridgeMap showing(Bridge bridge, Panels shown) {
        int lanes = bridge.lanes();
        byte[] marks = new byte[bridge.length() * lanes];
        int markedLength = 0;
        for (int space = 0; space < bridge.length(); space++) {
            for (int lane = 0; lane < lanes; lane++) {
                if (shown.contains(space, Lane.of(lane))) {
                    marks[space * lanes + lane] = bridge.space(space).isSafe(Lane.of(lane)) ? SAFE : UNSAFE;
                    markedLength = space + 1;
                }
            }
        }
        return new BridgeMap(bridge, Arrays.copyOf(marks, markedLength * lanes));
    }

    static BridgeMap of(Bridge bridge, Trail trail) {
        int lanes = bridge.lanes();
        // A fall may be behind the position, or ahead of it.
        byte[] marks = new byte[Math.max(trail.position(), trail.space() + 1) * lanes];
        for (Trail step = trail; !step.isEmpty(); step = step.before()) {
            marks[step.space() * lanes + step.lane().index()] = step.isSafe() ? SAFE : UNSAFE;
        }
        return new BridgeMap(bridge, marks);
    }

    /**
     * Returns the number of spaces of the bridge.
     *
     * @return from 1 to 1,000
     */
    public int length() {
        return length;
    }

    /**
     * Returns the number of lanes of the bridge.
     *
     * @return from 2 to 16
     */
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
        return panel < marks.length ? MARK_OF_CODE[marks[panel]] : Mark.UNKNOWN;
    }

    /**
     * Returns the number of spaces up to and including the last one with a known panel.
     *
     * @return from 0, where nothing is known, to {@code length()}
     */
    public int markedLength() {
        return marks.length / lanes;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof BridgeMap)) {
            return false;
        }
        BridgeMap that = (BridgeMap) other;
        return length == that.length && lanes == that.lanes && Arrays.equals(marks, that.marks);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(marks);
    }

    /**
     * Returns a text such as {@code BridgeMap[length=3, lanes=2, marks=?O/?X]}: a group for each space of
     * {@link #markedLength()}, lane 0 first, with {@code ?} for an unknown panel.
     */
    @Override
    public String toString() {
        StringJoiner groups = new StringJoiner("/");
        for (int space = 0; space < markedLength(); space++) {
            StringBuilder group = new StringBuilder();
            for (int lane = 0; lane < lanes; lane++) {
                group.append("?OX".charAt(marks[space * lanes + lane]));
            }
            groups.add(group);
        }
        return "BridgeMap[length=" + length + ", lanes=" + lanes + ", marks=" + groups + "]";
    }
}
