package dev.bridgegame.benchmarks;

import static dev.bridgegame.benchmarks.Players.NOW;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.game.Rules;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundResult;
import dev.bridgegame.round.RoundRules;
import dev.bridgegame.turns.TurnOrder;
import java.time.Duration;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** Large rounds on 18 spaces, with turns and a shuffle, which is the most work that a start can be. */
public class CrowdBenchmark extends Measured {
    private final Bridge bridge = Script.bridge(1, 18);
    private final RoundRules rules = RoundRules.inTurns(Rules.classic(), TurnOrder.QUEUE, Duration.ofSeconds(30))
            .withPlayers(1, 1000)
            .withShuffle(0);
    private final List<String> thousand = Players.ids(1000);
    private final Round started =
            Round.openAndStart("crowd", bridge, rules, thousand, NOW).round();

    @Setup
    public void setUp() {
        if (!joinThousand().equals(started) || !saveAndRestoreThousand().equals(started)) {
            throw new IllegalStateException("the three ways do not give the same round");
        }
    }

    @Benchmark
    public RoundResult startThousand() {
        return Round.openAndStart("crowd", bridge, rules, thousand, NOW);
    }

    @Benchmark
    public Round joinThousand() {
        return Players.joinOneByOne("crowd", bridge, rules, thousand);
    }

    @Benchmark
    public Round saveAndRestoreThousand() {
        return Round.restore(started.save());
    }
}
