package dev.bridgegame.round;

import static dev.bridgegame.round.Rounds.T0;
import static dev.bridgegame.round.Rounds.TWO_LIVES;
import static dev.bridgegame.round.Rounds.after;
import static dev.bridgegame.round.Rounds.started;
import static dev.bridgegame.testing.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.turns.TurnOrder;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class OutageTest {
    private static final RoundRules RULES = RoundRules.inTurns(TWO_LIVES, TurnOrder.QUEUE, Duration.ofSeconds(20))
            .withTimeLimit(Duration.ofSeconds(100));

    private final Round round = started("UD", RULES, "a", "b");

    @Test
    void anOutageOfNoLengthOnlyAppliesWhatHadPassedAndOneAfterTheEndDoesNothing() {
        Round over = round.cancel().round();

        assertThat(round.postpone(after(5), after(5)).round()).isSameAs(round);
        assertThat(round.postpone(after(20), after(20))).isEqualTo(round.tick(after(20)));
        assertThat(over.postpone(after(5), after(27)).round()).isSameAs(over);
    }

    @Test
    void anOutageToTheEndOfTimeCanBeSavedAndRepeated() {
        Instant last = Instant.parse("9999-12-31T23:59:59.999Z");
        Round postponed = Round.restore(round.postpone(T0, last).round().save());

        assertThat(postponed.deadline()).contains(last);
        assertThat(postponed.postpone(T0, last).round()).isSameAs(postponed);
        RoundPlay.assertEndsAndSettlesEveryone(postponed);
    }

    @Test
    void aBadOutageIsNamedInEveryPhase() {
        Round over = round.cancel().round();

        assertRefused(() -> over.postpone(after(5), after(3)), "before from", "2000 ms");
        assertRefused(() -> over.postpone(Instant.ofEpochSecond(-1), T0), "from must", "-1");
        assertRefused(() -> over.postpone(T0, Instant.ofEpochSecond(253_402_300_800L)), "to must", "253402300800");
    }
}
