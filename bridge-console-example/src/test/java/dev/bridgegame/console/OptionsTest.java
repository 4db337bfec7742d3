package dev.bridgegame.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
    @ValueSource(
            strings = {
                "--seed x",
                "--lives 0",
                "--lives 2147483648",
                "--lang fr",
                "--seed",
                "--seed 1 --seed 2",
                "--fast",
                "@pom.xml"
            })
    void aBadOptionIsNamedAndPlaysNoGame(String line) {
        String[] args = line.split(" ");
        Run run = Run.of("", args);

        assertThat(run).returns(2, Run::status).returns("", Run::out);
        assertThat(run.err().lines().findFirst().orElseThrow())
                .startsWith("[ERROR] ")
                .contains(args[0]);
    }

    @Test
    void aBadOptionCannotForgeALine() {
        assertThat(Run.of("", "--x\n[INFO]\u001b").err()).contains("--x").doesNotContain("\n[INFO]", "\u001b");
    }

    @Test
    void withCheckpointsARetryGoesOnFromTheLastSafeSpace() {
        assertThat(Run.of("3\nU\nU\nR\nD\nD\n", "--seed", "42", "--checkpoints", "--lang", "en")
                        .out())
                .endsWith("[ O |   |   ]\n[   | O | O ]\n\nOutcome: success\nAttempts: 2\n");
    }
}
