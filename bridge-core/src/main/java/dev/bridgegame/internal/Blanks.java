package dev.bridgegame.internal;

/** The characters that files and editors add to a text, and that nobody can see. */
public final class Blanks {
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private Blanks() {}

    /** Returns whether {@code c} is white space, a no-break space or a byte-order mark. */
    public static boolean isBlank(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == BYTE_ORDER_MARK;
    }

    /** Returns whether {@code c} takes no room and parts nothing: a zero-width space, a direction mark and the like. */
    public static boolean isZeroWidth(char c) {
        return Character.getType(c) == Character.FORMAT && c != BYTE_ORDER_MARK;
    }

    /** Returns {@code text} without the blanks and the zero-width characters around it. */
    public static String strip(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isInvisible(text.charAt(start))) {
            start++;
        }
        while (start < end && isInvisible(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    private static boolean isInvisible(char c) {
        return isBlank(c) || isZeroWidth(c);
    }
}
