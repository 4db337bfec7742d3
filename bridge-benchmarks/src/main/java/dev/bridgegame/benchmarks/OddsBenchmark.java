package dev.bridgegame.benchmarks;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.game.BridgeMap;
import dev.bridgegame.odds.Fraction;
import dev.bridgegame.odds.Odds;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The odds that a show works out after every step, and those of the slowest shapes. */
public class OddsBenchmark extends Measured {
    /** An uneven bridge of 1,000 spaces and 16 lanes, with a map that leaves as many kinds of guess as are allowed. */
    @State(Scope.Thread)
    public static class Uneven {
        private Odds odds = Odds.of(1);
        private BridgeMap known = BridgeMap.parse("??");

        /** The first spaces are those with the most unsafe lanes, which cost the most. The rest have 3 safe lanes. */
        @Setup
        public void setUp() {
            List<String> spaces = new ArrayList<>();
            List<String> marks = new ArrayList<>();
            for (int unsafe = 15; spaces.size() < 16; unsafe--) {
                for (int broken = 0; unsafe + broken < 16 && spaces.size() < 16; broken++) {
                    spaces.add("X".repeat(unsafe + broken) + "O".repeat(16 - unsafe - broken));
                    marks.add("X".repeat(broken) + "?".repeat(16 - broken));
                }
            }
            odds = Odds.of(Bridge.parse(String.join("/", spaces) + "/XXXXXXXXXXXXXOOO".repeat(984)));
            known = BridgeMap.parse(String.join("/", marks) + "/????????????????".repeat(984));
        }
    }

    private final Odds show = Odds.of(18);
    private final BridgeMap afterOneFall = BridgeMap.parse("?O/X?" + "/??".repeat(16));

    /** The chance of each of 16 players in a queue. */
    @Benchmark
    public List<Fraction> liveOdds() {
        Odds live = show.given(afterOneFall);
        return IntStream.rangeClosed(1, 16).mapToObj(live::crossWithin).toList();
    }

    /** From 2 to 5 safe lanes are the slowest even shapes, and take about the same time. */
    @Benchmark
    public List<Object> evenOdds() {
        return oneQuestionOfEachKind(Odds.of(1000, 16, 3));
    }

    @Benchmark
    public List<Object> unevenOdds(Uneven uneven) {
        return oneQuestionOfEachKind(uneven.odds.given(uneven.known));
    }

    private static List<Object> oneQuestionOfEachKind(Odds odds) {
        int lives = odds.livesNeeded(0.5);
        return List.of(
                odds.crossWithin(lives), odds.exactFalls(lives), odds.expectedFalls(), odds.expectedSurvivors(lives));
    }
}
