package dev.bridgegame.benchmarks;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.MatchMoveResult;
import dev.bridgegame.game.Outcome;
import dev.bridgegame.game.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A match on 18 spaces in which the players land on each safe panel in a shuffled order, until all have crossed. */
final class Race {
    private final Script path = Script.perfect(1, 18);
    private final List<String> order;
    final BridgeMatch start;

    Race(int players) {
        List<String> ids = ids(players);
        start = BridgeMatch.start(path.bridge, Rules.classic(), ids);
        order = new ArrayList<>(ids);
        Collections.shuffle(order, new Random(1));
    }

    static List<String> ids(int players) {
        return IntStream.range(0, players)
                .mapToObj(seat -> "player-" + (1000 + seat))
                .toList();
    }

    int landings() {
        return order.size() * path.lanes.length;
    }

    MatchMoveResult land(BridgeMatch match, int landing) {
        return match.land(player(landing), space(landing), lane(landing));
    }

    String player(int landing) {
        return order.get(landing % order.size());
    }

    int space(int landing) {
        return landing / order.size();
    }

    Lane lane(int landing) {
        return path.lanes[space(landing)];
    }

    /** Runs the whole race, and checks that every landing counts. */
    BridgeMatch finish() {
        BridgeMatch match = start;
        for (int landing = 0; landing < landings(); landing++) {
            MatchMoveResult result = land(match, landing);
            if (result.outcome() == Outcome.IGNORED || result.outcome() == Outcome.FELL) {
                throw new IllegalStateException("landing " + landing + " was " + result.outcome());
            }
            match = result.match();
        }
        return match;
    }
}
