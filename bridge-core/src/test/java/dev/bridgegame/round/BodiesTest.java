package dev.bridgegame.round;

import static dev.bridgegame.round.Rounds.ONE_LIFE;
import static dev.bridgegame.round.Rounds.T0;
import static dev.bridgegame.round.Rounds.TWO_LIVES;
import static dev.bridgegame.round.Rounds.after;
import static dev.bridgegame.round.Rounds.inTurns;
import static dev.bridgegame.round.Rounds.lobby;
import static dev.bridgegame.round.Rounds.started;
import static dev.bridgegame.round.Rounds.told;
import static dev.bridgegame.testing.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.turns.TurnOrder;
import java.util.List;
import org.junit.jupiter.api.Test;

class BodiesTest {
    private static final RoundRules RULES = RoundRules.atOnce(TWO_LIVES);
    private final Round round = started("UUUU", RULES, "a", "b");

    @Test
    void aPlayerWhoDisconnectsAndReturnsStandsWhereTheyStood() {
        Round away = Round.restore(round.land("a", 2, Lane.UP, T0).round().save());
        Round back = away.join("a", after(60)).round();

        assertThat(back.match().game("a").position()).isEqualTo(3);
        assertThat(back.match().game("a").lastSafeLane()).contains(Lane.UP);
    }

    @Test
    void aWinnerWhoLeavesAndReturnsHasStillWon() {
        Round won = round.land("a", 3, Lane.UP, T0).round();

        assertThat(won.quit("a", T0).refusal()).contains(Refusal.SETTLED);
        assertThat(List.of(
                        won.quit("a", T0),
                        won.leave("a", T0),
                        won.join("a", T0),
                        won.fall("a", T0),
                        won.tick(after(1800))))
                .allSatisfy(result -> assertThat(result.round().verdict("a")).contains(Verdict.WON));
    }

    @Test
    void glassBreaksUnderAnyoneAndOnlyOnce() {
        RoundResult broken = round.land("stranger", 1, Lane.DOWN, T0);

        assertThat(told(broken)).containsExactly("BROKE stranger 1/0");
        assertThat(told(broken.round().land("a", 1, Lane.DOWN, T0))).containsExactly("FELL a 1/0");
        assertThat(round.land("stranger", 1, Lane.UP, T0).changed()).isFalse();
    }

    @Test
    void aStrikeBreaksAnUnsafePanelAndMovesNobody() {
        RoundResult struck = round.strike("a", 1, Lane.DOWN, T0);

        assertThat(told(struck)).containsExactly("BROKE a 1/0");
        assertThat(struck.round().choices("a")).isEqualTo(round.choices("a"));
        assertThat(round.strike("a", 0, Lane.UP, T0).round()).isSameAs(round);
    }

    @Test
    void aJumpThatIsTooLongIsAFallAndMarksNothing() {
        Round strict = started("UUUU", RULES.withMaxSkip(1), "a", "b");

        assertThat(told(strict.land("a", 1, Lane.UP, T0))).containsExactly("ADVANCED a 1/1");
        assertThat(told(strict.land("a", 2, Lane.UP, T0))).containsExactly("FELL a");
        assertThat(strict.land("a", 2, Lane.UP, T0).round().match().discovered().markedLength())
                .isZero();
    }

    @Test
    void oldReportsOfAFallCostNoSecondLife() {
        Round fallen = round.land("a", 0, Lane.DOWN, T0).round();

        assertThat(fallen.fall("a", T0).changed()).isFalse();
        assertThat(fallen.land("a", 0, Lane.DOWN, T0).changed()).isFalse();
        assertThat(told(fallen.retry("a", T0).round().fall("a", T0))).containsExactly("FELL a", "LOST a");
    }

    @Test
    void aRoundWithTurnsHasNoBodies() {
        Round turns = lobby("U", inTurns(ONE_LIFE, TurnOrder.QUEUE));

        assertThatIllegalStateException().isThrownBy(() -> told(turns.land("a", 0, Lane.UP, T0)));
        assertThatIllegalStateException().isThrownBy(() -> told(turns.strike("a", 0, Lane.UP, T0)));
        assertThatIllegalStateException().isThrownBy(() -> told(turns.fall("a", T0)));
        assertThatIllegalStateException()
                .isThrownBy(() -> told(turns.retry("a", T0)))
                .withMessageContaining("turns");
    }

    @Test
    void aPanelThatIsNotOnTheBridgeIsNamedInEveryPhase() {
        Round over = round.cancel().round();

        assertRefused(() -> over.land("a", 4, Lane.UP, T0), "space must be from 0 to 3, but was 4");
        assertRefused(() -> over.land("a", 0, Lane.of(2), T0), "lane must be from 0 to 1, but was 2");
        assertRefused(() -> over.strike("a", 4, Lane.UP, T0), "space must be from 0 to 3, but was 4");
        assertRefused(() -> over.reveal(-1, T0), "space must be from 0 to 3, but was -1");
    }
}
