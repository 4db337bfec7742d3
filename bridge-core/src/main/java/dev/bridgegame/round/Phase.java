package dev.bridgegame.round;

/**
 * The stage of its lifecycle that a {@link Round} has reached. A round never goes back to an earlier phase.
 *
 * @since 1.2.0
 */
public enum Phase {
    /** Players may join and leave. */
    LOBBY,

    /** The players are on the bridge, and nobody else may join. */
    PLAYING,

    /** The round was played to its end, and every player has a {@link Verdict}. */
    DECIDED,

    /** The time limit ran out, and every player who had no verdict yet has {@link Verdict#LOST}. */
    TIME_UP,

    /**
     * The host cancelled the round, or too few players came. Every player who had no verdict yet is
     * {@link Verdict#RELEASED}, and earlier verdicts stand.
     */
    CALLED_OFF;

    /**
     * Returns whether this phase is final.
     *
     * @return {@code true} for {@link #DECIDED}, {@link #TIME_UP} and {@link #CALLED_OFF}
     */
    public boolean isOver() {
        return this != LOBBY && this != PLAYING;
    }
}
