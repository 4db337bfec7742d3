package dev.bridgegame.game;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.internal.CheckReturnValue;

/** What a {@linkplain BridgeGame#move move} did, and the game after it. It is an immutable, thread-safe value. */
public final class MoveResult {
    private final Lane lane;
    private final BridgeGame game;

    MoveResult(Lane lane, BridgeGame game) {
        this.lane = lane;
        this.game = game;
    }

    /**
     * Returns what happened.
     *
     * @return {@link Outcome#ADVANCED}, {@link Outcome#CROSSED} or {@link Outcome#FELL}
     */
    public Outcome outcome() {
        return game.lastOutcome();
    }

    /** {@return the index of the space that was stepped on} */
    public int space() {
        return outcome() == Outcome.FELL ? game.position() : game.position() - 1;
    }

    /** {@return the lane that was stepped on} */
    @CheckReturnValue
    public Lane lane() {
        return lane;
    }

    /** {@return the updated game, to use for the next call} */
    @CheckReturnValue
    public BridgeGame game() {
        return game;
    }

    @Override
    public boolean equals(Object other) {
        // The move is the last step on the game's map, so equal games had equal moves.
        return other instanceof MoveResult && game.equals(((MoveResult) other).game);
    }

    @Override
    public int hashCode() {
        return game.hashCode();
    }

    /** Returns a string with the outcome, the panel and the game. It does not reveal the solution. */
    @Override
    public String toString() {
        return "MoveResult[outcome=" + outcome() + ", space=" + space() + ", lane=" + lane().index() + ", game=" + game
                + "]";
    }
}
