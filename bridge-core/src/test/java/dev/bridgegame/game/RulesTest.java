package dev.bridgegame.game;

import static dev.bridgegame.testing.Refusals.assertRefused;
import static dev.bridgegame.testing.Values.assertDistinctValues;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class RulesTest {
    @Test
    void classicRulesHaveEndlessLivesAndBeginAgainAtTheStart() {
        assertThat(Rules.classic().lives()).isEmpty();
        assertThat(Rules.classic().respawn()).isEqualTo(Respawn.START);
    }

    @Test
    void changingOneRuleKeepsTheOther() {
        Rules rules = Rules.classic().withLives(3).withRespawn(Respawn.LAST_SAFE);

        assertThat(rules)
                .isEqualTo(Rules.classic().withRespawn(Respawn.LAST_SAFE).withLives(3));
        assertThat(rules.lives()).hasValue(3);
        assertThat(rules.respawn()).isEqualTo(Respawn.LAST_SAFE);
    }

    @Test
    void aPlayerHasAtLeastOneLife() {
        assertRefused(() -> Rules.classic().withLives(0), "lives", "0");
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
