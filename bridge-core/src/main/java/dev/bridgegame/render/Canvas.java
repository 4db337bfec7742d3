package dev.bridgegame.render;

import java.util.Arrays;

/** Collects a drawing. For pieces as short as a symbol, it is much quicker than a {@code StringBuilder}. */
final class Canvas {
    private char[] text = new char[128];
    private int size;

    void add(String piece) {
        int start = size;
        size += piece.length();
        if (size > text.length) {
            text = Arrays.copyOf(text, 2 * size);
        }
        for (int index = start; index < size; index++) {
            text[index] = piece.charAt(index - start);
        }
    }

    @Override
    public String toString() {
        return new String(text, 0, size);
    }
}
