package dev.bridgegame.round;

import dev.bridgegame.internal.CheckReturnValue;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * What a call did to a {@link Round}, and the round after it. It is an immutable, thread-safe value.
 *
 * <p>A call that is refused may still have changed the round, because it first handles any deadline that has passed. So
 * always store the round if it {@link #changed()}, and always act on the {@link #events()}.
 *
 * @since 1.2.0
 */
public final class RoundResult {
    private final Round round;
    private final boolean changed;
    private final List<RoundEvent> events;
    private final Optional<Refusal> refusal;

    /** Takes over the list of events. */
    RoundResult(Round round, boolean changed, List<RoundEvent> events, Optional<Refusal> refusal) {
        this.round = round;
        this.changed = changed;
        this.events = events;
        this.refusal = refusal;
    }

    /** {@return the updated round, which is the same instance as before unless it {@link #changed()}} */
    @CheckReturnValue
    public Round round() {
        return round;
    }

    /**
     * {@return whether the revision rose, so that there is a round to store} Some changes, such as a retry, cause no
     * event.
     */
    public boolean changed() {
        return changed;
    }

    /**
     * Returns what happened.
     *
     * @return an unmodifiable list, in the order in which they happened; empty if nothing changed
     */
    public List<RoundEvent> events() {
        return Collections.unmodifiableList(events);
    }

    /**
     * {@return why the call was refused, or empty if it was not} Only {@code join}, {@code leave}, {@code start},
     * {@code move}, {@code quit} and {@code cancel} can be refused.
     */
    public Optional<Refusal> refusal() {
        return refusal;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof RoundResult)) {
            return false;
        }
        RoundResult that = (RoundResult) other;
        return changed == that.changed
                && refusal.equals(that.refusal)
                && events.equals(that.events)
                && round.equals(that.round);
    }

    @Override
    public int hashCode() {
        return Objects.hash(round, changed, events, refusal.map(Refusal::name));
    }

    /** Returns a string with the refusal, the events and the round. It does not reveal the solution. */
    @Override
    public String toString() {
        return "RoundResult[changed=" + changed + (refusal.isPresent() ? ", refusal=" + refusal.get() : "")
                + ", events=" + events + ", round=" + round + "]";
    }
}
