package dev.bridgegame.odds;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMap;
import dev.bridgegame.game.Mark;
import dev.bridgegame.game.Rules;
import dev.bridgegame.game.Status;
import dev.bridgegame.testing.Shapes;
import java.util.List;

/** The player whom the odds describe: one who knows a map beforehand, and forgets nothing. */
record CarefulPlayer(BridgeMap known) {
    BridgeGame play(Bridge bridge, Rules rules) {
        BridgeGame game = BridgeGame.start(bridge, rules);
        while (!game.status().isOver()) {
            game = game.status() == Status.FALLEN
                    ? game.retry()
                    : game.move(laneFor(game)).game();
        }
        return game;
    }

    /** Returns a lane that is known to hold, or else the lowest that is not known to break. */
    Lane laneFor(BridgeGame game) {
        List<Lane> lanes = Shapes.lanes(known.lanes());
        return lanes.stream()
                .filter(lane -> hasMark(game, lane, Mark.SAFE))
                .findFirst()
                .or(() -> lanes.stream()
                        .filter(lane -> !hasMark(game, lane, Mark.UNSAFE))
                        .findFirst())
                .orElseThrow();
    }

    private boolean hasMark(BridgeGame game, Lane lane, Mark mark) {
        return known.mark(game.position(), lane) == mark || game.discovered().mark(game.position(), lane) == mark;
    }
}
