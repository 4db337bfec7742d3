package dev.bridgegame.benchmarks;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMatch;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Saving and then restoring a won game of {@code size} spaces, and a match that {@code size} players have won. */
@State(Scope.Thread)
public class SaveBenchmark {
    @Param({"100", "1000"})
    public int size;

    private BridgeGame game = BridgeGame.start(Script.bridge(0, 1));
    private BridgeMatch match = new Race(0).start;

    @Setup
    public void setUp() {
        Script script = Script.perfect(1, size);
        game = BridgeGame.start(script.bridge);
        for (Lane lane : script.lanes) {
            game = game.move(lane).game();
        }
        match = new Race(size).finish();
        if (!game().equals(game) || !match().equals(match)) {
            throw new IllegalStateException("a save does not restore what was saved");
        }
    }

    @Benchmark
    public BridgeGame game() {
        return BridgeGame.restore(game.save());
    }

    @Benchmark
    public BridgeMatch match() {
        return BridgeMatch.restore(match.save());
    }
}
