package dev.bridgegame.round;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.MatchMoveResult;
import dev.bridgegame.game.Outcome;
import dev.bridgegame.round.RoundEvent.Kind;
import dev.bridgegame.turns.TurnMatch;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The rules on the bridge. The match and its turns decide what a step does, and this tells of it. */
@SuppressWarnings("ReferenceEquality") // The same instance is how a match says that it did not change.
final class Play {
    private Play() {}

    static RoundResult move(Draft round, String player, RoundChoice choice) {
        Optional<Refusal> refusal = whyNotInPlay(round, player);
        if (refusal.isPresent()) {
            return round.refuse(refusal.get());
        }
        if (!Offers.isTurnOf(round.turns, player) || isSomeoneElses(round, choice, player)) {
            return round.refuse(Refusal.NOT_YOUR_TURN);
        }
        if (!Offers.to(player, round.id, round.match, round.turns).contains(choice)) {
            return round.refuse(Refusal.STALE);
        }
        step(round, player, round.match.game(player).position(), choice.lane());
        if (round.turns.isPresent()) {
            TurnMatch turns = round.turns.get();
            round.playOn(turns.move(turns.turn(), player, choice.lane()).turnMatch());
        } else {
            round.match = round.match.retry(player);
        }
        return round.done();
    }

    static RoundResult quit(Draft round, String player) {
        Optional<Refusal> refusal = whyNotInPlay(round, player);
        if (refusal.isPresent()) {
            return round.refuse(refusal.get());
        }
        round.match = round.match.eliminate(player);
        Verdicts.settle(round, player);
        updateTurns(round);
        return round.done();
    }

    static void timeOut(Draft round) {
        TurnMatch turns = round.turns.get();
        String player = turns.current().get();
        round.tell(Kind.TIMED_OUT, player);
        fall(round, player);
        if (round.phase == Phase.PLAYING) {
            round.playOn(turns.timeOut(turns.turn()).turnMatch());
        }
    }

    static void land(Draft round, String player, int space, Lane lane) {
        if (round.phase != Phase.PLAYING) {
            return;
        }
        if (!round.match.has(player)) {
            breakIfUnsafe(round, player, space, lane);
        } else if (isSafe(round, space, lane) && isTooFar(round, player, space)) {
            fall(round, player);
        } else {
            step(round, player, space, lane);
        }
    }

    static void fall(Draft round, String player) {
        if (round.phase == Phase.PLAYING && round.match.has(player)) {
            MatchMoveResult fall = round.match.fall(player);
            if (fall.outcome() == Outcome.FELL) {
                round.match = fall.match();
                round.tell(Kind.FELL, player);
                Verdicts.settle(round, player);
            }
        }
    }

    static void retry(Draft round, String player) {
        if (round.phase == Phase.PLAYING && round.match.has(player)) {
            round.match = round.match.retry(player);
        }
    }

    static void reveal(Draft round, int space) {
        if (round.phase == Phase.PLAYING) {
            round.match = round.match.reveal(space);
            updateTurns(round);
        }
    }

    private static void step(Draft round, String player, int space, Lane lane) {
        breakIfUnsafe(round, player, space, lane);
        MatchMoveResult step = round.match.land(player, space, lane);
        if (step.outcome() != Outcome.IGNORED) {
            round.match = step.match();
            round.tell(new RoundEvent(step.outcome() == Outcome.FELL ? Kind.FELL : Kind.ADVANCED, player, space, lane));
            Verdicts.settle(round, player);
        }
    }

    /** Glass breaks under anyone, and only once. */
    private static void breakIfUnsafe(Draft round, String anyone, int space, Lane lane) {
        if (!isSafe(round, space, lane)) {
            BridgeMatch broken = round.match.reveal(space, lane);
            if (broken != round.match) {
                round.match = broken;
                round.tell(new RoundEvent(Kind.BROKE, anyone, space, lane));
            }
        }
    }

    /** After a quit it may be another's turn, and after a hint a relay may carry its player on. */
    private static void updateTurns(Draft round) {
        if (round.turns.isPresent()) {
            round.playOn(round.turns.get().update(before -> round.match));
        }
    }

    private static Optional<Refusal> whyNotInPlay(Draft round, String player) {
        if (round.phase.isOver()) {
            return Optional.of(Refusal.OVER);
        }
        if (!round.match.has(player)) {
            return Optional.of(Refusal.NOT_A_PLAYER);
        }
        if (round.phase == Phase.LOBBY) {
            return Optional.of(Refusal.NOT_STARTED);
        }
        return round.match.game(player).status().isOver() ? Optional.of(Refusal.SETTLED) : Optional.empty();
    }

    private static boolean isSomeoneElses(Draft round, RoundChoice choice, String player) {
        List<String> seating = round.match.players();
        return choice.roundId().equals(round.id)
                && choice.seat < seating.size()
                && !seating.get(choice.seat).equals(player);
    }

    private static boolean isSafe(Draft round, int space, Lane lane) {
        return round.match.bridge().space(space).isSafe(lane);
    }

    private static boolean isTooFar(Draft round, String player, int space) {
        OptionalInt maxSkip = round.rules.maxSkip();
        return maxSkip.isPresent() && space - round.match.game(player).position() > maxSkip.getAsInt();
    }
}
