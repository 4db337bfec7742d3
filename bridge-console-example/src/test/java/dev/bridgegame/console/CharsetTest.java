package dev.bridgegame.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CharsetTest {
    private static Run run(byte[] input, Charset terminal) {
        return Run.of(new ByteArrayInputStream(input), terminal, "--seed", "42");
    }

    @ParameterizedTest
    @CsvSource({"EUC-KR, EUC-KR", "MS949, MS949", "US-ASCII, UTF-8"})
    void koreanIsReadAndWrittenInTheTerminalsCharset(Charset named, Charset typed) {
        String input = "３\nㅕ\nU\nD\nD\n";

        assertThat(run(input.getBytes(typed), named)).isEqualTo(Run.of(input, "--seed", "42"));
    }

    @Test
    void aTerminalThatCannotShowKoreanGetsEnglish() {
        assertThat(run("3\nU\nD\nD\n".getBytes(UTF_8), Charset.forName("windows-1252")))
                .isEqualTo(Run.of("3\nU\nD\nD\n", "--seed", "42", "--lang", "en"));
    }

    @Test
    void bytesThatAreNoTextAreOneBadLine() {
        byte[] input = {(byte) 0xFF, (byte) 0xC0, '\n', '3', '\n', 'D', '\n', 'Q'};

        assertThat(run(input, UTF_8)).isEqualTo(Run.of("x\n3\nD\nQ", "--seed", "42"));
    }
}
