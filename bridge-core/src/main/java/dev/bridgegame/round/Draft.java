package dev.bridgegame.round;

import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.internal.Limits;
import dev.bridgegame.round.RoundEvent.Kind;
import dev.bridgegame.turns.TurnMatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A round while one call works on it, with the events so far. It is mutable, and never outlives the call. */
@SuppressWarnings("ReferenceEquality") // The same instance is how a match says that it did not change.
final class Draft {
    private final Round before;
    private final List<RoundEvent> events = new ArrayList<>();

    final String id;
    final RoundRules rules;
    final long now;
    Phase phase;
    Clock clock;
    BridgeMatch match;
    int activeCount;

    /** A step is first made on the match alone. The turns catch up in {@link #playOn}, if the round goes on. */
    Optional<TurnMatch> turns;

    Draft(Round before, long now) {
        this.before = before;
        this.id = before.id();
        this.rules = before.rules();
        this.now = now;
        this.phase = before.phase();
        this.clock = before.clock;
        this.match = before.match();
        this.activeCount = before.activeCount;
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
            clock = clock.startTurn(now, rules.turnLimit());
            tell(Kind.TURN, next.current().get());
        }
        turns = Optional.of(next);
        match = next.match();
    }

    /** Ends the call. It returns the very round that it began with, if nothing changed. */
    RoundResult done() {
        return result(Optional.empty());
    }

    RoundResult refuse(Refusal refusal) {
        return result(Optional.of(refusal));
    }

    private RoundResult result(Optional<Refusal> refusal) {
        if (match == before.match() && phase == before.phase()) {
            return new RoundResult(before, false, events, refusal);
        }
        long revision = Math.min(before.revision() + 1, Limits.MAX_COUNTER);
        Clock clockAfter = phase.isOver() ? Clock.STOPPED : clock.changedAt(now);
        Round after = new Round(id, rules, phase, revision, clockAfter, match, activeCount, turns);
        return new RoundResult(after, true, events, refusal);
    }
}
