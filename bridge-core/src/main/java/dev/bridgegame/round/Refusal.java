package dev.bridgegame.round;

/**
 * Why a {@link Round} did not grant a request. Where several reasons fit, the first of these is given.
 *
 * @since 1.2.0
 */
public enum Refusal {
    /** The round is over. */
    OVER,

    /** Whoever asked has no seat in the round. */
    NOT_A_PLAYER,

    /** The player has a seat already. */
    ALREADY_JOINED,

    /** The lobby has closed. */
    ALREADY_STARTED,

    /** The round is still in its lobby. */
    NOT_STARTED,

    /** The lobby has fewer players than the rules ask for. */
    TOO_FEW,

    /** The player has their verdict. */
    SETTLED,

    /** It is someone else's turn, or the choice is someone else's. */
    NOT_YOUR_TURN,

    /** The choice is not on offer: it was used already, its turn has passed, or it is of another round. */
    STALE
}
