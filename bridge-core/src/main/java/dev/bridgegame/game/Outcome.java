package dev.bridgegame.game;

/** What one step did. An outcome happens once, where a {@link Status} lasts: pay prizes on outcomes. */
public enum Outcome {
    /** The panel held, and there is more bridge ahead. */
    ADVANCED,

    /** The panel held, and it was on the last space. This comes at most once for a player. */
    CROSSED,

    /** The player fell and lost a life. This comes at most once in an attempt. */
    FELL,

    /** Nothing happened, because the event came late or again. Only a match ignores an event. */
    IGNORED
}
