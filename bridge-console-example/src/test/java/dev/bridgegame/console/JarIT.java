package dev.bridgegame.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;

/** The built jar as a real process, under {@code LANG=C} and in Turkish. The timeout turns a hang into a failure. */
@Timeout(value = 120, threadMode = ThreadMode.SEPARATE_THREAD)
class JarIT {
    private static Process start(String... args) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command =
                new ArrayList<>(List.of(java, "-Duser.language=tr", "-jar", "target/bridge-console.jar"));
        command.addAll(List.of(args));
        ProcessBuilder console = new ProcessBuilder(command);
        console.environment().put("LC_ALL", "C");
        // A JVM announces these on standard error.
        console.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return console.start();
    }

    private static Run run(String input, String... args) throws IOException, InterruptedException {
        Process process = start(args);
        try (Writer keyboard = process.outputWriter(UTF_8)) {
            keyboard.write(input);
        }
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Run(
                process.waitFor(), out, new String(process.getErrorStream().readAllBytes(), UTF_8));
    }

    @Test
    void withNoTerminalARecordedGameIsPlayedInUtf8() throws Exception {
        String input = Run.input("win-after-retry").toLowerCase(Locale.ROOT);

        assertThat(run(input, "--seed", "42", "--ignore-case")).isEqualTo(Run.expected("win-after-retry"));
    }

    @Test
    void inputThatEndsEarlyIsStatusOneAndABadOptionTwo() throws Exception {
        assertThat(run("3\n")).isEqualTo(Run.of("3\n")).returns(1, Run::status);
        assertThat(run("", "--fast")).isEqualTo(Run.of("", "--fast")).returns(2, Run::status);
    }

    @Test
    void theVersionIsTheBuilds() throws Exception {
        assertThat(run("", "--version").out().lines())
                .containsExactly("bridge-crossing " + System.getProperty("project.version"));
    }

    @Test
    void aPromptComesBeforeItsAnswerAndAClosedPipeEndsTheGameAtOnce() throws Exception {
        Process process = start();
        try (Writer keyboard = process.outputWriter(UTF_8)) {
            try (BufferedReader screen = process.inputReader(UTF_8)) {
                assertThat(screen.lines().limit(3)).endsWith("다리의 길이를 입력해주세요.");
            }
            keyboard.write("3\n");
            keyboard.flush();

            assertThat(process.waitFor()).isOne();
            assertThat(process.getErrorStream()).isEmpty();
        }
    }
}
