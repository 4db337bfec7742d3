package dev.bridgegame.recipes;

import dev.bridgegame.bridge.*;
import dev.bridgegame.game.*;
import dev.bridgegame.odds.*;
import dev.bridgegame.render.*;
import dev.bridgegame.round.*;
import dev.bridgegame.turns.*;
import java.math.*;
import java.time.*;
import java.util.*;

/** What the audience sees of a round. A player's id is also their marker, so keep it to one letter or emoji. */
public class Show {
    public static final RoundRules RULES = RoundRules.inTurns(
                    Rules.classic().withLives(1), TurnOrder.QUEUE, Duration.ofMinutes(1))
            .withTimeLimit(Duration.ofMinutes(16));
    private static final MapRenderer GLASS = MapRenderer.classic().withFullLength();

    /** Returns each player's chance to cross. The third in line, say, crosses if at most two more players fall. */
    public static Map<String, Fraction> chances(Round round) {
        Odds live = Odds.of(round.match().bridge()).given(round.match().discovered());
        Map<String, Fraction> chances = new LinkedHashMap<>();
        round.stillIn().forEach(player -> chances.put(player, live.crossWithin(chances.size() + 1)));
        return chances;
    }

    public static String draw(Round round) {
        Overlay markers = (space, lane, drawn) -> standingOn(round, space, lane).orElse(drawn);
        StringBuilder text = new StringBuilder(GLASS.render(round.match().discovered(), markers));
        text.append("\nCrossed: ").append(round.winners()).append(". Chances:");
        chances(round).forEach((player, chance) -> text.append(" " + player + " " + percent(chance)));
        return text.toString();
    }

    /** In a queue, only the player whose turn it is stands on the bridge. */
    private static Optional<String> standingOn(Round round, int space, Lane lane) {
        return round.current().filter(player -> {
            BridgeGame game = round.match().game(player);
            return game.position() == space + 1 && game.lastSafeLane().get().equals(lane);
        });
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
        List<String> queue = Arrays.asList("abcdefghijklmnop".split(""));
        Instant now = Instant.EPOCH;
        Round round = Round.openAndStart("show-1", bridge, RULES, queue, now).round();
        for (String player : Arrays.asList("a", "a", "b")) {
            round = round.move(player, round.choices(player).get(Lane.UP.index()), now)
                    .round();
            System.out.println(draw(round));
        }
    }
}
