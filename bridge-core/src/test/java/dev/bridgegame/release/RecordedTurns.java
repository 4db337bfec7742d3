package dev.bridgegame.release;

import dev.bridgegame.game.BridgeMap;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.Mark;
import dev.bridgegame.odds.Odds;
import dev.bridgegame.render.MapRenderer;
import dev.bridgegame.testing.Json;
import dev.bridgegame.turns.TurnMatch;
import dev.bridgegame.turns.TurnOrder;
import dev.bridgegame.turns.TurnResult;
import dev.bridgegame.view.GameView;
import dev.bridgegame.view.MatchView;
import java.util.ArrayList;
import java.util.List;

/** What 1.1.0 added: turns and their tokens, leaving and finishing, views, live odds and upright maps. */
final class RecordedTurns extends Recording {
    private static final List<TurnOrder> ORDERS = List.of(TurnOrder.QUEUE, TurnOrder.RELAY, TurnOrder.ROUND_ROBIN);
    private static final MapRenderer TOWER =
            MapRenderer.classic().withSymbol(Mark.SAFE, "🟩").withVertical();

    RecordedTurns(int seed) {
        super(seed);
        BridgeMatch match = BridgeMatch.start(bridge, rules, IDS.subList(0, 1 + random.nextInt(IDS.size() - 1)));
        TurnMatch turns = TurnMatch.start(match, ORDERS.get(random.nextInt(ORDERS.size())));
        for (int event = 0; event < EVENTS; event++) {
            turns = next(turns);
            note(describeTurns(turns), turns.save());
        }
        BridgeMap map = BridgeMap.parse(turns.match().discovered().layout());
        show(TOWER.render(map, (space, lane, drawn) -> space == lane.index() ? "@" : drawn));
        show(Odds.of(bridge).given(map).crossWithin(2));
    }

    public static void main(String[] args) {
        printAll(RecordedTurns::new);
    }

    @Override
    String describeSave(String save) {
        return describeTurns(TurnMatch.restore(save));
    }

    private TurnMatch next(TurnMatch turns) {
        int choice = random.nextInt(200);
        long token = turns.turn() - (random.nextInt(10) == 0 ? 1 : 0);
        String anyone = IDS.get(random.nextInt(IDS.size()));
        String player = turns.current().orElse(anyone);
        int space = random.nextInt(bridge.length());
        if (!turns.match().has(player) || choice < 15) {
            return turns.update(match -> match.join(anyone));
        }
        if (choice < 160) {
            return after(
                    turns.move(token, player, lane(turns.match().game(player).position())));
        }
        if (choice < 172) {
            return after(turns.timeOut(token));
        }
        if (choice < 184) {
            return turns.pass(token, player);
        }
        if (choice < 194) {
            return turns.update(match -> match.remove(anyone));
        }
        return turns.update(match -> choice < 199 ? match.reveal(space) : match.finish());
    }

    private TurnMatch after(TurnResult result) {
        show(result.outcome());
        return result.turnMatch();
    }

    /** Jackson 3 sorts the keys, whose order is not promised. */
    private static String describeTurns(TurnMatch turns) {
        BridgeMatch match = turns.match();
        List<Object> parts = new ArrayList<>(List.of(turns.order(), turns.turn(), turns.current(), turns.line()));
        parts.addAll(List.of(describe(match), Json.JACKSON_3.write(MatchView.of(match))));
        match.players().forEach(player -> parts.add(Json.JACKSON_3.write(GameView.of(match.game(player)))));
        return parts.toString();
    }
}
