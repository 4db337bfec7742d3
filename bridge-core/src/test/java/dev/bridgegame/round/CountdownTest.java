package dev.bridgegame.round;

import static dev.bridgegame.round.Rounds.ONE_LIFE;
import static dev.bridgegame.round.Rounds.after;
import static dev.bridgegame.round.Rounds.lobby;
import static dev.bridgegame.round.Rounds.told;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

/** The lobby limit is 120 seconds, and the countdown 30. */
class CountdownTest {
    private static final RoundRules RULES = RoundRules.atOnce(ONE_LIFE).withCountdown(Duration.ofSeconds(30));

    private final Round counting = lobby("UD", RULES, "a").join("b", after(100)).round();

    @Test
    void aCountdownRunsItsWholeLengthEvenPastTheLobbyLimit() {
        assertThat(counting.deadline()).contains(after(130));
        assertThat(counting.tick(after(129)).changed()).isFalse();
        assertThat(told(counting.tick(after(130)))).containsExactly("STARTED a", "STARTED b");
    }

    @Test
    void comingAndGoingMovesNothingWhileThereAreEnough() {
        Round round =
                counting.join("c", after(110)).round().leave("a", after(125)).round();

        assertThat(Round.restore(round.save()).deadline()).contains(after(130));
    }

    @Test
    void leavingAndJoiningCannotKeepALobbyAlive() {
        RoundResult left = counting.leave("b", after(120));

        assertThat(told(left)).containsExactly("RELEASED b", "RELEASED a");
        assertThat(left.refusal()).isEmpty();
        assertThat(left.round().join("b", after(120)).refusal()).contains(Refusal.OVER);
    }

    @Test
    void aCountdownThatWouldPassTheYear9999EndsWithIt() {
        Instant last = Instant.parse("9999-12-31T23:59:59.999Z");
        Round round = Round.open("r1", Bridge.parse("U"), RULES.withPlayers(1, 2), last.minusMillis(1))
                .join("a", Instant.EPOCH)
                .round();

        assertThat(Round.restore(round.save()).deadline()).contains(last);
    }
}
