package dev.bridgegame.console;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssistTest {
    @Test
    void eachQuestionForAMoveHasWhatIsKnownTheLivesAndTheChance() {
        Run run = Run.of("3\nU\nU\nR\nx\n", "--seed", "42", "--assist", "--lives", "2", "--lang", "en");

        assertThat(run.out().lines().filter(line -> line.startsWith("Chance")))
                .containsExactly(
                        "Chance to cross: 50.0%",
                        "Chance to cross: 75.0%", "Chance to cross: 50.0%", "Chance to cross: 50.0%");
        assertThat(run.out()).contains("""
                Do you want to try again? (retry: R, quit: Q)
                Discovered so far
                [ O | X |   ]
                [   |   |   ]
                Lives left: 1
                Chance to cross: 50.0%
                Choose a panel to step on. (up: U, down: D)
                """);
    }

    @ParameterizedTest
    @CsvSource({"20, 1, <0.1%", "10, 1, 0.1%", "10, 10, 99.9%", "20, 20, >99.9%", "20, 21, 100.0%"})
    void noChanceLooksImpossibleOrCertainUnlessItIs(int length, String lives, String shown) {
        assertThat(Run.of(length + "\n", "--assist", "--lives", lives, "--lang", "en")
                        .out())
                .contains("Chance to cross: " + shown + "\n");
    }

    @Test
    void withEndlessLivesTheChanceIsThatOfNoFurtherFall() {
        assertThat(Run.of("3\n", "--assist").out()).contains("""
                지금까지 알아낸 칸
                [   |   |   ]
                [   |   |   ]
                남은 목숨: 무제한
                더 떨어지지 않고 건널 확률: 12.5%
                """);
        assertThat(Run.of("4\n", "--assist", "--lang", "en").out())
                .contains("Lives left: endless\nChance to cross with no further fall: 6.3%\n");
    }
}
