package dev.bridgegame.benchmarks;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.Mark;
import dev.bridgegame.game.Rules;
import dev.bridgegame.render.MapRenderer;
import dev.bridgegame.turns.TurnMatch;
import dev.bridgegame.turns.TurnOrder;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** What the benchmarks of a chat bot's click have in common. */
final class Chat {
    static final int LENGTH = 20;
    static final int GAMES = 256;
    static final Rules RULES = Rules.classic().withLives(3);
    static final MapRenderer EMOJI = MapRenderer.classic()
            .withSymbol(Mark.SAFE, "🟩")
            .withSymbol(Mark.UNSAFE, "💥")
            .withSymbol(Mark.UNKNOWN, "⬜")
            .withFrame("", "", "")
            .withFullLength();

    /** Sixteen ids of 18 digits, as chat services have. */
    static final List<String> PLAYERS = LongStream.range(0, 16)
            .mapToObj(seat -> Long.toString(123_456_789_012_345_678L + seat * 9_876_543_210_987L))
            .toList();

    private Chat() {}

    /** Returns the safe steps of a round robin, in order, up to a point that differs with the seed. */
    static List<Lane> roundRobin(Script script) {
        return IntStream.range(0, (int) script.seed)
                .mapToObj(step -> script.lanes[step / PLAYERS.size()])
                .toList();
    }

    static TurnMatch turnsAfter(Script script) {
        TurnMatch turns = TurnMatch.start(BridgeMatch.start(script.bridge, RULES, PLAYERS), TurnOrder.ROUND_ROBIN);
        for (Lane lane : roundRobin(script)) {
            turns = turns.move(turns.turn(), turns.current().orElseThrow(), lane)
                    .turnMatch();
        }
        return turns;
    }
}
