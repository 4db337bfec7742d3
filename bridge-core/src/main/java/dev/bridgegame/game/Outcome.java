package dev.bridgegame.game;

/**
 * What one step did. An outcome is returned once, by the call that made the step, whereas a {@link Status} can be read
 * at any time. To pay prizes, use the events of a {@link dev.bridgegame.round.Round}.
 */
public enum Outcome {
    /** The panel was safe, and there is more bridge ahead. */
    ADVANCED,

    /**
     * The panel was safe, and it was on the last space. This comes at most once in a game. A player who is
     * {@linkplain BridgeMatch#remove removed} from a match and joins again has a new game, and can cross again.
     */
    CROSSED,

    /** The player fell and lost a life. This comes at most once in an attempt. */
    FELL,

    /**
     * Nothing happened, because the call was late or a duplicate. Only a match returns this; a solo game throws
     * instead.
     */
    IGNORED
}
