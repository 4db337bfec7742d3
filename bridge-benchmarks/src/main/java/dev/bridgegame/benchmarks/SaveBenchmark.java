package dev.bridgegame.benchmarks;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMatch;
import java.util.List;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Saving and then restoring a won game of {@code size} spaces, and a match that {@code size} players have won. */
@State(Scope.Thread)
public class SaveBenchmark {
    /** Too many for the processor to learn their branches by heart, which would flatter the short bridge. */
    private static final int GAMES = 256;

    @Param({"100", "1000"})
    public int size;

    private List<BridgeGame> games = List.of();
    private BridgeMatch match = new Race(0).start;
    private int turn;

    @Setup
    public void setUp() {
        games = LongStream.range(0, GAMES).mapToObj(this::wonGame).toList();
        match = new Race(size).finish();
        if (!game().equals(games.get(turn)) || !match().equals(match)) {
            throw new IllegalStateException("a save does not restore what was saved");
        }
    }

    private BridgeGame wonGame(long seed) {
        Script script = Script.perfect(seed, size);
        BridgeGame game = BridgeGame.start(script.bridge);
        for (Lane lane : script.lanes) {
            game = game.move(lane).game();
        }
        return game;
    }

    @Benchmark
    public BridgeGame game() {
        turn = (turn + 1) % GAMES;
        return BridgeGame.restore(games.get(turn).save());
    }

    @Benchmark
    public BridgeMatch match() {
        return BridgeMatch.restore(match.save());
    }
}
