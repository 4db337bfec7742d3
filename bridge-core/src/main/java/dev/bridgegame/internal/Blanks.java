package dev.bridgegame.internal;

/** The characters that files and editors add to a text, and that nobody can see. */
public final class Blanks {
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private Blanks() {}

    /** Returns whether {@code c} is white space, a no-break space or a byte-order mark. */
    public static boolean isBlank(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == BYTE_ORDER_MARK;
    }
}
