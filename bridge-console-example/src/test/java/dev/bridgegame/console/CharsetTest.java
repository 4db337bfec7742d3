package dev.bridgegame.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CharsetTest {
    private static final Charset KOREAN = Charset.forName("MS949");
    private static final String WITH_HANGUL = "3\nㅕ\nU\nD\nD\n";

    private static Run run(byte[] input, String properties, Charset shown) {
        Properties system = new Properties();
        for (String property : properties.split(" ", -1)) {
            String[] parts = property.split("=", -1);
            system.setProperty(
                    parts[0].equals("jdk") ? "java.specification.version" : parts[0] + ".encoding", parts[1]);
        }
        return Run.of(new ByteArrayInputStream(input), system, shown, "--seed", "42");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            native=MS949,                       MS949, MS949
            native=UTF-8 sun.stdout=MS949,      MS949, MS949
            native=UTF-8 stdout=MS949,          MS949, MS949
            stdin=MS949 stdout=UTF-8,           MS949, UTF-8
            native=ANSI_X3.4-1968,              UTF-8, UTF-8
            stdin=US-ASCII stdout=US-ASCII,     UTF-8, UTF-8
            native=MS949 stdout=no-such-thing,  MS949, MS949
            jdk=17 native=MS949 file=UTF-8,                  UTF-8, UTF-8
            jdk=17 native=MS949 file=UTF-8 sun.stdout=MS949, MS949, MS949
            jdk=18 native=MS949 file=UTF-8,                  MS949, MS949
            jdk=25 native=MS949 file=UTF-8 stdout=MS949,     MS949, MS949
            """)
    void theGameReadsAndWritesInTheCharsetsOfTheTerminal(String properties, Charset typed, Charset shown) {
        assertThat(run(WITH_HANGUL.getBytes(typed), properties, shown)).isEqualTo(Run.of(WITH_HANGUL, "--seed", "42"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkNamesTheCharsetOfTheInput(Charset saved) {
        assertThat(run(("\uFEFF" + WITH_HANGUL).getBytes(saved), "native=MS949", KOREAN))
                .isEqualTo(Run.of(WITH_HANGUL, "--seed", "42"));
    }

    @Test
    void aTerminalThatCannotShowKoreanGetsEnglish() {
        assertThat(run("3\nU\nD\nD\n".getBytes(UTF_8), "native=windows-1252", UTF_8))
                .isEqualTo(Run.of("3\nU\nD\nD\n", "--seed", "42", "--lang", "en"));
    }

    @Test
    void bytesThatAreNoTextAreOneBadLine() {
        byte[] input = {(byte) 0xFF, (byte) 0xC0, '\n', '3', '\n', 'D', '\n', 'Q'};

        assertThat(run(input, "native=UTF-8", UTF_8)).isEqualTo(Run.of("x\n3\nD\nQ", "--seed", "42"));
    }
}
