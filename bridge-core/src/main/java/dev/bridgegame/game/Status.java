package dev.bridgegame.game;

/** Where a player's game stands, which decides what they may do next. */
public enum Status {
    /** On the bridge: the player may move or quit. */
    PLAYING,

    /** Fell, with a life to spare: the player may retry or quit. */
    FALLEN,

    /** Crossed the bridge. */
    WON,

    /** Fell on the last life, or was eliminated from a match. */
    LOST,

    /** Ended the game by choice, and kept their position. */
    QUIT;

    /**
     * Returns whether this status is final.
     *
     * @return {@code true} for {@link #WON}, {@link #LOST} and {@link #QUIT}
     */
    public boolean isOver() {
        return this != PLAYING && this != FALLEN;
    }
}
