package dev.bridgegame.benchmarks;

import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.MatchMoveResult;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One landing that counts, in a small match and in the largest. One in 18 is a win. */
@State(Scope.Thread)
public class LandBenchmark {
    @Param({"16", "1000"})
    public int players;

    private Race race = new Race(0);
    private BridgeMatch match = race.start;
    private int landing;

    @Setup
    public void setUp() {
        race = new Race(players);
        match = race.finish();
        landing = race.landings();
    }

    @Benchmark
    public MatchMoveResult land() {
        if (landing == race.landings()) {
            match = race.start;
            landing = 0;
        }
        MatchMoveResult result = race.land(match, landing++);
        match = result.match();
        return result;
    }
}
