package dev.bridgegame.benchmarks;

import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.Rules;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Work on every seat of a match with 1,000 players and 200 spaces, the last of them revealed. */
@State(Scope.Thread)
public class RosterBenchmark {
    private final List<String> players = Race.ids(1000);
    private final BridgeMatch empty =
            BridgeMatch.start(Script.bridge(1, 200), Rules.classic(), List.of()).reveal(199);
    private BridgeMatch match = empty;
    private BridgeMatch twin = empty;

    /** Both are restored, so that they share no object. */
    @Setup
    public void setUp() {
        String save = joinAll().save();
        match = BridgeMatch.restore(save);
        twin = BridgeMatch.restore(save);
        if (!equalMatches()) {
            throw new IllegalStateException("one save gave two different matches");
        }
    }

    @Benchmark
    public boolean equalMatches() {
        return match.equals(twin);
    }

    @Benchmark
    public BridgeMatch joinAll() {
        BridgeMatch joined = empty;
        for (String player : players) {
            joined = joined.join(player);
        }
        return joined;
    }
}
