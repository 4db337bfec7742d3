package dev.bridgegame.round;

/**
 * What a player's crossing means for the others in a {@link Round}. Whoever crosses has always won.
 *
 * @since 1.2.0
 */
public enum WinRule {
    /** The others play on, so everyone who crosses wins. */
    EACH_ACROSS,

    /** All who are still in have lost, as in a race. */
    FIRST_ACROSS,

    /** All who are still in have won too, as in a team. */
    ALL_STILL_IN
}
