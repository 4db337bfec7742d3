package dev.bridgegame.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The built jar as a real process. The timeout only turns a hang into a failure. */
@Timeout(value = 120, threadMode = ThreadMode.SEPARATE_THREAD)
class JarIT {
    private static final String GAME = "win-after-retry";

    @TempDir
    Path folder;

    private static ProcessBuilder console(List<String> jvmOptions, String... args) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(jvmOptions);
        command.addAll(List.of("-jar", "target/bridge-console.jar"));
        command.addAll(List.of(args));
        ProcessBuilder console = new ProcessBuilder(command);
        console.environment().put("LANG", "C");
        console.environment().put("LC_ALL", "C");
        return console;
    }

    private static List<String> terminal(String charset, String... more) {
        List<String> options = new ArrayList<>(List.of(more));
        options.addAll(List.of("-Dstdin.encoding=" + charset, "-Dstdout.encoding=" + charset));
        return options;
    }

    private Run run(ProcessBuilder console, String input) throws IOException, InterruptedException {
        return Run.of(console, input, UTF_8, folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {GAME, "quit-after-fall-on-last-space"})
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "has no LANG")
    void underLangCARecordedGameIsPlayedInUtf8(String game) throws Exception {
        assertThat(run(console(List.of(), "--seed", "42"), Run.input(game))).isEqualTo(Run.expected(game));
    }

    @Test
    void aKoreanCodePageIsReadAndWritten() throws Exception {
        String input = "3\nㅕ\nU\nD\nD\n";

        assertThat(Run.of(console(terminal("MS949"), "--seed", "42"), input, Charset.forName("MS949"), folder))
                .isEqualTo(Run.of(input, "--seed", "42"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "ar-EG"})
    void theDefaultLocaleChangesNothing(String tag) throws Exception {
        Locale locale = Locale.forLanguageTag(tag);
        List<String> options =
                terminal("UTF-8", "-Duser.language=" + locale.getLanguage(), "-Duser.country=" + locale.getCountry());

        assertThat(run(
                        console(options, "--seed", "42", "--ignore-case"),
                        Run.input(GAME).toLowerCase(Locale.ROOT)))
                .isEqualTo(Run.expected(GAME));
        assertThat(run(console(options, "--lives", "0"), "")).isEqualTo(Run.of("", "--lives", "0"));
        assertThat(run(console(options, "--fast"), "")).isEqualTo(Run.of("", "--fast"));
    }

    @Test
    void inputThatEndsEarlyIsStatusOne() throws Exception {
        assertThat(run(console(terminal("UTF-8")), "3\n"))
                .isEqualTo(Run.of("3\n"))
                .returns(1, Run::status);
    }

    @Test
    void theVersionIsTheBuilds() throws Exception {
        assertThat(run(console(List.of(), "--version"), ""))
                .isEqualTo(new Run(0, "bridge-crossing " + System.getProperty("project.version") + "\n", ""));
    }

    @Test
    void aGameWithNoOptionsDoesNotLoadPicocli() throws Exception {
        assertThat(run(console(terminal("UTF-8", "-verbose:class")), "3\nU\n").out())
                .contains("dev.bridgegame.console.GameController")
                .doesNotContain("picocli.");
    }

    @Test
    void aPromptComesBeforeItsAnswerAndAClosedPipeEndsTheGameAtOnce() throws Exception {
        Process process = Run.start(console(terminal("UTF-8")));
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
