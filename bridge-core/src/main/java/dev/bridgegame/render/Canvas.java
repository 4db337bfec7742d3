package dev.bridgegame.render;

import java.util.Arrays;

/** Collects a drawing. For pieces as short as a symbol, it is much quicker than a {@code StringBuilder}. */
final class Canvas {
    private char[] text = new char[128];
    private int size;

    void add(String piece) {
        int length = piece.length();
        if (length == 0) {
            return;
        }
        int start = size;
        size += length;
        if (size > text.length) {
            text = Arrays.copyOf(text, 2 * size);
        }
        if (length > 2) {
            piece.getChars(0, length, text, start);
            return;
        }
        // Most symbols are one char or two. Both are copied with no loop, whose length a processor could not predict.
        text[start] = piece.charAt(0);
        text[size - 1] = piece.charAt(length - 1);
    }

    @Override
    public String toString() {
        return new String(text, 0, size);
    }
}
