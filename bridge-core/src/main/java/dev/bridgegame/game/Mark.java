package dev.bridgegame.game;

/**
 * What a {@link BridgeMap} shows of one panel. The order of the constants never changes, so a host may store a mark as
 * its {@code ordinal()}: 0 for unsafe, 1 for safe and 2 for unknown.
 */
public enum Mark {
    /** Known to break; drawn as {@code X}. */
    UNSAFE,

    /** Known to hold; drawn as {@code O}. */
    SAFE,

    /** Not known to hold or to break; drawn blank. */
    UNKNOWN
}
