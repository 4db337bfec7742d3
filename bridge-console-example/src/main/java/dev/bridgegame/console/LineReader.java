package dev.bridgegame.console;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Optional;

/** Reads lines that end in LF, CRLF or CR. Unlike a {@code BufferedReader}, it gives up on a line with no end. */
final class LineReader {
    private static final int MAX_LINE_LENGTH = 65_536;
    private static final int END = -1;

    private final InputStream bytes;
    private final Charset charset;

    /** Opened by the first read, since looking for a byte-order mark waits for input. */
    private Optional<Reader> reader = Optional.empty();

    private boolean afterCarriageReturn;

    LineReader(InputStream bytes, Charset charset) {
        this.bytes = new BufferedInputStream(bytes);
        this.charset = charset;
    }

    String readLine() throws NoMoreInputException {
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

    private int read() throws NoMoreInputException {
        try {
            if (reader.isEmpty()) {
                reader = Optional.of(open());
            }
            return reader.get().read();
        } catch (IOException unreadable) {
            throw new NoMoreInputException(Text.INPUT_UNREADABLE);
        }
    }

    /** A file that Windows saved names its own charset with a byte-order mark, whatever the terminal's is. */
    private Reader open() throws IOException {
        bytes.mark(3);
        int first = bytes.read();
        if (first == END) {
            return Reader.nullReader(); // A terminal would wait for a second Ctrl-D.
        }
        boolean utf8 = first == 0xEF && bytes.read() == 0xBB && bytes.read() == 0xBF;
        boolean utf16 = (first == 0xFF && bytes.read() == 0xFE) || (first == 0xFE && bytes.read() == 0xFF);
        bytes.reset();
        return new InputStreamReader(bytes, utf8 ? UTF_8 : utf16 ? UTF_16 : charset);
    }
}
