package dev.bridgegame.recipes;

import dev.bridgegame.bridge.*;
import dev.bridgegame.game.*;
import dev.bridgegame.round.*;
import dev.bridgegame.turns.*;
import java.time.*;
import java.util.*;

/** A game for equal stakes, in which those who cross share the pot. */
public class Pot {
    /** The house's key among the payments. No player can have an empty id. */
    public static final String HOUSE = "";

    public static final long STAKE = 100;
    public static final int SEATS = 8;
    public static final int SPACES = SEATS * 3 / 4; // Fewer than the seats, so that somebody crosses.
    public static final RoundRules RULES = RoundRules.inTurns(
                    Rules.classic().withLives(1), TurnOrder.QUEUE, Duration.ofSeconds(30))
            .withPlayers(SEATS, SEATS)
            .withShuffle();

    /** Opens a lobby, which needs a new id. Play starts when every seat is taken. */
    public static Round open(String id, Instant now) {
        return Round.open(id, new BridgeMaker(BridgeNumberGenerator.secure()).makeBridge(SPACES), RULES, now);
    }

    /** Returns the coins to add to each wallet when you store this result. A stake is a negative amount. */
    public static Map<String, Long> payments(RoundResult result) {
        Map<String, Long> coins = new TreeMap<>();
        for (RoundEvent event : result.events()) {
            if (event.kind() == RoundEvent.Kind.JOINED) {
                coins.merge(event.player(), -STAKE, Long::sum);
            } else if (event.kind() == RoundEvent.Kind.RELEASED) {
                coins.merge(event.player(), STAKE, Long::sum);
            }
        }
        Round round = result.round();
        // A late click returns the finished round too, but only one result has both changed and ended it.
        if (result.changed() && round.phase().isOver()) {
            long pot = STAKE
                    * round.match().players().stream()
                            .filter(player -> round.verdict(player).get() != Verdict.RELEASED)
                            .count();
            List<String> winners = round.winners();
            long share = winners.isEmpty() ? 0 : pot / winners.size();
            winners.forEach(winner -> coins.put(winner, share));
            coins.put(HOUSE, pot - share * winners.size());
        }
        return coins;
    }

    public static void main(String[] args) {
        Instant now = Instant.EPOCH;
        List<String> players = Arrays.asList("abcdefgh".split(""));
        // A real host calls open, so that the bridge and the seats are secret.
        RoundResult result = Round.openAndStart("pot-1", Bridge.parse("UDUUDU"), RULES.withShuffle(1), players, now);
        System.out.println(payments(result));
        while (!result.round().phase().isOver()) {
            Round round = result.round();
            String player = round.current().get();
            BridgeGame game = round.match().game(player);
            Lane lane = game.discovered().mark(game.position(), Lane.UP) == Mark.UNSAFE ? Lane.DOWN : Lane.UP;
            result = round.move(player, round.choices(player).get(lane.index()), now);
        }
        payments(result).forEach((to, coins) -> System.out.println((to.equals(HOUSE) ? "house" : to) + " " + coins));
    }
}
