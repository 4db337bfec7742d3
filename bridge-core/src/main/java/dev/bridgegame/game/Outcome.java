package dev.bridgegame.game;

/**
 * What one step did. An outcome is reported by that step alone, while a {@link Status} lasts. To pay prizes, use the
 * events of a {@link dev.bridgegame.round.Round}.
 */
public enum Outcome {
    /** The panel held, and there is more bridge ahead. */
    ADVANCED,

    /**
     * The panel held, and it was on the last space. This comes at most once in a game. A player who is
     * {@linkplain BridgeMatch#remove removed} from a match and joins again has a new game, and can cross again.
     */
    CROSSED,

    /** The player fell and lost a life. This comes at most once in an attempt. */
    FELL,

    /** Nothing happened, because the event came late or again. Only a match ignores an event. */
    IGNORED
}
