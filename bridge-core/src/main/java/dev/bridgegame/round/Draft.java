package dev.bridgegame.round;

import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.internal.Limits;
import dev.bridgegame.round.RoundEvent.Kind;
import dev.bridgegame.turns.TurnMatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A round while one call works on it, with the events so far. It is mutable, and never outlives the call. */
@SuppressWarnings("ReferenceEquality") // A match and its deadlines stay the same instance unless they change.
final class Draft {
    private final Round before;
    private final List<RoundEvent> events = new ArrayList<>();

    final String id;
    final RoundRules rules;
    final long secret;
    long now;
    Phase phase;
    Deadlines deadlines;
    BridgeMatch match;
    int gamesOver;
    Optional<TurnMatch> turns;

    /** Servers' clocks differ, so a time before the last change counts as the time of that change. */
    Draft(Round before, long now) {
        this.before = before;
        this.id = before.id();
        this.rules = before.rules();
        this.secret = before.secret;
        this.now = Math.max(now, before.changedAt);
        this.phase = before.phase();
        this.deadlines = before.deadlines;
        this.match = before.match();
        this.gamesOver = before.gamesOver;
        this.turns = before.turns;
    }

    void tell(Kind kind, String player) {
        tell(new RoundEvent(kind, player));
    }

    void tell(RoundEvent event) {
        events.add(event);
    }

    /** Goes on with these turns. If theirs is a new turn, its player is told and gets the whole turn limit. */
    void playOn(TurnMatch next) {
        if (!turns.isPresent() || turns.get().turn() != next.turn()) {
            deadlines = deadlines.withTurnEnd(Millis.after(now, rules.turnLimit()));
            tell(Kind.TURN, next.current().get());
        }
        turns = Optional.of(next);
        match = next.match();
    }

    /** Ends the call. It returns the very round that it began with, if nothing changed. */
    RoundResult done() {
        return result(1, Optional.empty());
    }

    /** Ends a call that does the work of several, each of which would have raised the revision. */
    RoundResult doneAs(int calls) {
        return result(calls, Optional.empty());
    }

    RoundResult refuse(Refusal refusal) {
        return result(1, Optional.of(refusal));
    }

    private RoundResult result(int calls, Optional<Refusal> refusal) {
        if (match == before.match() && deadlines == before.deadlines) {
            return new RoundResult(before, false, events, refusal);
        }
        long revision = Math.min(before.revision() + calls, Limits.MAX_COUNTER);
        long changedAt = phase.isOver() ? 0 : now;
        long secretLeft = phase == Phase.LOBBY ? secret : 0;
        Round after = new Round(id, rules, phase, revision, secretLeft, changedAt, deadlines, match, gamesOver, turns);
        return new RoundResult(after, true, events, refusal);
    }
}
