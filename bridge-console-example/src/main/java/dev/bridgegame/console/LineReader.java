package dev.bridgegame.console;

import java.io.IOException;
import java.io.Reader;

/** Reads lines that end in LF, CRLF or CR. Unlike a {@code BufferedReader}, it gives up on a line with no end. */
final class LineReader {
    private static final int MAX_LINE_LENGTH = 65_536;
    private static final int END = -1;

    private final Reader in;
    private boolean afterCarriageReturn;

    LineReader(Reader in) {
        this.in = in;
    }

    String readLine() {
        int c = read();
        if (c == '\n' && afterCarriageReturn) {
            c = read();
        }
        if (c == END) {
            throw new NoMoreInputException(Text.INPUT_ENDED);
        }
        StringBuilder line = new StringBuilder();
        for (; c != '\n' && c != '\r' && c != END; c = read()) {
            if (line.length() == MAX_LINE_LENGTH) {
                throw new NoMoreInputException(Text.LINE_TOO_LONG);
            }
            line.append((char) c);
        }
        afterCarriageReturn = c == '\r';
        return line.toString();
    }

    private int read() {
        try {
            return in.read();
        } catch (IOException unreadable) {
            throw new NoMoreInputException(Text.INPUT_UNREADABLE);
        }
    }
}
