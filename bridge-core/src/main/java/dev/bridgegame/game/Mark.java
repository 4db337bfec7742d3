package dev.bridgegame.game;

/** What a {@link BridgeMap} shows of one panel. The ordinals are the classic game's move record: 0, 1 and 2. */
public enum Mark {
    /** Known to break; drawn as {@code X}. */
    UNSAFE,

    /** Known to hold; drawn as {@code O}. */
    SAFE,

    /** Not known to hold or to break; drawn blank. */
    UNKNOWN
}
