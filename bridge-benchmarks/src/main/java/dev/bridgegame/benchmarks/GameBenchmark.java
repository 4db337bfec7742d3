package dev.bridgegame.benchmarks;

import dev.bridgegame.bridge.BridgeNumberGenerator;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.MoveResult;
import dev.bridgegame.game.Outcome;
import dev.bridgegame.game.Status;
import dev.bridgegame.render.MapRenderer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** The core against the {@link PlainGame}. Each operation takes the next of many classic 20-space games. */
public class GameBenchmark extends Measured {
    private static final int LENGTH = 20;

    /** Too many for the processor to learn their branches by heart. */
    private static final int GAMES = 1024;

    private final Script[] scripts = LongStream.range(0, GAMES)
            .mapToObj(seed -> Script.learning(seed, LENGTH))
            .toArray(Script[]::new);
    private int turn;

    /** Checks that both sides make the same bridges, draw the same maps and count the same attempts. */
    @Setup
    public void setUp() {
        for (Script script : scripts) {
            List<String> coreMaps = new ArrayList<>();
            List<String> plainMaps = new ArrayList<>();
            BridgeGame wonCore = playCore(script, state -> coreMaps.add(draw(state)));
            PlainGame wonPlain = playPlain(script, state -> plainMaps.add(state.draw()));
            if (!script.bridge.layout().equals(String.join("", plainBridge(script.seed)))
                    || !coreMaps.equals(plainMaps)
                    || wonCore.attempts() != wonPlain.attempts()
                    || wonCore.status() != Status.WON) {
                throw new IllegalStateException("the core and the baseline disagree on seed " + script.seed);
            }
        }
    }

    @Benchmark
    public Object hostedCore(Blackhole screen) {
        return playCore(scripts[next()], game -> screen.consume(draw(game)));
    }

    @Benchmark
    public Object hostedPlain(Blackhole screen) {
        return playPlain(scripts[next()], game -> screen.consume(game.draw()));
    }

    /** Each state escapes, as it does into a host's field, so that the JIT compiler cannot leave it unmade. */
    @Benchmark
    public Object undrawnCore(Blackhole host) {
        return playCore(scripts[next()], host::consume);
    }

    @Benchmark
    public Object undrawnPlain(Blackhole host) {
        return playPlain(scripts[next()], host::consume);
    }

    private int next() {
        turn = (turn + 1) % GAMES;
        return turn;
    }

    private static String draw(BridgeGame game) {
        return MapRenderer.classic().render(game.map());
    }

    private static List<String> plainBridge(long seed) {
        return PlainGame.makeBridge(BridgeNumberGenerator.seeded(seed), LENGTH);
    }

    private static BridgeGame playCore(Script script, Consumer<BridgeGame> afterMove) {
        BridgeGame game = BridgeGame.start(Script.bridge(script.seed, LENGTH));
        for (Lane lane : script.lanes) {
            MoveResult result = game.move(lane);
            afterMove.accept(result.game());
            game = result.outcome() == Outcome.FELL ? result.game().retry() : result.game();
        }
        return game;
    }

    private static PlainGame playPlain(Script script, Consumer<PlainGame> afterMove) {
        PlainGame game = new PlainGame(plainBridge(script.seed));
        for (String lane : script.letters) {
            boolean held = game.move(lane);
            afterMove.accept(game);
            if (!held) {
                game.retry();
            }
        }
        return game;
    }
}
