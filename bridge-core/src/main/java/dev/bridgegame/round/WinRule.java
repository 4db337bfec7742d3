package dev.bridgegame.round;

/**
 * What happens to the other players in a {@link Round} when one player crosses. The player who crosses always wins.
 *
 * @since 1.2.0
 */
public enum WinRule {
    /** The others play on, so everyone who crosses wins. */
    EACH_ACROSS,

    /** Every player who has no verdict yet loses, as in a race. */
    FIRST_ACROSS,

    /** Every player who has no verdict yet wins too, as in a team. */
    ALL_STILL_IN
}
