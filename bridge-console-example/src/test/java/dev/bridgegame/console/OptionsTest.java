package dev.bridgegame.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {
    @Test
    void ignoreCaseAcceptsSmallLetters() {
        String game = "quit-after-fall-on-last-space";

        assertThat(Run.of(Run.input(game).toLowerCase(Locale.ROOT), "--ignore-case", "--seed=42", "--lang=KO"))
                .isEqualTo(Run.expected(game));
    }

    @Test
    void aSeedMayBeNegative() {
        assertThat(Run.of("3\nD\nU\nD\n", "--seed", "-9223372036854775808").out())
                .contains("게임 성공 여부: 성공");
    }

    @Test
    void helpListsEveryOptionAndPlaysNoGame() {
        Run run = Run.of("", "--help");

        assertThat(run.status()).isZero();
        assertThat(run.out())
                .startsWith("Usage: ")
                .contains(
                        "--seed",
                        "--lives",
                        "--lang",
                        "--ignore-case",
                        "--checkpoints",
                        "--assist",
                        "--help",
                        "--version");
        assertThat(Run.of("", "-h")).isEqualTo(run);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --seed x           | --seed must be a whole number from -9223372036854775808 to 9223372036854775807
            --lives 0          | --lives must be a whole number from 1 to 2147483647
            --lives 2147483648 | --lives must be a whole number from 1 to 2147483647
            --lang fr          | --lang must be ko or en
            --seed             | Missing required parameter for option '--seed' (N)
            --seed 1 --seed 2  | option '--seed' (N) should be specified only once
            --fast             | Unknown option: '--fast'
            @pom.xml           | Unmatched argument at index 0: '@pom.xml'
            """)
    void aBadOptionIsNamedAndPlaysNoGame(String args, String message) {
        assertThat(Run.of("", args.split(" ")))
                .isEqualTo(new Run(2, "", "[ERROR] " + message + "\nSee --help for the options.\n"));
    }

    @Test
    void aBadOptionCannotForgeALine() {
        assertThat(Run.of("", "--x\n[INFO]\u001b").err()).startsWith("[ERROR] Unknown option: '--x?[INFO]?'\n");
    }

    @Test
    void withCheckpointsARetryGoesOnFromTheLastSafeSpace() {
        assertThat(Run.of("3\nU\nU\nR\nD\nD\n", "--seed", "42", "--checkpoints", "--lang", "en")
                        .out())
                .endsWith("[ O |   |   ]\n[   | O | O ]\n\nOutcome: success\nAttempts: 2\n");
    }
}
