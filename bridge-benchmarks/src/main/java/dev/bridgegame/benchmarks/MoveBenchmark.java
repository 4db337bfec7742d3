package dev.bridgegame.benchmarks;

import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.Status;
import java.util.List;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One move on a short bridge and on a long one, with its share of the starts and retries. */
@State(Scope.Thread)
public class MoveBenchmark {
    private static final int GAMES = 256;

    @Param({"20", "200"})
    public int length;

    /** A player who never falls is the dearer case: each of their moves discovers a panel. */
    @Param({"true", "false"})
    public boolean falls;

    private List<Script> scripts = List.of();
    private Script script = Script.perfect(0, 1);
    private BridgeGame game = BridgeGame.start(script.bridge).quit();
    private int games;
    private int moves;

    @Setup
    public void setUp() {
        scripts = LongStream.range(0, GAMES)
                .mapToObj(seed -> falls ? Script.learning(seed, length) : Script.perfect(seed, length))
                .toList();
    }

    @Benchmark
    public BridgeGame move() {
        if (game.status().isOver()) {
            games = (games + 1) % GAMES;
            script = scripts.get(games);
            game = BridgeGame.start(script.bridge);
            moves = 0;
        } else if (game.status() == Status.FALLEN) {
            game = game.retry();
        }
        game = game.move(script.lanes[moves++]).game();
        return game;
    }
}
