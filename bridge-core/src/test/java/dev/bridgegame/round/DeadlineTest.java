package dev.bridgegame.round;

import static dev.bridgegame.round.Rounds.ONE_LIFE;
import static dev.bridgegame.round.Rounds.TWO_LIVES;
import static dev.bridgegame.round.Rounds.after;
import static dev.bridgegame.round.Rounds.inTurns;
import static dev.bridgegame.round.Rounds.lobby;
import static dev.bridgegame.round.Rounds.started;
import static dev.bridgegame.round.Rounds.told;
import static dev.bridgegame.testing.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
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
    void anIdleLimitIsBeatenOnlyByATimeLimitThatTheHostGave() {
        RoundRules endlessLives = RoundRules.solo(Rules.classic(), Duration.ofHours(1));
        Round round = Round.restore(lobby("UU", endlessLives, "a").save());

        assertThat(round.endsAt()).isEmpty();
        assertThat(told(round.tick(after(3600)))).containsExactly("TIMED_OUT a", "QUIT a");
        assertThat(told(lobby("UU", endlessLives.withTimeLimit(Duration.ofMinutes(30)), "a")
                        .tick(after(3600))))
                .containsExactly("LOST a");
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
        assertRefused(() -> Round.open("r1", Bridge.parse("U"), TURNS, Instant.EPOCH.minusNanos(1)), "now", "-1");
        assertRefused(
                () -> lobby("U", TURNS).cancel().round().tick(Instant.parse("+10000-01-01T00:00:00Z")),
                "now",
                "253402300800");
    }
}
