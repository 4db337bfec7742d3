package dev.bridgegame.round;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.MatchMoveResult;
import dev.bridgegame.game.Outcome;
import dev.bridgegame.game.Status;
import dev.bridgegame.round.RoundEvent.Kind;
import dev.bridgegame.turns.TurnMatch;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;

/** The rules on the bridge. The match and its turns decide what a step does, and this tells of it. */
@SuppressWarnings("ReferenceEquality") // The same instance is how a match says that it did not change.
final class Play {
    private Play() {}

    static RoundResult move(Draft draft, String player, RoundChoice choice) {
        Optional<Refusal> refusal = whyNotInPlay(draft, player);
        if (refusal.isPresent()) {
            return draft.refuse(refusal.get());
        }
        if (!Offers.isTurnOf(draft.turns, player) || isSomeoneElses(draft, choice, player)) {
            return draft.refuse(Refusal.NOT_YOUR_TURN);
        }
        if (!Offers.to(player, draft.id, draft.match, draft.turns).contains(choice)) {
            return draft.refuse(Refusal.STALE);
        }
        step(draft, player, draft.match.game(player).position(), choice.lane());
        if (draft.rules.turnOrder().isPresent()) {
            bringTurnsAlong(
                    draft,
                    turns -> turns.move(turns.turn(), player, choice.lane()).turnMatch());
        } else {
            draft.match = draft.match.retry(player);
        }
        return draft.done();
    }

    static RoundResult quit(Draft draft, String player) {
        Optional<Refusal> refusal = whyNotInPlay(draft, player);
        if (refusal.isPresent()) {
            return draft.refuse(refusal.get());
        }
        giveUp(draft, player);
        return draft.done();
    }

    static void timeOut(Draft draft) {
        String player = draft.turns.get().current().get();
        draft.tell(Kind.TIMED_OUT, player);
        if (draft.rules.hasQuitOnTurnLimit()) {
            giveUp(draft, player);
        } else {
            fall(draft, player);
            bringTurnsAlong(draft, turns -> turns.timeOut(turns.turn()).turnMatch());
        }
    }

    static void land(Draft draft, String player, int space, Lane lane) {
        if (!canFall(draft, player)) {
            return;
        }
        if (isSafe(draft, space, lane) && isTooFar(draft, player, space)) {
            fall(draft, player);
        } else {
            step(draft, player, space, lane);
        }
    }

    /** Glass breaks only once. */
    static void strike(Draft draft, String anyone, int space, Lane lane) {
        if (draft.phase == Phase.PLAYING && !isSafe(draft, space, lane)) {
            BridgeMatch broken = draft.match.reveal(space, lane);
            if (broken != draft.match) {
                draft.match = broken;
                draft.tell(new RoundEvent(Kind.BROKE, anyone, space, lane));
            }
        }
    }

    static void fall(Draft draft, String player) {
        if (canFall(draft, player)) {
            draft.match = draft.match.fall(player).match();
            draft.tell(Kind.FELL, player);
            Verdicts.settle(draft, player);
        }
    }

    static void retry(Draft draft, String player) {
        if (draft.phase == Phase.PLAYING && draft.match.has(player)) {
            draft.match = draft.match.retry(player);
        }
    }

    static void reveal(Draft draft, int space) {
        if (draft.phase == Phase.PLAYING) {
            draft.match = draft.match.reveal(space);
            bringTurnsAlong(draft, turns -> turns.update(before -> draft.match));
        }
    }

    private static void giveUp(Draft draft, String player) {
        draft.match = draft.match.eliminate(player);
        Verdicts.settle(draft, player);
        bringTurnsAlong(draft, turns -> turns.update(before -> draft.match));
    }

    private static void step(Draft draft, String player, int space, Lane lane) {
        strike(draft, player, space, lane);
        MatchMoveResult step = draft.match.land(player, space, lane);
        if (step.outcome() != Outcome.IGNORED) {
            draft.match = step.match();
            draft.tell(new RoundEvent(step.outcome() == Outcome.FELL ? Kind.FELL : Kind.ADVANCED, player, space, lane));
            Verdicts.settle(draft, player);
        }
    }

    /**
     * Repeats on the turns what has just been done to the match, unless that ended the round, which then has no turns.
     *
     * <p>The rule is the match's both times. It runs twice because the turns go straight on to retry and carry
     * the next player, and that must not happen in a round that the step has decided.
     */
    private static void bringTurnsAlong(Draft draft, UnaryOperator<TurnMatch> sameChange) {
        if (draft.turns.isPresent()) {
            draft.playOn(sameChange.apply(draft.turns.get()));
        }
    }

    private static Optional<Refusal> whyNotInPlay(Draft draft, String player) {
        if (draft.phase.isOver()) {
            return Optional.of(Refusal.OVER);
        }
        if (!draft.match.has(player)) {
            return Optional.of(Refusal.NOT_A_PLAYER);
        }
        if (draft.phase == Phase.LOBBY) {
            return Optional.of(Refusal.NOT_STARTED);
        }
        return draft.match.game(player).status().isOver() ? Optional.of(Refusal.SETTLED) : Optional.empty();
    }

    private static boolean canFall(Draft draft, String player) {
        return draft.phase == Phase.PLAYING
                && draft.match.has(player)
                && draft.match.game(player).status() == Status.PLAYING;
    }

    private static boolean isSomeoneElses(Draft draft, RoundChoice choice, String player) {
        List<String> seating = draft.match.players();
        return choice.roundId().equals(draft.id)
                && choice.seat < seating.size()
                && !seating.get(choice.seat).equals(player);
    }

    private static boolean isSafe(Draft draft, int space, Lane lane) {
        return draft.match.bridge().space(space).isSafe(lane);
    }

    private static boolean isTooFar(Draft draft, String player, int space) {
        OptionalInt maxSkip = draft.rules.maxSkip();
        return maxSkip.isPresent() && space - draft.match.game(player).position() > maxSkip.getAsInt();
    }
}
