package dev.bridgegame.render;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeMap;

/**
 * The quick way to draw when every symbol is one {@code char}. The place of each is then known beforehand, so the frame
 * is drawn once, copied for each lane, and filled in.
 */
final class Stencil {
    /** A char for each mark, in the order of their ordinals. */
    private final char[] symbols;

    private final String open;
    private final String separator;
    private final String close;

    Stencil(String symbols, String open, String separator, String close) {
        this.symbols = symbols.toCharArray();
        this.open = open;
        this.separator = separator;
        this.close = close;
    }

    @SuppressWarnings("EnumOrdinal") // Those of Mark are fixed.
    String draw(BridgeMap map, int spaces) {
        int pitch = 1 + separator.length();
        int closeAt = open.length() + (spaces - 1) * pitch + 1;
        int width = closeAt + close.length() + 1;
        char[] text = new char[map.lanes() * width];

        open.getChars(0, open.length(), text, 0);
        for (int offset = 1; offset < pitch; offset++) {
            char c = separator.charAt(offset - 1);
            for (int at = open.length() + offset; at < closeAt; at += pitch) {
                text[at] = c;
            }
        }
        close.getChars(0, close.length(), text, closeAt);
        text[width - 1] = '\n';

        for (int line = 0; line < map.lanes(); line++) {
            System.arraycopy(text, 0, text, line * width, width);
            Lane lane = Lane.of(map.lanes() - 1 - line);
            for (int space = 0; space < spaces; space++) {
                text[line * width + open.length() + space * pitch] =
                        symbols[map.mark(space, lane).ordinal()];
            }
        }
        return new String(text, 0, text.length - 1);
    }
}
