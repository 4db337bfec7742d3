package dev.bridgegame.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputTest {
    private static final String GAME = "quit-after-fall-on-last-space";

    /** Types a bad line at the first showing of a prompt: the game must gain one error and that prompt, no more. */
    private static void assertRefused(String input, Text prompt, Text cause) {
        String ask = prompt.in(Language.KO) + "\n";
        String clean = Run.expected(GAME).out();
        int at = clean.indexOf(ask);
        String expected =
                clean.substring(0, at) + ask + "[ERROR] " + cause.in(Language.KO) + "\n" + clean.substring(at);

        assertThat(Run.of(input, "--seed", "42")).isEqualTo(new Run(0, expected, ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "abc", "-", "3.0", "1 0", "4/", "4:", "삼", "99999999999x"})
    void aLengthMustBeANumber(String line) {
        assertRefused(line + "\n4\nU\nD\nD\nU\nQ\n", Text.ASK_LENGTH, Text.NOT_A_NUMBER);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "2", "21", "-3", "２１", "4294967299", "12345678901234567890"})
    void aLengthMustBeFromThreeToTwenty(String line) {
        assertRefused(line + "\n4\nU\nD\nD\nU\nQ\n", Text.ASK_LENGTH, Text.OUT_OF_RANGE);
    }

    @ParameterizedTest
    @CsvSource({
        "'', NOT_A_MOVE",
        "UU, NOT_A_MOVE",
        "1, NOT_A_MOVE",
        "Q, NOT_A_MOVE",
        "r, NOT_A_MOVE",
        "u, NOT_A_CAPITAL",
        "ｄ, NOT_A_CAPITAL",
        "ㅕ, HANGUL",
        "위, HANGUL"
    })
    void aMoveMustBeUOrD(String line, Text cause) {
        assertRefused("4\n" + line + "\nU\nD\nD\nU\nQ\n", Text.ASK_MOVE, cause);
    }

    @ParameterizedTest
    @CsvSource({"'', NOT_A_COMMAND", "U, NOT_A_COMMAND", "r, NOT_A_CAPITAL", "q, NOT_A_CAPITAL", "ㅃ, HANGUL"})
    void aFallMustBeAnsweredWithROrQ(String line, Text cause) {
        assertRefused("4\nU\nD\nD\nU\n" + line + "\nQ\n", Text.ASK_RETRY, cause);
    }

    @Test
    void eachQuestionRaisesIllegalArgumentException() {
        InputView input = new InputView(new LineReader(new StringReader("x\nx\nx\n")), false);

        assertThatIllegalArgumentException().isThrownBy(input::readLength).withMessageContaining("number");
        assertThatIllegalArgumentException().isThrownBy(input::readMove).withMessageContaining("U (up)");
        assertThatIllegalArgumentException().isThrownBy(input::readRetry).withMessageContaining("R (retry)");
    }

    @Test
    void aBugsOwnIllegalArgumentExceptionIsNotShownAsThePlayersTypo() {
        IllegalArgumentException bug = new IllegalArgumentException("a bug");
        InputStream buggy = new ByteArrayInputStream(new byte[1]) {
            @Override
            public synchronized int read(byte[] bytes, int offset, int length) {
                throw bug;
            }
        };

        assertThatThrownBy(() -> Run.of(buggy, UTF_8)).isSameAs(bug);
    }

    @Test
    void errorsNameTheKeyThatMendsThem() {
        assertThat(Run.of("3\nu\nㅕ\n").errors().subList(0, 2))
                .satisfiesExactly(
                        error -> assertThat(error).contains("대문자"),
                        error -> assertThat(error).contains("한/영"));
    }

    @Test
    void errorsSpeakTheLanguageOfTheGame() {
        assertThat(Run.of("x\n2\n", "--lang", "en").errors())
                .containsExactly(
                        "[ERROR] The length must be a whole number, written in digits.",
                        "[ERROR] The length must be from 3 to 20.",
                        "[ERROR] The input ended before the game did.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "04\nU\nD\nD\nU\nQ",
                "\uFEFF4\r\nU\r\nD\r\nD\r\nU\r\nQ\r\n",
                "4\rU\rD\rD\rU\rQ\r",
                " 4 \n\tU\nD\u00A0\n\u3000D\nU\u200B\n Q\n",
                "４\nＵ\nＤ\nＤ\nＵ\nＱ\n"
            })
    void anAnswerCountsAsItLooksOnTheScreen(String input) {
        assertThat(Run.of(input, "--seed", "42")).isEqualTo(Run.expected(GAME));
    }

    @Test
    void aHundredThousandBadLinesAreAHundredThousandErrors() {
        Run run = Run.of("x\n".repeat(50_000) + "4\n" + "x\n".repeat(50_000) + "U\nD\nD\nD\n", "--seed", "42");

        assertThat(run.errors()).hasSize(100_000);
        assertThat(run.status()).isZero();
        assertThat(run.out()).endsWith("게임 성공 여부: 성공\n총 시도한 횟수: 1\n");
    }

    @ParameterizedTest
    @CsvSource({"'', ASK_LENGTH", "20, ASK_MOVE", "3;U;, ASK_MOVE", "3;D;, ASK_RETRY"})
    void inputThatEndsAtAnyPromptEndsTheGameWithOneError(String lines, Text prompt) {
        Run run = Run.of(lines.replace(";", "\r\n"), "--seed", "42");

        assertThat(run.status()).isOne();
        assertThat(run.errors()).hasSize(1);
        assertThat(run.out()).endsWith(prompt.in(Language.KO) + "\n[ERROR] 게임이 끝나기 전에 입력이 끝났습니다.\n");
    }

    @Test
    void aLineMayHave65536CharactersAndNoMore() {
        String longest = " ".repeat(65_535) + Run.input(GAME);
        Run tooLong = Run.of(" " + longest, "--seed", "42");

        assertThat(Run.of(longest, "--seed", "42")).isEqualTo(Run.expected(GAME));
        assertThat(tooLong.status()).isOne();
        assertThat(tooLong.errors()).containsExactly("[ERROR] 입력한 줄이 65,536자를 넘습니다.");
    }

    @Test
    void aLineThatIsTooLongIsNotReadToItsEnd() {
        ByteArrayInputStream tenMegabytes = new ByteArrayInputStream(new byte[10_000_000]);

        assertThat(Run.of(tenMegabytes, UTF_8).status()).isOne();
        assertThat(tenMegabytes.available()).isGreaterThan(9_000_000);
    }

    @Test
    void inputThatCannotBeReadIsAnError() throws IOException {
        InputStream closed = InputStream.nullInputStream();
        closed.close();
        Run run = Run.of(closed, UTF_8);

        assertThat(run.status()).isOne();
        assertThat(run.errors()).containsExactly("[ERROR] 입력을 읽을 수 없습니다.");
    }
}
