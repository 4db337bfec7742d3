package dev.bridgegame.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.testing.Shapes;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** One player under the rules, written the plain mutable way, for the real code to be held against. */
final class Model {
    record Panel(int space, Lane lane) {}

    /** All that a game's accessors say of its progress. */
    record View(
            Status status,
            int position,
            Optional<Lane> lastSafeLane,
            int attempts,
            OptionalInt livesLeft,
            Map<Panel, Mark> map,
            Map<Panel, Mark> discovered) {
        static View of(BridgeGame game) {
            return new View(
                    game.status(),
                    game.position(),
                    game.lastSafeLane(),
                    game.attempts(),
                    game.livesLeft(),
                    marks(game.map()),
                    marks(game.discovered()));
        }
    }

    private final Bridge bridge;
    private final Rules rules;
    private final Map<Panel, Mark> steps = new HashMap<>();
    private final Map<Panel, Mark> discovered;
    private int attempts = 1;
    private int falls;
    Status status = Status.PLAYING;
    int position;

    /** The players of a match share one {@code discovered}. */
    Model(Bridge bridge, Rules rules, Map<Panel, Mark> discovered) {
        this.bridge = bridge;
        this.rules = rules;
        this.discovered = discovered;
    }

    Outcome land(int space, Lane lane) {
        Mark mark = markOf(bridge, space, lane);
        if (status != Status.PLAYING || (mark == Mark.SAFE && space < position)) {
            return Outcome.IGNORED;
        }
        steps.put(new Panel(space, lane), mark);
        discovered.put(new Panel(space, lane), mark);
        if (mark == Mark.UNSAFE) {
            return fall();
        }
        position = space + 1;
        if (position < bridge.length()) {
            return Outcome.ADVANCED;
        }
        status = Status.WON;
        return Outcome.CROSSED;
    }

    Outcome fall() {
        if (status != Status.PLAYING) {
            return Outcome.IGNORED;
        }
        falls++;
        status = falls == rules.lives().orElse(-1) ? Status.LOST : Status.FALLEN;
        return Outcome.FELL;
    }

    void retry() {
        status = Status.PLAYING;
        attempts++;
        if (rules.respawn() == Respawn.START) {
            steps.clear();
            position = 0;
        } else {
            steps.values().remove(Mark.UNSAFE);
        }
    }

    boolean isOver() {
        return status == Status.WON || status == Status.LOST || status == Status.QUIT;
    }

    View view() {
        OptionalInt livesLeft =
                rules.lives().stream().map(lives -> lives - falls).findAny();
        Optional<Lane> lastSafeLane = steps.keySet().stream()
                .filter(panel -> panel.space() == position - 1 && steps.get(panel) == Mark.SAFE)
                .map(Panel::lane)
                .findAny();
        return new View(status, position, lastSafeLane, attempts, livesLeft, Map.copyOf(steps), Map.copyOf(discovered));
    }

    static void reveal(Bridge bridge, int space, Map<Panel, Mark> discovered) {
        for (Lane lane : Shapes.lanes(bridge.lanes())) {
            discovered.put(new Panel(space, lane), markOf(bridge, space, lane));
        }
    }

    private static Mark markOf(Bridge bridge, int space, Lane lane) {
        return bridge.space(space).safeLanes().contains(lane) ? Mark.SAFE : Mark.UNSAFE;
    }

    /** The known panels of a map, which must end where its {@code markedLength} says. */
    static Map<Panel, Mark> marks(BridgeMap map) {
        Map<Panel, Mark> marks = new HashMap<>();
        int markedLength = 0;
        for (int space = 0; space < map.length(); space++) {
            for (Lane lane : Shapes.lanes(map.lanes())) {
                if (map.mark(space, lane) != Mark.UNKNOWN) {
                    marks.put(new Panel(space, lane), map.mark(space, lane));
                    markedLength = space + 1;
                }
            }
        }
        assertThat(map.markedLength()).isEqualTo(markedLength);
        return marks;
    }

    /** The token rises with every change to the player's own progress, and with nothing else. */
    static void assertTurnFollowsProgress(BridgeGame earlier, BridgeGame later) {
        boolean changed = later.status() != earlier.status()
                || later.position() != earlier.position()
                || later.attempts() != earlier.attempts();

        assertThat(Long.signum(later.turn() - earlier.turn())).isEqualTo(changed ? 1 : 0);
    }
}
