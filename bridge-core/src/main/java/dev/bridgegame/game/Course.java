package dev.bridgegame.game;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.internal.Limits;
import java.util.Objects;

/**
 * What never changes in a game or a match: the bridge, the rules, and which panels are safe.
 *
 * <p>Every game, match, round and result holds the answer here and nowhere else. It is transient, so that a tool that
 * writes private fields, as Gson does, cannot send it to a player.
 */
@SuppressWarnings("UnusedVariable") // Only Gson looks at the hint.
final class Course {
    private static class Hint {
        final boolean callSaveToStoreAGameOrSendAView = true;
    }

    /** Gson refuses a class with two fields of one name as soon as it meets it, and its message shows that name. */
    private static final class NotForJson extends Hint {
        @SuppressWarnings("HidingField")
        final boolean callSaveToStoreAGameOrSendAView = true;
    }

    /** Gson would store a game with no bridge. This comes first, before any field that the JDK may not let it read. */
    private final NotForJson notForJson = new NotForJson();

    private final transient Bridge bridge;
    private final transient PanelSet safe;
    final Rules rules;
    final int length;
    final int lanes;

    Course(Bridge bridge, Rules rules) {
        this(bridge, rules, safePanelsOf(bridge));
    }

    /** For a caller who already has the bridge's safe panels. */
    Course(Bridge bridge, Rules rules, PanelSet safe) {
        this.bridge = bridge;
        this.rules = Objects.requireNonNull(rules, "rules");
        this.length = bridge.length();
        this.lanes = bridge.lanes();
        this.safe = safe;
    }

    private static PanelSet safePanelsOf(Bridge bridge) {
        int lanes = bridge.lanes();
        return PanelSet.where(
                bridge.length() * lanes, panel -> bridge.space(panel / lanes).isSafe(Lane.of(panel % lanes)));
    }

    Bridge bridge() {
        return unlessLost(bridge);
    }

    PanelSet safe() {
        return unlessLost(safe);
    }

    /** A tool that copies fields, as Kryo does, leaves the transient ones null. */
    private static <T> T unlessLost(T answer) {
        if (answer == null) {
            throw new IllegalStateException("this copy has lost its bridge, which serializers leave out: store the text"
                    + " from save(), and load it with restore");
        }
        return answer;
    }

    int panels() {
        return length * lanes;
    }

    /** Returns the number of a panel, and refuses one that is not on the bridge. */
    int panel(int space, Lane lane) {
        Limits.checkIndex("space", space, length);
        Limits.checkIndex("lane", lane.index(), lanes);
        return space * lanes + lane.index();
    }

    /** Adds every panel of a space to those discovered, and returns the same set if none is new. */
    PanelSet reveal(int space, PanelSet discovered) {
        return discovered.withRange(panel(space, Lane.of(0)), lanes);
    }

    BridgeMap mapOf(PanelSet marked) {
        return new BridgeMap(length, lanes, marked, marked.intersect(safe()));
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Course)) {
            return false;
        }
        Course that = (Course) other;
        // Every space has a safe panel, so the lanes and the safe panels fix the length too.
        return lanes == that.lanes && safe().equals(that.safe()) && rules.equals(that.rules);
    }

    /** Leaves out the safe panels: whoever saw a hash of them could search for the bridge that gives it. */
    @Override
    public int hashCode() {
        return Objects.hash(length, lanes, rules);
    }
}
