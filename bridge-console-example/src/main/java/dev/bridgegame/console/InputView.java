package dev.bridgegame.console;

import dev.bridgegame.bridge.Lane;
import java.text.Normalizer;

/** Reads the player's answers. A bad one raises an {@code IllegalArgumentException} that says what is wrong. */
final class InputView {
    private static final int MIN_LENGTH = 3;
    private static final int MAX_LENGTH = 20;

    private final LineReader lines;
    private final boolean ignoreCase;

    InputView(LineReader lines, boolean ignoreCase) {
        this.lines = lines;
        this.ignoreCase = ignoreCase;
    }

    int readLength() {
        String answer = readAnswer();
        try {
            int length = Integer.parseInt(answer);
            if (length < MIN_LENGTH || length > MAX_LENGTH) {
                throw new BadInputException(Text.OUT_OF_RANGE);
            }
            return length;
        } catch (NumberFormatException notAnInt) {
            throw new BadInputException(answer.matches("[-+]?\\d+") ? Text.OUT_OF_RANGE : Text.NOT_A_NUMBER);
        }
    }

    Lane readMove() {
        return readLetter("U", "D", Text.NOT_A_MOVE).equals("U") ? Lane.UP : Lane.DOWN;
    }

    boolean readRetry() {
        return readLetter("R", "Q", Text.NOT_A_COMMAND).equals("R");
    }

    private String readLetter(String one, String other, Text neither) {
        String answer = readAnswer();
        String letter = answer.equalsIgnoreCase(one) ? one : other;
        if (!answer.equalsIgnoreCase(letter)) {
            throw new BadInputException(answer.matches("(?s).*\\p{IsHangul}.*") ? Text.HANGUL : neither);
        }
        if (!ignoreCase && !answer.equals(letter)) {
            throw new BadInputException(Text.NOT_A_CAPITAL);
        }
        return letter;
    }

    /** Returns what the player sees on the line: full-width letters as plain ones, and nothing that is invisible. */
    private String readAnswer() {
        String plain = Normalizer.normalize(lines.readLine(), Normalizer.Form.NFKC);
        return plain.replaceAll("\\p{Cf}", "").strip();
    }
}
