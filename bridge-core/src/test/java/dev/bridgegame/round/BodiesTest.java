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
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class BodiesTest {
    private static final RoundRules RULES = RoundRules.atOnce(TWO_LIVES);
    private final Round round = started("UUUU", RULES, "a", "b");

    @Test
    void aStrikeBreaksAnUnsafePanelAndMovesNobody() {
        RoundResult struck = round.strike("a", 1, Lane.DOWN, T0);

        assertThat(told(struck)).containsExactly("BROKE a 1/0");
        assertThat(struck.round().choices("a")).isEqualTo(round.choices("a"));
        assertThat(round.strike("a", 0, Lane.UP, T0).round()).isSameAs(round);
    }

    @Test
    void nobodyWhoCannotFallCanTestTheGlass() {
        Round played = started("UUUU", RULES, "fallen", "lost", "quit", "won", "in");
        played = played.fall("fallen", T0).round();
        played = played.fall("lost", T0).round().retry("lost", T0).round();
        played = played.fall("lost", T0).round().quit("quit", T0).round();
        played = played.land("won", 3, Lane.UP, T0).round();

        for (String scout : List.of("fallen", "lost", "quit", "won", "stranger")) {
            for (Lane lane : List.of(Lane.UP, Lane.DOWN)) {
                assertThat(played.land(scout, 1, lane, T0)).isEqualTo(played.tick(T0));
                assertThat(played.land(scout, 1, lane, after(9999))).isEqualTo(played.tick(after(9999)));
            }
            assertThat(told(played.strike(scout, 1, Lane.DOWN, T0))).containsExactly("BROKE " + scout + " 1/0");
        }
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
    void aRoundWithAnIdleLimitHasNoBodiesAndSaysSoInTheHostsWords() {
        Round solo = lobby("U", RoundRules.solo(ONE_LIFE, Duration.ofSeconds(10)));
        Round alone = lobby("U", inTurns(ONE_LIFE, TurnOrder.QUEUE).withPlayers(1, 1));
        Round quitters = lobby("U", inTurns(ONE_LIFE, TurnOrder.QUEUE).withQuitOnTurnLimit());

        assertThatIllegalStateException()
                .isThrownBy(() -> told(solo.land("a", 0, Lane.UP, T0)))
                .withMessageContaining("idle limit")
                .withMessageNotContaining("turns");
        for (Round turns : List.of(alone, quitters)) {
            assertThatIllegalStateException()
                    .isThrownBy(() -> told(turns.fall("a", T0)))
                    .withMessageContaining("turns");
        }
    }

    @Test
    void aPanelThatIsNotOnTheBridgeIsNamedInEveryPhase() {
        Round over = round.cancel().round();

        assertRefused(() -> over.land("a", 4, Lane.UP, T0), "space", "4");
        assertRefused(() -> over.land("a", 0, Lane.of(2), T0), "lane", "2");
        assertRefused(() -> over.strike("a", 4, Lane.UP, T0), "space", "4");
        assertRefused(() -> over.reveal(-1, T0), "space", "-1");
    }
}
