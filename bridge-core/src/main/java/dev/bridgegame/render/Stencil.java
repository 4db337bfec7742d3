package dev.bridgegame.render;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeMap;
import dev.bridgegame.game.Mark;

/**
 * The quick way to draw a short, horizontal map with no overlay, when every symbol is one {@code char}. The place of
 * each panel is then known beforehand, so each line is a copy of a ready-made blank one, with the marks filled in.
 */
final class Stencil {
    /** The length of the blank line, which every such renderer keeps. A longer map is drawn the general way. */
    static final int MAX_SPACES = 64;

    /** A char for each mark, in the order of their ordinals. */
    private final char[] symbols;

    private final char[] blankLine;
    private final char[] lineEnd;
    private final int indent;
    private final int pitch;

    Stencil(Symbols symbols, String open, String separator, String close) {
        StringBuilder line = new StringBuilder(open);
        for (int space = 0; space < MAX_SPACES; space++) {
            line.append(symbols.of(Mark.UNKNOWN)).append(separator);
        }
        this.symbols = String.join("", symbols.all()).toCharArray();
        this.blankLine = line.toString().toCharArray();
        this.lineEnd = (close + "\n").toCharArray();
        this.indent = open.length();
        this.pitch = 1 + separator.length();
    }

    @SuppressWarnings("EnumOrdinal") // Those of Mark are fixed.
    String draw(BridgeMap map, int spaces) {
        int closeAt = indent + (spaces - 1) * pitch + 1;
        int width = closeAt + lineEnd.length;
        char[] text = new char[map.lanes() * width];
        for (int line = 0; line < map.lanes(); line++) {
            int start = line * width;
            System.arraycopy(blankLine, 0, text, start, closeAt);
            System.arraycopy(lineEnd, 0, text, start + closeAt, lineEnd.length);
            Lane lane = Lane.of(map.lanes() - 1 - line);
            for (int space = 0; space < spaces; space++) {
                text[start + indent + space * pitch] =
                        symbols[map.mark(space, lane).ordinal()];
            }
        }
        return new String(text, 0, text.length - 1);
    }
}
