package dev.bridgegame.turns;

/**
 * Decides when the turn passes to the next player. In every order, a player who falls, passes or runs out of time goes
 * to the back of the line.
 *
 * @since 1.1.0
 */
public enum TurnOrder {
    /** A player keeps the turn for as long as they step on safe panels. */
    QUEUE,

    /**
     * Like {@link #QUEUE}, but the current player skips the known part of the bridge. They advance automatically for as
     * long as the next space has a discovered safe panel, and use the lowest lane if it has several. The last space is
     * never skipped, so a player always wins by their own move.
     */
    RELAY,

    /** A player takes one step, and goes to the back of the line. */
    ROUND_ROBIN
}
