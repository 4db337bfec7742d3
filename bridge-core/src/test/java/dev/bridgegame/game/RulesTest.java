package dev.bridgegame.game;

import static dev.bridgegame.testing.Values.assertDistinctValues;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;

class RulesTest {
    @Test
    void classicRulesHaveEndlessLivesAndBeginAgainAtTheStart() {
        assertThat(Rules.classic().lives()).isEmpty();
        assertThat(Rules.classic().respawn()).isEqualTo(Respawn.START);
        assertThat(Rules.classic()).hasToString("Rules[lives=endless, respawn=START]");
    }

    @Test
    void changingOneRuleKeepsTheOther() {
        assertThat(Rules.classic().withLives(3).withRespawn(Respawn.LAST_SAFE))
                .isEqualTo(Rules.classic().withRespawn(Respawn.LAST_SAFE).withLives(3))
                .hasToString("Rules[lives=3, respawn=LAST_SAFE]");
    }

    @Test
    void aPlayerHasAtLeastOneLife() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rules.classic().withLives(0))
                .withMessage("lives must be at least 1, but was 0");
    }

    @Test
    void rulesAreValues() {
        assertDistinctValues(() -> List.of(
                Rules.classic(),
                Rules.classic().withLives(1),
                Rules.classic().withLives(2),
                Rules.classic().withRespawn(Respawn.LAST_SAFE)));
    }
}
