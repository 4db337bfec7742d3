package dev.bridgegame.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;

/** How one run of the console ended. With {@code --seed 42}, a bridge begins {@code UDDD}. */
record Run(int status, String out, String err) {
    /** Runs the console in this JVM, in UTF-8. */
    static Run of(String input, String... args) {
        return of(new ByteArrayInputStream(input.getBytes(UTF_8)), new Properties(), UTF_8, args);
    }

    /** Runs the console in this JVM, on a terminal that shows {@code charset}. */
    static Run of(InputStream input, Properties system, Charset charset, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(args, new Terminal(input, out, err, system));
        return new Run(status, out.toString(charset), err.toString(charset));
    }

    /** Runs a process to its end, with its streams in files under {@code folder}. */
    static Run of(ProcessBuilder command, String input, Charset charset, Path folder)
            throws IOException, InterruptedException {
        File in = Files.writeString(folder.resolve("in"), input, charset).toFile();
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        int status = start(
                        command.redirectInput(in).redirectOutput(out.toFile()).redirectError(err.toFile()))
                .waitFor();
        return new Run(status, Files.readString(out, charset), Files.readString(err, charset));
    }

    static Process start(ProcessBuilder command) throws IOException {
        // A JVM announces these on standard error.
        command.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return command.start();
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
