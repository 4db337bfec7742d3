package dev.bridgegame.turns;

import dev.bridgegame.game.Outcome;
import dev.bridgegame.internal.CheckReturnValue;
import java.util.Objects;

/**
 * What a move or a time-out did in a {@link TurnMatch}, and the match after it. It is an immutable, thread-safe value.
 *
 * @since 1.1.0
 */
public final class TurnResult {
    private final Outcome outcome;
    private final TurnMatch turnMatch;

    TurnResult(Outcome outcome, TurnMatch turnMatch) {
        this.outcome = outcome;
        this.turnMatch = turnMatch;
    }

    /** {@return what happened to the player whose turn it was} */
    public Outcome outcome() {
        return outcome;
    }

    /** {@return the updated match, which after {@link Outcome#IGNORED} is the same instance as before} */
    @CheckReturnValue
    public TurnMatch turnMatch() {
        return turnMatch;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof TurnResult)) {
            return false;
        }
        TurnResult that = (TurnResult) other;
        return outcome == that.outcome && turnMatch.equals(that.turnMatch);
    }

    @Override
    public int hashCode() {
        return Objects.hash(outcome.name(), turnMatch);
    }

    /** Returns a string with the outcome and the match. It does not reveal the solution. */
    @Override
    public String toString() {
        return "TurnResult[outcome=" + outcome + ", turnMatch=" + turnMatch + "]";
    }
}
