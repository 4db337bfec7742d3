package dev.bridgegame.internal;

/** What a save can hold. Each kind has its own versions, from 1 to its newest, and this library reads them all. */
public enum SaveKind {
    /** A solo game. */
    GAME("bg", "BridgeGame", 1),

    /** A match. */
    MATCH("bm", "BridgeMatch", 2),

    /** A match with turns. */
    TURNS("bt", "TurnMatch", 1),

    /** A round. */
    ROUND("br", "Round", 3);

    final String tag;
    final String type;
    final int newestVersion;

    SaveKind(String tag, String type, int newestVersion) {
        this.tag = tag;
        this.type = type;
        this.newestVersion = newestVersion;
    }

    /** Returns what a serializer is told when it tries to write an object of this kind as a bean. */
    public IllegalStateException notForJson() {
        return new IllegalStateException("a " + type + " cannot be written as JSON: store the text from save(), or"
                + " send players a view from the package dev.bridgegame.view");
    }

    String header(int version) {
        return tag + version + ".";
    }
}
