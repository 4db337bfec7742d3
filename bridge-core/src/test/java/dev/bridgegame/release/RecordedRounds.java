package dev.bridgegame.release;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.round.Phase;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundChoice;
import dev.bridgegame.round.RoundResult;
import dev.bridgegame.round.RoundRules;
import dev.bridgegame.round.WinRule;
import dev.bridgegame.testing.Json;
import dev.bridgegame.turns.TurnOrder;
import dev.bridgegame.view.MatchView;
import dev.bridgegame.view.RoundView;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** What 1.2.0 added: a round with turns for an even seed, and one with bodies for an odd seed. */
final class RecordedRounds extends Recording {
    private static final List<TurnOrder> ORDERS = List.of(TurnOrder.QUEUE, TurnOrder.RELAY, TurnOrder.ROUND_ROBIN);
    private static final List<WinRule> WIN_RULES =
            List.of(WinRule.EACH_ACROSS, WinRule.FIRST_ACROSS, WinRule.ALL_STILL_IN);

    private Instant now = Instant.parse("2026-01-01T00:00:00Z");

    RecordedRounds(int seed) {
        super(seed);
        Round round = Round.open("round-" + seed, bridge, roundRules(seed), now);
        // Recordings stop at different points, so that their last saves are of every phase.
        for (int left = seed % 10 == 9 ? 3 : EVENTS; left > 0; left--) {
            now = now.plusMillis(random.nextInt(20) == 0 ? 25_000 : random.nextInt(2_000));
            RoundResult result = next(round);
            describeResult(result).forEach(this::show);
            round = result.round();
            note(describeRound(round), round.save());
        }
    }

    public static void main(String[] args) {
        printAll(RecordedRounds::new);
    }

    @Override
    String describeSave(String save) {
        return describeRound(Round.restore(save));
    }

    private RoundRules roundRules(int seed) {
        RoundRules chosen = seed % 2 == 0
                ? RoundRules.inTurns(rules, ORDERS.get(random.nextInt(ORDERS.size())), Duration.ofSeconds(20))
                : RoundRules.atOnce(rules).withMaxSkip(random.nextInt(3));
        chosen = chosen.withPlayers(2, 3 + random.nextInt(4))
                .withLobbyLimit(Duration.ofSeconds(40))
                .withWinRule(WIN_RULES.get(random.nextInt(WIN_RULES.size())));
        chosen = random.nextBoolean() ? chosen.withShuffle(0) : chosen;
        chosen = random.nextBoolean() ? chosen.withLastStanding() : chosen;
        return random.nextBoolean() ? chosen.withTimeLimit(Duration.ofMinutes(2)) : chosen;
    }

    private RoundResult next(Round round) {
        int choice = random.nextInt(400);
        String anyone = IDS.get(random.nextInt(IDS.size()));
        List<String> stillIn = round.stillIn();
        if (stillIn.isEmpty() || choice < 20) {
            return round.join(anyone, now);
        }
        String player = round.current().orElse(stillIn.get(random.nextInt(stillIn.size())));
        if (choice < 50) {
            return choice < 35 ? round.start(now) : round.leave(player, now);
        }
        if (choice < 70) {
            return choice < 60 ? round.tick(now) : round.reveal(random.nextInt(bridge.length()), now);
        }
        if (choice < 75) {
            return choice < 74 ? round.quit(player, now) : round.cancel();
        }
        return round.phase() == Phase.LOBBY ? round.join(anyone, now) : step(round, player, anyone);
    }

    private RoundResult step(Round round, String player, String anyone) {
        int choice = random.nextInt(20);
        int position = round.match().game(player).position();
        List<RoundChoice> offered = round.choices(player);
        if (round.rules().turnOrder().isPresent() || (choice < 5 && !offered.isEmpty())) {
            String button = offered.get(lane(position).index()).text();
            return round.move(
                    choice == 0 ? anyone : player, RoundChoice.parse(button).orElseThrow(), now);
        }
        if (offered.isEmpty() || choice == 5) {
            return offered.isEmpty() ? round.retry(player, now) : round.fall(player, now);
        }
        int space = Math.min(position + (choice < 10 ? 1 : 0), bridge.length() - 1);
        String who = choice == 6 ? anyone : player;
        // The recordings had glass break under anyone who landed. This is the changelog's upgrade step for that.
        return round.choices(who).isEmpty()
                ? round.strike(who, space, lane(space), now)
                : round.land(who, space, lane(space), now);
    }

    static List<Object> describeResult(RoundResult result) {
        List<Object> parts = new ArrayList<>();
        parts.add(List.of(result.changed(), result.refusal()));
        result.events()
                .forEach(event -> parts.add(List.of(
                        event.kind(),
                        event.player(),
                        event.space(),
                        event.lane().map(Lane::index))));
        return parts;
    }

    static String describeRound(Round round) {
        RoundRules rules = round.rules();
        List<Object> parts = new ArrayList<>(List.of(
                rules.turnOrder(),
                rules.turnLimit(),
                rules.fewestPlayers(),
                rules.mostPlayers(),
                rules.lobbyLimit(),
                rules.timeLimit(),
                rules.winRule(),
                rules.hasLastStanding(),
                rules.hasShuffle(),
                rules.maxSkip()));
        parts.addAll(List.of(describe(round.match()), viewAsRecorded(round)));
        round.stillIn().forEach(player -> parts.add(RoundView.of(round, player).getChoices()));
        return parts.toString();
    }

    /** The recordings have the statuses of the match, where a round's view now has those of the verdicts. */
    private static String viewAsRecorded(Round round) {
        RoundView view = RoundView.of(round);
        return Json.JACKSON_3
                .write(view)
                .replace(
                        Json.JACKSON_3.write(view.getPlayers()),
                        Json.JACKSON_3.write(MatchView.of(round.match()).getPlayers()));
    }
}
