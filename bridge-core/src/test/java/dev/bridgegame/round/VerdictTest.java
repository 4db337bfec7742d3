package dev.bridgegame.round;

import static dev.bridgegame.round.Rounds.ONE_LIFE;
import static dev.bridgegame.round.Rounds.T0;
import static dev.bridgegame.round.Rounds.TWO_LIVES;
import static dev.bridgegame.round.Rounds.after;
import static dev.bridgegame.round.Rounds.click;
import static dev.bridgegame.round.Rounds.inTurns;
import static dev.bridgegame.round.Rounds.lobby;
import static dev.bridgegame.round.Rounds.started;
import static dev.bridgegame.testing.Values.assertDistinctValues;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.BridgeMaker;
import dev.bridgegame.bridge.BridgeNumberGenerator;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.Mark;
import dev.bridgegame.turns.TurnOrder;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VerdictTest {
    @Test
    void theLastOneStandingMayHaveDoneNothingAndAQuitJustInTimeMakesAWinner() {
        Round round = started("U", RoundRules.atOnce(ONE_LIFE).withLastStanding(), "a", "idle");

        assertThat(click(round, "a", Lane.DOWN).round().winners()).containsExactly("idle");
        assertThat(round.quit("a", after(1799)).round().winners()).containsExactly("idle");
        assertThat(round.tick(after(1800)).round().winners()).isEmpty();
    }

    /** Each player takes lane 0 of a new space, and otherwise the lane that is left. */
    @Test
    void theSeatDecidesALastStandingWithOneLifeInARoundRobin() {
        RoundRules rules = inTurns(ONE_LIFE, TurnOrder.ROUND_ROBIN).withLastStanding();
        for (int seed = 0; seed < 20; seed++) {
            Bridge bridge = new BridgeMaker(BridgeNumberGenerator.seeded(seed)).makeBridge(18);
            Round round = Round.openAndStart("r1", bridge, rules, List.of("a", "b", "c", "d"), T0)
                    .round();
            while (round.current().isPresent()) {
                String player = round.current().get();
                Mark down = round.match()
                        .discovered()
                        .mark(round.match().game(player).position(), Lane.DOWN);
                round = click(round, player, down == Mark.UNSAFE ? Lane.UP : Lane.DOWN)
                        .round();
            }
            assertThat(round.winners()).contains("d");
        }
    }

    @Test
    void roundsResultsAndEventsAreValues() {
        RoundRules rules = inTurns(TWO_LIVES, TurnOrder.QUEUE);
        assertDistinctValues(() -> List.of(
                lobby("UD", rules),
                lobby("UU", rules),
                lobby("UD", rules.withShuffle(1)),
                lobby("UD", rules).cancel().round(),
                lobby("UD", rules, "a").leave("a", T0).round(),
                lobby("UD", rules, "a").leave("a", after(1)).round(),
                Round.open("r2", Bridge.parse("UD"), rules, T0),
                Round.open("r1", Bridge.parse("UD"), rules, after(1)),
                started("UD", rules, "a", "b")));
        Round round = started("UD", RoundRules.atOnce(TWO_LIVES), "a", "b");
        assertDistinctValues(() -> List.of(
                round.tick(T0),
                round.start(T0),
                round.reveal(0, T0),
                round.reveal(0, T0).round().tick(T0),
                round.reveal(1, T0),
                round.strike("x", 0, Lane.DOWN, T0),
                round.strike("y", 0, Lane.DOWN, T0)));
        assertDistinctValues(() -> Stream.of(
                        round.land("a", 0, Lane.DOWN, T0),
                        round.land("a", 1, Lane.UP, T0),
                        round.fall("a", T0),
                        round.fall("b", T0))
                .flatMap(result -> result.events().stream())
                .toList());
    }

    @Test
    void theListsCannotBeChanged() {
        RoundResult result = click(started("U", RoundRules.atOnce(ONE_LIFE), "a", "b"), "a", Lane.UP);

        assertThat(result.events()).isUnmodifiable();
        assertThat(result.round().winners()).isUnmodifiable();
        assertThat(result.round().stillIn()).isUnmodifiable();
        assertThat(result.round().choices("b")).isUnmodifiable();
    }
}
