package dev.bridgegame.game;

/**
 * What a {@link BridgeMap} shows of one panel. The order of the constants never changes, so a host may store a mark as
 * its {@code ordinal()}: 0 for unsafe, 1 for safe and 2 for unknown.
 */
public enum Mark {
    /** Known to be unsafe; rendered as {@code X}. */
    UNSAFE,

    /** Known to be safe; rendered as {@code O}. */
    SAFE,

    /** Not known to be safe or unsafe; rendered as a blank. */
    UNKNOWN
}
