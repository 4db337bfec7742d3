package dev.bridgegame.turns;

import static dev.bridgegame.internal.PayloadReader.require;

import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.Status;
import dev.bridgegame.internal.Blanks;
import dev.bridgegame.internal.PayloadReader;
import dev.bridgegame.internal.PayloadWriter;
import dev.bridgegame.internal.SaveKind;
import dev.bridgegame.internal.SaveText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/**
 * The save of a match with turns: a payload of its own, a dot, and the save of the match as it is. The format is frozen,
 * and docs/formats.md describes it.
 */
final class TurnSave {
    /** A save holds an index into this list, so that no change to the enum can alter it. */
    private static final List<TurnOrder> ORDERS =
            Arrays.asList(TurnOrder.QUEUE, TurnOrder.RELAY, TurnOrder.ROUND_ROBIN);

    private TurnSave() {}

    static String write(TurnMatch turns) {
        Map<String, Integer> seats = new HashMap<>();
        turns.match().players().forEach(player -> seats.put(player, seats.size()));

        PayloadWriter out = new PayloadWriter();
        out.number(1, ORDERS.indexOf(turns.order()));
        out.number(8, turns.turn());
        turns.line().stream().map(seats::get).forEach(seat -> out.number(2, seat));
        return SaveText.seal(
                SaveKind.TURNS, 1, out.toBase64() + "." + turns.match().save());
    }

    static TurnMatch read(String save) {
        String body = SaveText.open(SaveKind.TURNS, save).body();
        int dot = body.indexOf('.');
        String matchSave = body.substring(dot + 1);
        // BridgeMatch.restore would forgive blanks, but a save has one spelling only.
        require(
                dot >= 0 && matchSave.startsWith("bm") && matchSave.equals(Blanks.strip(matchSave)),
                "the save contradicts itself: it must end with the save of a match");
        BridgeMatch match = BridgeMatch.restore(matchSave);
        return PayloadReader.read(body.substring(0, dot), in -> read(in, match));
    }

    private static TurnMatch read(PayloadReader in, BridgeMatch match) {
        TurnOrder order = in.oneOf(ORDERS, 1, "order");
        long turn = in.longNumber();
        require(turn >= 1 && turn <= TurnMatch.MAX_TURN, "the turn must be from 1 to 2^53 - 1");

        List<String> line = new ArrayList<>();
        for (int left = match.active().size(); left > 0; left--) {
            String player = in.oneOf(match.players(), 2, "a seat in the line");
            require(!match.game(player).status().isOver(), "a player whose game is over is in the line");
            line.add(player);
        }
        require(new HashSet<>(line).size() == line.size(), "a player is in the line twice");

        TurnMatch turns = new TurnMatch(match, order, line, turn);
        turns.current().ifPresent(player -> {
            require(match.game(player).status() == Status.PLAYING, "the current player has not been retried");
            require(
                    match.game(player).position() == turns.match().game(player).position(),
                    "the current player of a relay stands before known ground");
        });
        return turns;
    }
}
