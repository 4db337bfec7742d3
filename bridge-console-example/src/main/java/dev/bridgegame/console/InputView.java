package dev.bridgegame.console;

import dev.bridgegame.bridge.Lane;
import java.lang.Character.UnicodeScript;

/** Reads the player's answers, and says what is wrong with a bad one. */
final class InputView {
    private static final int MIN_LENGTH = 3;
    private static final int MAX_LENGTH = 20;

    private final LineReader lines;
    private final boolean ignoreCase;

    InputView(LineReader lines, boolean ignoreCase) {
        this.lines = lines;
        this.ignoreCase = ignoreCase;
    }

    /**
     * Reads the digits one by one. {@code Integer.parseInt} would accept {@code +3} and the digits of other scripts, and
     * would report a very long number as not being a number, where it is only too large.
     */
    int readLength() throws BadLineException, NoMoreInputException {
        String answer = readAnswer();
        boolean negative = answer.startsWith("-");
        String digits = negative ? answer.substring(1) : answer;
        if (digits.isEmpty()) {
            throw new BadLineException(Text.NOT_A_NUMBER);
        }
        int length = 0;
        for (int at = 0; at < digits.length(); at++) {
            char digit = digits.charAt(at);
            if (digit < '0' || digit > '9') {
                throw new BadLineException(Text.NOT_A_NUMBER);
            }
            length = Math.min(10 * length + (digit - '0'), MAX_LENGTH + 1);
        }
        if (negative || length < MIN_LENGTH || length > MAX_LENGTH) {
            throw new BadLineException(Text.OUT_OF_RANGE);
        }
        return length;
    }

    Lane readMove() throws BadLineException, NoMoreInputException {
        return readLetter("U", "D", Text.NOT_A_MOVE).equals("U") ? Lane.UP : Lane.DOWN;
    }

    boolean readRetry() throws BadLineException, NoMoreInputException {
        return readLetter("R", "Q", Text.NOT_A_COMMAND).equals("R");
    }

    private String readLetter(String one, String other, Text neither) throws BadLineException, NoMoreInputException {
        String answer = readAnswer();
        String letter = answer.equalsIgnoreCase(one) ? one : other;
        if (!answer.equalsIgnoreCase(letter)) {
            throw new BadLineException(isHangul(answer) ? Text.HANGUL : neither);
        }
        if (!ignoreCase && !answer.equals(letter)) {
            throw new BadLineException(Text.NOT_A_CAPITAL);
        }
        return letter;
    }

    private String readAnswer() throws NoMoreInputException {
        String line = lines.readLine();
        int start = 0;
        int end = line.length();
        while (start < end && isInvisible(line.charAt(start))) {
            start++;
        }
        while (start < end && isInvisible(line.charAt(end - 1))) {
            end--;
        }
        return line.substring(start, end);
    }

    /** White space, a no-break space, or a format character such as the byte-order mark. */
    private static boolean isInvisible(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT;
    }

    private static boolean isHangul(String answer) {
        for (int at = 0; at < answer.length(); at++) {
            char c = answer.charAt(at);
            // The first test spares most typos the loading of Unicode's script table.
            if (c > Byte.MAX_VALUE && UnicodeScript.of(c) == UnicodeScript.HANGUL) {
                return true;
            }
        }
        return false;
    }
}
