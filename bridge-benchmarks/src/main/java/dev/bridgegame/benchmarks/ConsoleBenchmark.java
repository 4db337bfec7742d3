package dev.bridgegame.benchmarks;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Whole processes, from start to exit: the console with no options, and {@link HelloWorld}. */
@State(Scope.Thread)
public class ConsoleBenchmark {
    /** Found from this module's jar, so that the benchmarks run from any folder. */
    private static final Path CONSOLE_JAR = Path.of(URI.create(HelloWorld.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toString()))
            .resolveSibling("../../bridge-console-example/target/bridge-console.jar")
            .normalize();

    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** Finishes a game on any bridge: after the first fall, each U is a bad line until the Q. */
    private static final String GAME = "20\n" + "U\n".repeat(20) + "Q\n";

    private Path classes = Path.of("");

    /** Hello world runs from a lone class file, since opening the large benchmarks jar would flatter the console. */
    @Setup
    public void setUp() throws IOException {
        classes = Files.createTempDirectory("hello-world");
        Path file = classes.resolve(HelloWorld.class.getName().replace('.', '/') + ".class");
        Files.createDirectories(file.getParent());
        try (InputStream bytes = HelloWorld.class.getResourceAsStream("HelloWorld.class")) {
            Files.copy(bytes, file);
        }
    }

    @TearDown
    public void tearDown() throws IOException {
        try (Stream<Path> paths = Files.walk(classes)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }

    @Benchmark
    public void console() throws IOException, InterruptedException {
        run(GAME, JAVA, "-jar", CONSOLE_JAR.toString());
    }

    @Benchmark
    public void helloWorld() throws IOException, InterruptedException {
        run("", JAVA, "-cp", classes.toString(), HelloWorld.class.getName());
    }

    private static void run(String input, String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.INHERIT)
                .start();
        try (OutputStream keyboard = process.getOutputStream()) {
            keyboard.write(input.getBytes(US_ASCII));
        }
        if (process.waitFor() != 0) {
            throw new IllegalStateException(String.join(" ", command) + " ended with status " + process.exitValue());
        }
    }
}
