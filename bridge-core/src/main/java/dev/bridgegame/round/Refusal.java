package dev.bridgegame.round;

/**
 * Why a {@link Round} did not grant a request. If several reasons apply, the one that is declared first is returned.
 *
 * @since 1.2.0
 */
public enum Refusal {
    /** The round is over. */
    OVER,

    /** Whoever asked is not a player in the round. */
    NOT_A_PLAYER,

    /** The player has joined already. */
    ALREADY_JOINED,

    /** The lobby has closed. */
    ALREADY_STARTED,

    /** The round is still in its lobby. */
    NOT_STARTED,

    /** The lobby has fewer players than the rules ask for. */
    TOO_FEW,

    /** The player has already won, lost or quit. */
    SETTLED,

    /** It is someone else's turn, or the choice is someone else's. */
    NOT_YOUR_TURN,

    /** The choice is no longer valid: it was used already, its turn has passed, or it belongs to another round. */
    STALE
}
