package dev.bridgegame.benchmarks;

import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.Outcome;
import dev.bridgegame.game.Rules;
import dev.bridgegame.turns.TurnMatch;
import dev.bridgegame.turns.TurnOrder;
import dev.bridgegame.turns.TurnResult;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One turn of a round robin on 18 spaces: a safe step, after which the whole line moves up. */
@State(Scope.Thread)
public class TurnBenchmark {
    @Param({"16", "1000"})
    public int players;

    private final Script path = Script.perfect(1, 18);
    private TurnMatch start = lineUp(0);
    private TurnMatch turns = start;

    /** Plays a whole match, and checks that every turn counts. */
    @Setup
    public void setUp() {
        start = lineUp(players);
        turns = start;
        for (int step = 0; step < players * path.lanes.length; step++) {
            Outcome outcome = turn().outcome();
            if (outcome == Outcome.IGNORED || outcome == Outcome.FELL) {
                throw new IllegalStateException("step " + step + " was " + outcome);
            }
        }
    }

    private TurnMatch lineUp(int count) {
        return TurnMatch.start(BridgeMatch.start(path.bridge, Rules.classic(), Race.ids(count)), TurnOrder.ROUND_ROBIN);
    }

    @Benchmark
    public TurnResult turn() {
        if (turns.current().isEmpty()) {
            turns = start;
        }
        int space = (int) (turns.turn() - 1) / players;
        TurnResult result = turns.move(turns.turn(), turns.current().orElseThrow(), path.lanes[space]);
        turns = result.turnMatch();
        return result;
    }
}
