package dev.bridgegame.benchmarks;

import static dev.bridgegame.benchmarks.Players.NOW;

import dev.bridgegame.game.Rules;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundResult;
import dev.bridgegame.round.RoundRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Players land on each of 18 safe panels in a shuffled order: a landing that counts, and one that repeats the last. */
public class LandBenchmark extends Measured {
    @Param({"16", "1000"})
    public int players;

    private final Script path = Script.perfect(1, 18);
    private final List<String> order = new ArrayList<>();
    private Round start = startWith(1);
    private Round halfway = start;
    private Round round = start;
    private int landings;
    private int landing;

    /** Runs the whole race, and checks that each landing counts once. */
    @Setup
    public void setUp() {
        start = startWith(players);
        order.addAll(start.stillIn());
        Collections.shuffle(order, new Random(1));
        landings = players * path.lanes.length;
        round = start;
        for (landing = 0; landing < landings; landing++) {
            RoundResult result = land(round, landing);
            round = result.round();
            if (!result.changed() || land(round, landing).changed()) {
                throw new IllegalStateException("landing " + landing + " did not count once");
            }
            halfway = landing < landings / 2 ? round : halfway;
        }
    }

    @Benchmark
    public RoundResult land() {
        if (landing == landings) {
            round = start;
            landing = 0;
        }
        RoundResult result = land(round, landing++);
        round = result.round();
        return result;
    }

    @Benchmark
    public RoundResult stand() {
        landing = (landing + 1) % players;
        return land(halfway, landings / 2 - 1 - landing);
    }

    private RoundResult land(Round on, int number) {
        int space = number / players;
        return on.land(order.get(number % players), space, path.lanes[space], NOW);
    }

    private Round startWith(int count) {
        RoundRules rules =
                RoundRules.atOnce(Rules.classic()).withPlayers(count, count).withMaxSkip(1);
        return Players.joinOneByOne("race", path.bridge, rules, Players.ids(count));
    }
}
