package dev.bridgegame.round;

/**
 * Where a {@link Round} stands. It never goes back to an earlier phase.
 *
 * @since 1.2.0
 */
public enum Phase {
    /** Players may join and leave. */
    LOBBY,

    /** The players are on the bridge, and nobody else may join. */
    PLAYING,

    /** Play has settled every player. */
    DECIDED,

    /** The time limit ran out, and whoever was still in has {@link Verdict#LOST}. */
    TIME_UP,

    /**
     * The host cancelled the round, or too few players came. Whoever was still in is {@link Verdict#RELEASED}, and
     * earlier verdicts stand.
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
