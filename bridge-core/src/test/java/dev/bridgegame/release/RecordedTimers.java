package dev.bridgegame.release;

import dev.bridgegame.round.Phase;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundResult;
import dev.bridgegame.round.RoundRules;
import dev.bridgegame.turns.TurnOrder;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** What 1.3.0 added: countdowns, turn limits that are quits, starts from a list, and outages. */
final class RecordedTimers extends Recording {
    private static final List<TurnOrder> ORDERS = List.of(TurnOrder.QUEUE, TurnOrder.RELAY, TurnOrder.ROUND_ROBIN);
    private static final Duration TURN = Duration.ofSeconds(20);

    private Instant now = Instant.parse("2027-01-01T00:00:00Z");

    RecordedTimers(int seed) {
        super(seed);
        String id = "round-" + seed;
        RoundRules chosen = roundRules(seed);
        List<String> listed = IDS.subList(0, chosen.mostPlayers() - random.nextInt(chosen.fewestPlayers()));
        Round round = seed % 5 < 2
                ? noted(Round.openAndStart(id, bridge, chosen, listed, now))
                : Round.open(id, bridge, chosen, now);
        // Recordings stop at different points, so that their last saves are of every phase.
        for (int left = seed % 3 == 0 ? 4 : EVENTS; left > 0; left--) {
            now = now.plusMillis(random.nextInt(12) == 0 ? 25_000 : random.nextInt(4_000));
            round = noted(next(round));
        }
    }

    public static void main(String[] args) {
        printAll(RecordedTimers::new);
    }

    @Override
    String describeSave(String save) {
        return describeRound(Round.restore(save));
    }

    private RoundRules roundRules(int seed) {
        if (seed % 10 == 0) {
            RoundRules solo = RoundRules.solo(rules, TURN);
            return rules.lives().isPresent()
                    ? solo
                    : solo.withTimeLimit(Duration.ofMinutes(30)); // The default in 1.3.0.
        }
        RoundRules chosen = RoundRules.inTurns(rules, ORDERS.get(random.nextInt(ORDERS.size())), TURN);
        chosen = random.nextBoolean() ? chosen.withQuitOnTurnLimit() : chosen;
        chosen = random.nextInt(4) == 0 ? RoundRules.atOnce(rules).withTimeLimit(Duration.ofMinutes(2)) : chosen;
        chosen = chosen.withPlayers(2, 3 + random.nextInt(4)).withLobbyLimit(Duration.ofSeconds(15));
        chosen = random.nextInt(4) == 0 ? chosen : chosen.withCountdown(Duration.ofSeconds(5 + random.nextInt(30)));
        chosen = random.nextBoolean() ? chosen.withShuffle(0) : chosen;
        return random.nextBoolean() ? chosen.withLastStanding() : chosen;
    }

    private RoundResult next(Round round) {
        int choice = random.nextInt(20);
        if (choice < 3) {
            Instant from = now.minusMillis(random.nextInt(3_000));
            now = now.plusMillis(random.nextInt(600_000));
            return round.postpone(from, now);
        }
        List<String> stillIn = round.stillIn();
        if (stillIn.isEmpty() || (round.phase() == Phase.LOBBY && choice < 13)) {
            return round.join(IDS.get(random.nextInt(IDS.size())), now);
        }
        String player = round.current().orElse(stillIn.get(random.nextInt(stillIn.size())));
        if (choice >= 18) {
            return round.tick(now);
        }
        if (round.phase() == Phase.LOBBY) {
            return round.leave(player, now);
        }
        int lane = lane(round.match().game(player).position()).index();
        return round.move(player, round.choices(player).get(lane), now);
    }

    private Round noted(RoundResult result) {
        RecordedRounds.describeResult(result).forEach(this::show);
        note(describeRound(result.round()), result.round().save());
        return result.round();
    }

    private static String describeRound(Round round) {
        RoundRules rules = round.rules();
        return List.of(rules.countdown(), rules.hasQuitOnTurnLimit(), RecordedRounds.describeRound(round))
                .toString();
    }
}
