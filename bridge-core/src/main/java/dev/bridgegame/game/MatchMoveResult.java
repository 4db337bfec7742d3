package dev.bridgegame.game;

import dev.bridgegame.internal.CheckReturnValue;
import java.util.Objects;

/** What a step or a fall did in a {@link BridgeMatch}, and the match after it. It is an immutable, thread-safe value. */
public final class MatchMoveResult {
    private final Outcome outcome;
    private final BridgeMatch match;

    MatchMoveResult(Outcome outcome, BridgeMatch match) {
        this.outcome = outcome;
        this.match = match;
    }

    /** {@return what happened to the player} */
    public Outcome outcome() {
        return outcome;
    }

    /** {@return the updated match, which after {@link Outcome#IGNORED} is the same instance as before} */
    @CheckReturnValue
    public BridgeMatch match() {
        return match;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof MatchMoveResult)) {
            return false;
        }
        MatchMoveResult that = (MatchMoveResult) other;
        return outcome == that.outcome && match.equals(that.match);
    }

    @Override
    public int hashCode() {
        return Objects.hash(outcome.name(), match);
    }

    /** Returns a string with the outcome and the match. It does not reveal the solution. */
    @Override
    public String toString() {
        return "MatchMoveResult[outcome=" + outcome + ", match=" + match + "]";
    }
}
