package dev.bridgegame.bridge;

import dev.bridgegame.internal.Blanks;

/**
 * Walks through the text of a layout. It knows the punctuation that people put around the letters, and hides the
 * zero-width characters that come along when a text is copied.
 */
final class LayoutScanner {
    static final String OPENING = "[({";
    static final String CLOSING = "])}";

    /** Straight ones, backticks, and the curly ones that editors put in their place. */
    private static final String QUOTES = "\"'`\u2018\u2019\u201C\u201D";

    private final String text;
    private int at = -1;
    private boolean inQuotes;

    LayoutScanner(String text) {
        this.text = text;
        advance();
    }

    void advance() {
        do {
            at++;
        } while (!atEnd() && Blanks.isZeroWidth(text.charAt(at)));
    }

    /** Returns where the next character stands in {@code anyOf}, or -1. */
    int indexIn(String anyOf) {
        return atEnd() ? -1 : anyOf.indexOf(text.charAt(at));
    }

    boolean sees(String anyOf) {
        return indexIn(anyOf) >= 0;
    }

    boolean seesWord(String word) {
        return text.regionMatches(true, at, word, 0, word.length());
    }

    boolean seesEndOfList() {
        return atEnd() || sees(CLOSING);
    }

    /**
     * Skips what stands between two spaces, or after the last. Returns its marks and line breaks, after one blank if it
     * is not empty, so that the gaps of a list can be compared.
     */
    String skipGap() {
        int start = at;
        String gap = skipPunctuation();
        if (sees("/")) {
            advance();
            gap += "/" + skipPunctuation();
        }
        return at == start ? "" : " " + gap;
    }

    /** Skips blanks, commas, semicolons and quotes. Returns the marks and the line breaks among them. */
    String skipPunctuation() {
        StringBuilder marks = new StringBuilder();
        for (; !atEnd(); advance()) {
            if (sees(",;\r\n") || sees(QUOTES)) {
                inQuotes ^= sees(QUOTES);
                marks.append(text.charAt(at));
            } else if (!Blanks.isBlank(text.charAt(at))) {
                break;
            }
        }
        return marks.toString().replace("\r\n", "\n").replace('\r', '\n');
    }

    void checkEnd() {
        skipPunctuation();
        if (!atEnd()) {
            throw refusal("should end");
        }
        if (inQuotes) {
            throw refusal("needs a closing quote");
        }
    }

    /** Gives the place of a wrong character but never the character: even a typo, 0 for O, gives a panel away. */
    IllegalArgumentException refusal(String fault) {
        return new IllegalArgumentException(
                "the layout " + fault + " at " + (atEnd() ? "its end" : "character " + (at + 1)));
    }

    private boolean atEnd() {
        return at == text.length();
    }
}
