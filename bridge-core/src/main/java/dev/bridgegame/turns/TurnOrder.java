package dev.bridgegame.turns;

/**
 * When the turn moves on. In every order, a player who falls, passes or runs out of time goes to the back of the line.
 *
 * @since 1.1.0
 */
public enum TurnOrder {
    /** A player goes on for as long as the panels hold, as in the television show. */
    QUEUE,

    /**
     * Like {@link #QUEUE}, but nobody walks known ground again: the current player is carried over each space that has
     * a discovered safe panel, on the lowest such lane. The last space is always their own step.
     */
    RELAY,

    /** A player takes one step, and goes to the back. */
    ROUND_ROBIN
}
