package dev.bridgegame.internal;

/** The sizes that the library accepts, and the checks for them. A limit may rise, but never fall. */
public final class Limits {
    /** The most spaces of a bridge. */
    public static final int MAX_LENGTH = 1_000;

    /** The fewest lanes of a space. */
    public static final int MIN_LANES = 2;

    /** The most lanes of a space. */
    public static final int MAX_LANES = 16;

    /** The most players of a match. */
    public static final int MAX_PLAYERS = 1_000;

    /** The most {@code char}s of a player's id. */
    public static final int MAX_ID_LENGTH = 256;

    /** The most characters of a layout. */
    public static final int MAX_LAYOUT_LENGTH = 65_536;

    /** The most characters of a save. The largest that can be written has about 3.4 million. */
    public static final int MAX_SAVE_LENGTH = 4_000_000;

    /** The largest token or revision. It is the largest whole number that JavaScript holds exactly. */
    public static final long MAX_COUNTER = (1L << 53) - 1;

    private Limits() {}

    /** Checks the number of spaces of a bridge. */
    public static void checkLength(int length) {
        checkRange("length", length, 1, MAX_LENGTH);
    }

    /** Checks the number of lanes of a space. */
    public static void checkLanes(int lanes) {
        checkRange("lanes", lanes, MIN_LANES, MAX_LANES);
    }

    /** Checks the shape of a bridge whose spaces all have the same number of safe lanes. */
    public static void checkShape(int length, int lanes, int safeLanes) {
        checkLength(length);
        checkLanes(lanes);
        checkRange("safe lanes", safeLanes, 1, lanes);
    }

    /** Checks the number of players of a match. */
    public static void checkPlayers(int players) {
        checkRange("players", players, 0, MAX_PLAYERS);
    }

    /** Checks the length of a player's id. */
    public static void checkId(String id) {
        checkRange("the length of a player's id", id.length(), 1, MAX_ID_LENGTH);
    }

    /** Checks that {@code index} picks one of {@code count} things, such as a space or a lane. */
    public static void checkIndex(String name, int index, int count) {
        checkRange(name, index, 0, count - 1);
    }

    /** Checks that {@code value} is from {@code min} to {@code max}, both included. */
    public static void checkRange(String name, int value, int min, int max) {
        if (value < min || value > max) {
            throw notAllowed(name, "from " + min + " to " + max, value);
        }
    }

    /** Checks that {@code value} is {@code min} or more. */
    public static void checkAtLeast(String name, long value, int min) {
        if (value < min) {
            throw notAllowed(name, "at least " + min, value);
        }
    }

    private static IllegalArgumentException notAllowed(String name, String allowed, long value) {
        return new IllegalArgumentException(name + " must be " + allowed + ", but was " + value);
    }
}
