package dev.bridgegame.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameTest {
    @ParameterizedTest
    @ValueSource(strings = {"win-after-retry", "quit-after-fall-on-last-space"})
    void aRecordedGameIsPlayedLetterForLetter(String game) {
        assertThat(Run.of(Run.input(game), "--seed", "42")).isEqualTo(Run.expected(game));
    }

    @Test
    void theLastFallGoesStraightToTheResult() {
        assertThat(Run.of("3\nD\nR\nD\n", "--seed", "42", "--lives", "2", "--lang", "en"))
                .isEqualTo(new Run(0, """
                        Welcome to the bridge-crossing game.

                        Enter the length of the bridge.

                        Choose a panel to step on. (up: U, down: D)
                        [   ]
                        [ X ]

                        Lives left: 1
                        Do you want to try again? (retry: R, quit: Q)
                        Choose a panel to step on. (up: U, down: D)
                        [   ]
                        [ X ]

                        Final result
                        [   ]
                        [ X ]

                        Outcome: failure
                        Attempts: 2
                        """, ""));
    }

    @Test
    void theLivesAreToldOnceAfterEachFallThatLeavesAny() {
        Run run = Run.of("3\nD\nx\nR\nU\nU\nR\nD\n", "--seed", "42", "--lives", "3");

        assertThat(run.out().lines().filter(line -> line.contains("목숨"))).containsExactly("남은 목숨: 2", "남은 목숨: 1");
        assertThat(run.status()).isZero();
    }

    @Test
    void withNoSeedTheBridgeChangesFromGameToGame() {
        Stream<Run> games =
                Stream.generate(() -> Run.of("20\n" + "U\n".repeat(20) + "Q\n")).limit(100);

        assertThat(games.distinct()).hasSizeGreaterThan(1).allMatch(game -> game.status() == 0);
    }

    @Test
    void inputAfterTheGameIsLeftAlone() {
        assertThat(Run.of(Run.input("win-after-retry") + "x".repeat(100_000), "--seed", "42"))
                .isEqualTo(Run.expected("win-after-retry"));
    }
}
