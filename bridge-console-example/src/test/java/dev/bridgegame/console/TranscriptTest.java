package dev.bridgegame.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The games shown in the manual, where the line after each question is what the player typed. */
class TranscriptTest {
    private static final Pattern TRANSCRIPT = Pattern.compile("(?ms)^```console\\n\\$ \\./play ([^\\n]*)\\n(.*?)^```$");
    private static final List<String> QUESTIONS = Stream.of(Text.ASK_LENGTH, Text.ASK_MOVE, Text.ASK_RETRY)
            .flatMap(question -> Stream.of(Language.values()).map(question::in))
            .toList();

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "docs/console.md", "docs/guide.ko.md"})
    void theGameGoesAsThePageShows(String page) throws IOException {
        Matcher transcript = TRANSCRIPT.matcher(Files.readString(Path.of("..", page)));
        assertThat(transcript.find()).isTrue();
        StringBuilder typed = new StringBuilder();
        StringBuilder printed = new StringBuilder();
        String previous = "";
        for (String line : transcript.group(2).lines().toList()) {
            (QUESTIONS.contains(previous) ? typed : printed).append(line).append('\n');
            previous = line;
        }

        assertThat(Run.of(typed.toString(), transcript.group(1).split(" ")).out())
                .startsWith(printed);
    }
}
