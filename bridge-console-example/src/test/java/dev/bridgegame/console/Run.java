package dev.bridgegame.console;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** How one run of the console ended. With {@code --seed 42}, a bridge begins {@code UDDD}. */
record Run(int status, String out, String err) {
    /** Runs the console in this JVM, in UTF-8. */
    static Run of(String input, String... args) {
        return of(new ByteArrayInputStream(input.getBytes(UTF_8)), UTF_8, args);
    }

    /** Runs the console in this JVM, on a terminal that names a charset and shows it, or shows UTF-8 if it names ASCII. */
    static Run of(InputStream input, Charset terminal, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = new Main(input, out, err, terminal).run(args);
        Charset shown = terminal.equals(US_ASCII) ? UTF_8 : terminal;
        return new Run(status, out.toString(shown), err.toString(shown));
    }

    /** The input of a recorded game. */
    static String input(String game) {
        return recorded(game + ".in");
    }

    /** The run that the input of a recorded game must give with {@code --seed 42}. */
    static Run expected(String game) {
        return new Run(0, recorded(game + ".out"), "");
    }

    private static String recorded(String file) {
        try {
            return Files.readString(Path.of("src/test/resources/games", file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<String> errors() {
        return out.lines().filter(line -> line.startsWith("[ERROR] ")).toList();
    }
}
