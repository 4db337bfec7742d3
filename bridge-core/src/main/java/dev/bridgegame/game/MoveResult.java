package dev.bridgegame.game;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.internal.CheckReturnValue;

/** What a {@linkplain BridgeGame#move move} did, and the game after it. It is an immutable, thread-safe value. */
public final class MoveResult {
    /** The game just after the move, whose last step says all the rest. */
    private final BridgeGame game;

    MoveResult(BridgeGame game) {
        this.game = game;
    }

    /**
     * Returns what happened.
     *
     * @return {@link Outcome#ADVANCED}, {@link Outcome#CROSSED} or {@link Outcome#FELL}
     */
    public Outcome outcome() {
        return Outcome.leadingTo(game.status());
    }

    /**
     * Returns the space that was stepped on.
     *
     * @return its index, from 0
     */
    public int space() {
        return game.trail().space();
    }

    /**
     * Returns the lane that was stepped on.
     *
     * @return the lane
     */
    public Lane lane() {
        return game.trail().lane();
    }

    /**
     * Returns the game after the move.
     *
     * @return the game to keep and play on
     */
    @CheckReturnValue
    public BridgeGame game() {
        return game;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof MoveResult && game.equals(((MoveResult) other).game);
    }

    @Override
    public int hashCode() {
        return game.hashCode();
    }

    /** Returns a text with the outcome, the panel and the game, which keeps the answer secret. */
    @Override
    public String toString() {
        return "MoveResult[outcome=" + outcome() + ", space=" + space() + ", lane=" + lane().index() + ", game=" + game
                + "]";
    }
}
