package dev.bridgegame.benchmarks;

import static dev.bridgegame.benchmarks.Players.NOW;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.Mark;
import dev.bridgegame.game.Rules;
import dev.bridgegame.render.MapRenderer;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundChoice;
import dev.bridgegame.round.RoundRules;
import dev.bridgegame.turns.TurnOrder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** What a chat bot does on each click: restore, move, save, and draw 20 spaces with emoji. */
public class ClickBenchmark extends Measured {
    private record Click(String save, String player, String button) {}

    private static final int LENGTH = 20;
    private static final int GAMES = 256;
    private static final int PLAYERS = 16;
    private static final Rules LIVES = Rules.classic().withLives(3);
    private static final RoundRules RULES = RoundRules.inTurns(LIVES, TurnOrder.ROUND_ROBIN, Duration.ofSeconds(30))
            .withPlayers(PLAYERS, PLAYERS);
    private static final MapRenderer EMOJI = MapRenderer.classic()
            .withSymbol(Mark.SAFE, "🟩")
            .withSymbol(Mark.UNSAFE, "💥")
            .withSymbol(Mark.UNKNOWN, "⬜")
            .withFrame("", "", "")
            .withFullLength();

    private final List<String> soloSaves = new ArrayList<>();
    private final List<Click> clicks = new ArrayList<>();
    private int turn;

    /** Stops each game and each round at another point, and checks that the round's click counts. */
    @Setup
    public void setUp() {
        for (int seed = 0; seed < GAMES; seed++) {
            Script script = Script.perfect(seed, LENGTH);
            BridgeGame game = BridgeGame.start(script.bridge, LIVES);
            for (int space = 0; space < seed % LENGTH; space++) {
                game = game.move(script.lanes[space]).game();
            }
            soloSaves.add(game.save());

            Round round =
                    Players.joinOneByOne(new UUID(1, seed).toString(), script.bridge, RULES, Players.ids(PLAYERS));
            for (int step = 0; step < seed; step++) {
                round = play(clickOn(round, script.lanes[step / PLAYERS]));
            }
            clicks.add(clickOn(round, Lane.UP));
            if (play(clicks.get(seed)).equals(round)) {
                throw new IllegalStateException("the click did not count on seed " + seed);
            }
        }
    }

    @Benchmark
    public String soloClick(Blackhole storage) {
        BridgeGame game =
                BridgeGame.restore(soloSaves.get(next())).move(Lane.UP).game();
        storage.consume(game.save());
        return EMOJI.render(game.discovered());
    }

    @Benchmark
    public String roundClick(Blackhole storage) {
        Round round = play(clicks.get(next()));
        storage.consume(round.save());
        return EMOJI.render(round.match().discovered());
    }

    private int next() {
        turn = (turn + 1) % GAMES;
        return turn;
    }

    private static Click clickOn(Round round, Lane lane) {
        String player = round.current().orElseThrow();
        return new Click(
                round.save(), player, round.choices(player).get(lane.index()).text());
    }

    private static Round play(Click click) {
        return Round.restore(click.save())
                .move(click.player(), RoundChoice.parse(click.button()).orElseThrow(), NOW)
                .round();
    }
}
