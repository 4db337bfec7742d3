package dev.bridgegame.recipes;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.BridgeMaker;
import dev.bridgegame.bridge.BridgeNumberGenerator;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.Rules;
import dev.bridgegame.odds.Fraction;
import dev.bridgegame.odds.Odds;
import dev.bridgegame.render.MapRenderer;
import dev.bridgegame.turns.TurnMatch;
import dev.bridgegame.turns.TurnOrder;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Call it on the game's thread only. A player's id is also their marker, so keep it to one letter or emoji. */
public class Show {
    private static final MapRenderer GLASS = MapRenderer.classic().withFullLength();

    private final Odds odds;
    private TurnMatch turns;

    public Show(Bridge bridge, List<String> queue) {
        this(TurnMatch.start(BridgeMatch.start(bridge, Rules.classic().withLives(1), queue), TurnOrder.QUEUE));
    }

    /** After a restart, pass it {@code TurnMatch.restore} of the last save. */
    public Show(TurnMatch turns) {
        this.odds = Odds.of(turns.match().bridge());
        this.turns = turns;
    }

    public String save() {
        return turns.save();
    }

    public long turn() {
        return turns.turn();
    }

    public void step(long turn, String player, Lane lane) {
        turns = turns.move(turn, player, lane).turnMatch();
    }

    public void timeOut(long turn) {
        turns = turns.timeOut(turn).turnMatch();
    }

    /** Returns the chance of each player in the line. The k-th crosses if there are fewer than k more falls. */
    public Map<String, Fraction> chances() {
        Odds live = odds.given(turns.match().discovered());
        Map<String, Fraction> chances = new LinkedHashMap<>();
        turns.line().forEach(player -> chances.put(player, live.crossWithin(chances.size() + 1)));
        return chances;
    }

    public String draw() {
        StringBuilder text = new StringBuilder(GLASS.render(turns.match().discovered(), this::marker));
        text.append("\nCrossed: ").append(turns.match().winners()).append(". Chances:");
        chances().forEach((player, chance) -> text.append(" " + player + " " + percent(chance)));
        return text.toString();
    }

    private String marker(int space, Lane lane, String drawn) {
        for (String player : turns.line()) {
            BridgeGame game = turns.match().game(player);
            if (game.position() == space + 1 && game.lastSafeLane().get().equals(lane)) {
                return player;
            }
        }
        return drawn;
    }

    /** Rounding must not make a chance look certain, or look impossible. Nobody in the line has a chance of 0. */
    private static String percent(Fraction chance) {
        String rounded = chance.times(Fraction.of(100, 1)).toBigDecimal(1, RoundingMode.HALF_UP) + "%";
        if (rounded.equals("100.0%") && !chance.equals(Fraction.of(1, 1))) {
            return ">99.9%";
        }
        return rounded.equals("0.0%") ? "<0.1%" : rounded;
    }

    public static void main(String[] args) {
        Bridge bridge = new BridgeMaker(BridgeNumberGenerator.seeded(42)).makeBridge(18);
        Show show = new Show(bridge, Arrays.asList("abcdefghijklmnop".split("")));
        for (String player : Arrays.asList("a", "a", "b")) {
            show.step(show.turn(), player, Lane.UP);
            System.out.println(show.draw());
        }
    }
}
