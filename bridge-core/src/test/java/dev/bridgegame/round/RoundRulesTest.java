package dev.bridgegame.round;

import static dev.bridgegame.round.Rounds.ONE_LIFE;
import static dev.bridgegame.round.Rounds.TWO_LIVES;
import static dev.bridgegame.round.Rounds.inTurns;
import static dev.bridgegame.testing.Refusals.assertRefused;
import static dev.bridgegame.testing.Values.assertDistinctValues;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.bridgegame.game.Rules;
import dev.bridgegame.turns.TurnOrder;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoundRulesTest {
    private static final RoundRules RULES = RoundRules.atOnce(ONE_LIFE);

    @Test
    void theDefaultsAreThese() {
        assertThat(RULES.withPlayers(2, 100)
                        .withLobbyLimit(Duration.ofMinutes(2))
                        .withTimeLimit(Duration.ofMinutes(30))
                        .withWinRule(WinRule.EACH_ACROSS))
                .isEqualTo(RULES);
        assertThat(RoundRules.solo(ONE_LIFE)).isEqualTo(RULES.withPlayers(1, 1));
    }

    @ParameterizedTest
    @CsvSource({"PT10S, PT30M", "PT30S, PT30M", "PT31S, PT31M", "P1D, P60D", "P7D, P366D", "P366D, P366D"})
    void turnsHaveATimeLimitOnlyWithEndlessLivesAndItHoldsSixtyTurns(Duration turn, Duration time) {
        assertThat(RoundRules.inTurns(Rules.classic(), TurnOrder.QUEUE, turn).timeLimit())
                .contains(time);
        assertThat(RoundRules.inTurns(ONE_LIFE, TurnOrder.QUEUE, turn).timeLimit())
                .isEmpty();
    }

    @Test
    void anIdleLimitIsATurnLimitThatIsAQuit() {
        assertThat(RoundRules.solo(ONE_LIFE, Duration.ofSeconds(10)))
                .isEqualTo(inTurns(ONE_LIFE, TurnOrder.QUEUE).withPlayers(1, 1).withQuitOnTurnLimit());
        assertThatIllegalStateException()
                .isThrownBy(RoundRules.solo(ONE_LIFE)::withQuitOnTurnLimit)
                .withMessageContaining("solo(rules, idleLimit)");
    }

    @Test
    void eachSettingKeepsTheOthers() {
        RoundRules rules = inTurns(ONE_LIFE, TurnOrder.RELAY)
                .withCountdown(Duration.ofSeconds(5))
                .withQuitOnTurnLimit()
                .withMaxSkip(0)
                .withShuffle()
                .withLastStanding()
                .withWinRule(WinRule.FIRST_ACROSS)
                .withLobbyLimit(Duration.ofDays(366))
                .withPlayers(1000, 1000);

        assertThat(rules.turnOrder()).contains(TurnOrder.RELAY);
        assertThat(rules.countdown()).contains(Duration.ofSeconds(5));
        assertThat(rules.hasQuitOnTurnLimit()).isTrue();
        assertThat(rules.maxSkip()).hasValue(0);
        assertThat(rules.hasShuffle()).isTrue();
        assertThat(rules.hasLastStanding()).isTrue();
        assertThat(rules.winRule()).isEqualTo(WinRule.FIRST_ACROSS);
        assertThat(rules.lobbyLimit()).isEqualTo(Duration.ofDays(366));
        assertThat(List.of(rules.fewestPlayers(), rules.mostPlayers())).containsOnly(1000);
    }

    @Test
    void aLimitIsCutToWholeMilliseconds() {
        assertThat(RULES.withTimeLimit(Duration.ofNanos(1_999_999)))
                .isEqualTo(RULES.withTimeLimit(Duration.ofMillis(1)));
    }

    @Test
    void aBadSettingIsNamed() {
        assertRefused(() -> RULES.withPlayers(0, 2), "fewest players", "0");
        assertRefused(() -> RULES.withPlayers(3, 2), "most players", "2");
        assertRefused(() -> RULES.withPlayers(3, 1001), "most players", "1001");
        assertRefused(() -> RULES.withMaxSkip(-1), "most spaces skipped", "-1");
        assertRefused(() -> RULES.withCountdown(Duration.ZERO), "countdown", "PT0S");
        assertRefused(() -> RoundRules.solo(ONE_LIFE, Duration.ZERO), "idle limit", "PT0S");
        assertRefused(() -> RULES.withLobbyLimit(Duration.ofNanos(999_999)), "lobby limit");
        assertRefused(() -> RULES.withTimeLimit(Duration.ofDays(366).plusMillis(1)), "time limit");
        assertRefused(
                () -> RoundRules.inTurns(ONE_LIFE, TurnOrder.QUEUE, Duration.ofSeconds(Long.MAX_VALUE)), "turn limit");
    }

    @Test
    void rulesAreValues() {
        assertDistinctValues(() -> List.of(
                RULES,
                RoundRules.atOnce(TWO_LIVES),
                inTurns(ONE_LIFE, TurnOrder.QUEUE),
                inTurns(ONE_LIFE, TurnOrder.RELAY),
                RoundRules.inTurns(ONE_LIFE, TurnOrder.RELAY, Duration.ofDays(1)),
                inTurns(ONE_LIFE, TurnOrder.RELAY).withQuitOnTurnLimit(),
                RULES.withCountdown(Duration.ofDays(1)),
                RULES.withPlayers(1, 100),
                RULES.withPlayers(2, 99),
                RULES.withLobbyLimit(Duration.ofDays(1)),
                RULES.withTimeLimit(Duration.ofDays(1)),
                RULES.withWinRule(WinRule.ALL_STILL_IN),
                RULES.withLastStanding(),
                RULES.withShuffle(),
                RULES.withMaxSkip(0)));
    }
}
