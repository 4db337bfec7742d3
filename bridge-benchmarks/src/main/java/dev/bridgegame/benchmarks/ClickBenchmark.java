package dev.bridgegame.benchmarks;

import static dev.bridgegame.benchmarks.Chat.EMOJI;
import static dev.bridgegame.benchmarks.Chat.GAMES;
import static dev.bridgegame.benchmarks.Chat.LENGTH;
import static dev.bridgegame.benchmarks.Chat.PLAYERS;
import static dev.bridgegame.benchmarks.Chat.RULES;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.turns.TurnMatch;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** What a chat bot does on each click: restore, move, save, and draw 20 spaces with emoji. */
@State(Scope.Thread)
public class ClickBenchmark {
    private record Click(String save, String player) {}

    private final List<Click> soloClicks = new ArrayList<>();
    private final List<Click> matchClicks = new ArrayList<>();
    private final List<Click> turnsClicks = new ArrayList<>();
    private int turn;

    /** Stops each game at another space, and a match's players at any space up to that one. */
    @Setup
    public void setUp() {
        for (int seed = 0; seed < GAMES; seed++) {
            Script script = Script.perfect(seed, LENGTH);
            BridgeGame game = BridgeGame.start(script.bridge, RULES);
            BridgeMatch match = BridgeMatch.start(script.bridge, RULES, PLAYERS);
            for (int space = 0; space < seed % LENGTH; space++) {
                game = game.move(script.lanes[space]).game();
                for (String player : PLAYERS.subList(space * PLAYERS.size() / LENGTH, PLAYERS.size())) {
                    match = match.move(player, script.lanes[space]).match();
                }
            }
            soloClicks.add(new Click(game.save(), ""));
            matchClicks.add(new Click(match.save(), PLAYERS.get(seed % PLAYERS.size())));
            TurnMatch turns = Chat.turnsAfter(script);
            turnsClicks.add(new Click(turns.save(), turns.current().orElseThrow()));
        }
    }

    @Benchmark
    public String soloClick(Blackhole storage) {
        Click click = next(soloClicks);
        BridgeGame game = BridgeGame.restore(click.save()).move(Lane.UP).game();
        storage.consume(game.save());
        return EMOJI.render(game.discovered());
    }

    @Benchmark
    public String matchClick(Blackhole storage) {
        Click click = next(matchClicks);
        BridgeMatch match =
                BridgeMatch.restore(click.save()).move(click.player(), Lane.UP).match();
        storage.consume(match.save());
        return EMOJI.render(match.discovered());
    }

    @Benchmark
    public String turnsClick(Blackhole storage) {
        Click click = next(turnsClicks);
        TurnMatch turns = TurnMatch.restore(click.save());
        turns = turns.move(turns.turn(), click.player(), Lane.UP).turnMatch();
        storage.consume(turns.save());
        return EMOJI.render(turns.match().discovered());
    }

    private Click next(List<Click> clicks) {
        turn = (turn + 1) % GAMES;
        return clicks.get(turn);
    }
}
