package dev.bridgegame.game;

/** Where a player who fell begins the next attempt. */
public enum Respawn {
    /** Before space 0. The attempt's map is cleared, and what was discovered is kept. */
    START,

    /** Where they stood before the fall. The map keeps their safe steps. */
    LAST_SAFE
}
