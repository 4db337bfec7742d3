package dev.bridgegame.benchmarks;

import dev.bridgegame.odds.Odds;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Making the odds of 1,000 spaces and 16 lanes, and asking them one question of each kind. */
@State(Scope.Thread)
public class OddsBenchmark {
    /** From 2 to 5 safe lanes are the slowest shapes, and take about the same time. */
    @Param("3")
    public int safeLanes;

    @Benchmark
    public List<Object> odds() {
        Odds odds = Odds.of(1000, 16, safeLanes);
        int lives = odds.livesNeeded(0.5);
        return List.of(
                odds.crossWithin(lives), odds.exactFalls(lives), odds.expectedFalls(), odds.expectedSurvivors(lives));
    }
}
