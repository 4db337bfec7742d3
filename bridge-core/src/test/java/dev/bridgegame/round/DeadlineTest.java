package dev.bridgegame.round;

import static dev.bridgegame.round.Rounds.ONE_LIFE;
import static dev.bridgegame.round.Rounds.T0;
import static dev.bridgegame.round.Rounds.TWO_LIVES;
import static dev.bridgegame.round.Rounds.after;
import static dev.bridgegame.round.Rounds.click;
import static dev.bridgegame.round.Rounds.inTurns;
import static dev.bridgegame.round.Rounds.lobby;
import static dev.bridgegame.round.Rounds.started;
import static dev.bridgegame.round.Rounds.told;
import static dev.bridgegame.testing.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.Rules;
import dev.bridgegame.turns.TurnOrder;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeadlineTest {
    private static final RoundRules TURNS = inTurns(TWO_LIVES, TurnOrder.QUEUE);

    @Test
    void aStrangersClicksMoveNoDeadline() {
        Round round = started("UD", TURNS, "a", "b");
        for (int click = 0; click < 50; click++) {
            assertThat(round.move("stranger", round.choices("a").get(0), T0.plusMillis(click))
                            .round())
                    .isSameAs(round);
        }

        assertThat(round.deadline()).contains(after(10));
    }

    @Test
    void aLateClickIsLateThoughNoTimerRang() {
        Round round = started("UD", TURNS, "a", "b");
        RoundResult late = round.move("a", round.choices("a").get(1), after(10));

        assertThat(late.refusal()).contains(Refusal.NOT_YOUR_TURN);
        assertThat(told(late)).containsExactly("TIMED_OUT a", "FELL a", "TURN b");
    }

    @Test
    void aLateTimerCostsOneTurnAndTheNextGetsItsWholeTime() {
        RoundResult result = started("UD", TURNS, "a", "b").tick(after(3600));

        assertThat(told(result)).containsExactly("TIMED_OUT a", "FELL a", "TURN b");
        assertThat(result.round().deadline()).contains(after(3610));
    }

    @Test
    void deadlinesApplyInOrderAndTheTimeLimitFirstInATie() {
        Round tie = started("UD", TURNS.withTimeLimit(Duration.ofSeconds(10)), "a", "b");
        Round turnFirst = started("UD", TURNS.withTimeLimit(Duration.ofSeconds(11)), "a", "b");

        assertThat(told(tie.tick(after(99)))).containsExactly("LOST a", "LOST b");
        assertThat(told(turnFirst.tick(after(99))))
                .containsExactly("TIMED_OUT a", "FELL a", "TURN b", "LOST a", "LOST b");
    }

    @Test
    void oneLateTickCanEndInTimeUpWhereTimelyOnesHaveAWinner() {
        RoundRules rules = inTurns(ONE_LIFE, TurnOrder.QUEUE).withLastStanding().withTimeLimit(Duration.ofSeconds(25));
        Round round = started("UD", rules, "a", "b", "c");

        assertThat(round.tick(after(10)).round().tick(after(20)).round().winners())
                .containsExactly("c");
        assertThat(round.tick(after(25)).round().phase()).isEqualTo(Phase.TIME_UP);
    }

    @Test
    void aHintThatCarriesARelaysPlayerBeginsANewTurn() {
        RoundResult hint =
                started("UD", inTurns(ONE_LIFE, TurnOrder.RELAY), "a", "b").reveal(0, after(4));

        assertThat(told(hint)).containsExactly("TURN a");
        assertThat(hint.round().deadline()).contains(after(14));
    }

    @Test
    void eachStepRenewsAnIdleLimit() {
        Round round = lobby("UUU", RoundRules.solo(ONE_LIFE, Duration.ofMinutes(10)), "a");
        round = round.move("a", round.choices("a").get(1), after(599)).round();

        assertThat(told(round.move("a", round.choices("a").get(1), after(601))))
                .containsExactly("ADVANCED a 1/1", "TURN a");
    }

    @Test
    void whoeverWalksAwayFromATowerHasQuitWithTheirFloorAndTheirLife() {
        Round round = lobby("UU", RoundRules.solo(ONE_LIFE, Duration.ofMinutes(10)), "a");
        RoundResult result = click(round, "a", Lane.UP).round().tick(after(600));

        assertThat(told(result)).containsExactly("TIMED_OUT a", "QUIT a");
        assertThat(result.round().verdict("a")).contains(Verdict.QUIT);
        assertThat(result.round().match().game("a").position()).isOne();
        assertThat(result.round().match().game("a").livesLeft()).hasValue(1);
    }

    @Test
    void anIdleLimitIsBeatenOnlyByATimeLimitThatTheHostGave() {
        RoundRules endlessLives = RoundRules.solo(Rules.classic(), Duration.ofHours(1));
        Round round = Round.restore(lobby("UU", endlessLives, "a").save());

        assertThat(round.endsAt()).isEmpty();
        assertThat(told(round.tick(after(3600)))).containsExactly("TIMED_OUT a", "QUIT a");
        assertThat(told(lobby("UU", endlessLives.withTimeLimit(Duration.ofMinutes(30)), "a")
                        .tick(after(3600))))
                .containsExactly("LOST a");
    }

    @Test
    void aClockThatWasOnceFarAheadStopsTheTimersUntilThen() {
        Round round = started("UD", TURNS, "a", "b").tick(after(86_400)).round();

        assertThat(round.tick(after(86_399)).changed()).isFalse();
    }

    @Test
    void aClockThatIsBehindCountsAsTheLastChange() {
        Round round = lobby("UD", TURNS, "a").join("b", after(60)).round();

        assertThat(round.start(after(5)).round().deadline()).contains(after(70));
    }

    @Test
    void cancelReleasesThoseWhomATickWouldMakeLose() {
        Round round = started("U", RoundRules.atOnce(ONE_LIFE), "a", "b");
        RoundResult result = click(round, "a", Lane.UP).round().cancel();

        assertThat(told(result)).containsExactly("RELEASED b");
        assertThat(result.round().winners()).containsExactly("a");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1970-01-01T00:00:00Z", "9999-12-31T23:59:55Z", "9999-12-31T23:59:59.999999999Z"})
    void aRoundEndsEvenAtTheEdgesOfTime(Instant now) {
        Round round = Round.open("r1", Bridge.parse("U"), TURNS.withPlayers(1, 1), now)
                .join("a", now)
                .round();

        RoundPlay.assertEndsAndSettlesEveryone(Round.restore(round.save()));
    }

    @Test
    void aTimeOutOfRangeIsNamedInEveryPhase() {
        assertRefused(
                () -> Round.open("r1", Bridge.parse("U"), TURNS, Instant.EPOCH.minusNanos(1)),
                "now must be in the years 1970 to 9999, but was -1 seconds from 1970");
        assertRefused(
                () -> lobby("U", TURNS).cancel().round().tick(Instant.parse("+10000-01-01T00:00:00Z")),
                "now must be in the years 1970 to 9999, but was 253402300800 seconds from 1970");
    }
}
