package dev.bridgegame.round;

/**
 * How a {@link Round} ended for one player. A verdict is final, and comes with an event of the same name.
 *
 * @since 1.2.0
 */
public enum Verdict {
    /** Crossed, or won by the {@link WinRule} or as the last one standing. */
    WON,

    /** Fell on the last life, lost a race, or had no verdict yet when the time limit expired. */
    LOST,

    /**
     * {@linkplain Round#quit Quit} during play, or timed out under an idle limit or
     * {@link RoundRules#withQuitOnTurnLimit()}.
     */
    QUIT,

    /** Neither won nor lost, because the round was cancelled ({@link Phase#CALLED_OFF}). Refund any stake. */
    RELEASED
}
