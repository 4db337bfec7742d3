package dev.bridgegame.bridge;

import dev.bridgegame.internal.Blanks;

/**
 * Walks through the text of a layout. It knows the punctuation that people put around the letters, and hides the
 * zero-width characters that come along when a text is copied.
 */
final class LayoutScanner {
    static final String OPENING = "[({";
    private static final String CLOSING = "])}";

    /** Straight quotes, backticks, and the curly quotes that editors put in their place. */
    private static final String QUOTES = "\"'`\u2018\u2019\u201C\u201D";

    private final String text;
    private int at = -1;
    private boolean inQuotes;
    private boolean inBrackets;

    LayoutScanner(String text) {
        this.text = text;
        advance();
    }

    void advance() {
        do {
            at++;
        } while (!atEnd() && Blanks.isZeroWidth(text.charAt(at)));
    }

    /** Skips an opening bracket, and returns the one that closes it. */
    String openBracket() {
        char closing = CLOSING.charAt(OPENING.indexOf(text.charAt(at)));
        inBrackets = true;
        advance();
        return String.valueOf(closing);
    }

    boolean sees(String anyOf) {
        return !atEnd() && anyOf.indexOf(text.charAt(at)) >= 0;
    }

    /** Words are given in capitals, and are found in either case. */
    boolean seesWord(String word) {
        int start = at;
        boolean found = skipWord(word);
        at = start;
        return found;
    }

    boolean seesInitialOfAny(String... words) {
        for (String word : words) {
            if (seesLetter(word.charAt(0))) {
                return true;
            }
        }
        return false;
    }

    void skipWordOrItsInitial(String word) {
        int start = at;
        if (!skipWord(word)) {
            at = start;
            advance();
        }
    }

    /** Skips as much of a word as stands here, and returns whether that was all of it. */
    private boolean skipWord(String word) {
        int found = 0;
        for (; found < word.length() && seesLetter(word.charAt(found)); found++) {
            advance();
        }
        return found == word.length();
    }

    private boolean seesLetter(char capital) {
        return !atEnd() && Character.toUpperCase(text.charAt(at)) == capital;
    }

    boolean seesEndOfList() {
        return atEnd() || sees(CLOSING);
    }

    /**
     * Skips what stands between two spaces, or after the last, and returns it in a form in which gaps can be compared.
     * The number of blanks does not count, so a comma is the same gap with or without a blank after it. Nor do line
     * breaks count in a list with brackets and commas, which is one row. No gap at all is the empty text.
     */
    String skipGap() {
        int start = at;
        int closingQuotes = inQuotes ? 1 : 0;
        String gap = skipPunctuation();
        if (sees("/")) {
            advance();
            gap += "/" + skipPunctuation();
        }
        gap = inBrackets && gap.contains(",") ? gap.replace("\n", "") : gap;
        if (!seesEndOfList() && !gap.contains("\n") && hasEmptyCell(text.substring(start, at), closingQuotes)) {
            throw refusal("has an empty cell, which is a missing space, before the cell");
        }
        return at == start ? "" : " " + gap;
    }

    /** Commas and semicolons part the cells of a row. Where there are none, tabs or quotes do. */
    private static boolean hasEmptyCell(String gap, int closingQuotes) {
        long separators = count(",;", gap);
        return separators > 0 ? separators > 1 : count("\t", gap) > 1 || count(QUOTES, gap) - closingQuotes > 1;
    }

    private static long count(String anyOf, String gap) {
        return gap.chars().filter(c -> anyOf.indexOf(c) >= 0).count();
    }

    /** Skips blanks, line breaks, commas, semicolons and quotes, and returns all of them but the blanks. */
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

    /** The message says where the fault is, but quotes nothing. Even a typo, such as 0 for O, would give a panel away. */
    IllegalArgumentException refusal(String fault) {
        return new IllegalArgumentException(
                "the layout " + fault + " at " + (atEnd() ? "its end" : "character " + (at + 1)));
    }

    private boolean atEnd() {
        return at == text.length();
    }
}
