package dev.bridgegame.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A JVM of its own, with a heap of 64 MB and none of the options that the tests' JVM has. */
public final class PlainJvm {
    private PlainJvm() {}

    /** Starts a class's {@code main}. */
    public static Process start(Class<?> main, String... args) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder =
                new ProcessBuilder(java, "-Xmx64m", "-cp", System.getProperty("java.class.path"), main.getName());
        builder.command().addAll(List.of(args));
        return builder.redirectErrorStream(true).start();
    }

    /** Runs a class's {@code main}, and returns the lines that it printed. */
    public static List<String> run(Class<?> main) throws IOException, InterruptedException {
        Process process = start(main);
        List<String> lines = process.inputReader().lines().toList();
        assertThat(process.waitFor()).as("the exit status after %s", lines).isZero();
        return lines;
    }
}
