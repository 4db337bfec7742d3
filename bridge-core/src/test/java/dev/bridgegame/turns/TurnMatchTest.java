package dev.bridgegame.turns;

import static dev.bridgegame.bridge.Lane.DOWN;
import static dev.bridgegame.bridge.Lane.UP;
import static dev.bridgegame.testing.Refusals.assertRefused;
import static dev.bridgegame.testing.Values.assertDistinctValues;
import static dev.bridgegame.turns.TurnOrder.QUEUE;
import static dev.bridgegame.turns.TurnOrder.RELAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.Outcome;
import dev.bridgegame.game.Rules;
import dev.bridgegame.game.Status;
import dev.bridgegame.testing.Json;
import java.util.List;
import org.junit.jupiter.api.Test;

class TurnMatchTest {
    private static final BridgeMatch MATCH = matchOn("UDD");
    private static final TurnMatch START = TurnMatch.start(MATCH, QUEUE);

    private static BridgeMatch matchOn(String layout) {
        return BridgeMatch.start(Bridge.parse(layout), Rules.classic().withLives(2), List.of("a", "b", "c"));
    }

    private static TurnMatch play(TurnMatch start, Lane... lanes) {
        TurnMatch turns = start;
        for (Lane lane : lanes) {
            turns = turns.move(turns.turn(), turns.current().orElseThrow(), lane)
                    .turnMatch();
        }
        return turns;
    }

    @Test
    void aRelayCarriesOnTheLowestSafeLaneAndLeavesTheLastSpaceToThePlayer() {
        TurnMatch turns =
                TurnMatch.start(matchOn("OXX/XOO/OOO").reveal(0).reveal(1).reveal(2), RELAY);

        assertThat(turns.match().game("a").position()).isEqualTo(2);
        assertThat(turns.match().game("a").lastSafeLane()).hasValue(Lane.of(1));
        assertThat(turns.move(1, "a", UP).outcome()).isEqualTo(Outcome.CROSSED);
    }

    @Test
    void aMatchInPlayIsLinedUpWithoutThoseWhoAreOver() {
        TurnMatch turns =
                TurnMatch.start(MATCH.eliminate("a").fall("b").match().fall("c").match(), QUEUE);

        assertThat(turns.line()).containsExactly("b", "c").isUnmodifiable();
        assertThat(turns.match().game("b").status()).isEqualTo(Status.PLAYING);
        assertThat(turns.match().game("c").status()).isEqualTo(Status.FALLEN);
    }

    @Test
    void aTokenFromTheFutureOrAnyStrangerIsIgnored() {
        assertThat(List.of(
                        START.move(2, "a", UP).turnMatch(),
                        START.timeOut(0).turnMatch(),
                        START.move(1, "", UP).turnMatch(),
                        START.pass(1, "x".repeat(257))))
                .allSatisfy(turns -> assertThat(turns).isSameAs(START));
    }

    @Test
    void aPushedPlayerGoesToTheBackEvenIfTheChangeRetriesThem() {
        assertThat(START.update(match -> match.fall("a").match().retry("a")).line())
                .containsExactly("b", "c", "a");
    }

    @Test
    void oneWhoIsRemovedAndJoinsInOneChangeIsANewcomer() {
        TurnMatch cFirst = play(START.pass(1, "a").pass(2, "b"), UP);
        TurnMatch cLost = cFirst.update(match -> match.eliminate("c"));

        assertThat(START.update(match -> match.remove("a").join("a")).line()).containsExactly("b", "c", "a");
        assertThat(cFirst.update(match -> match.remove("c").join("c")).line()).containsExactly("a", "b", "c");
        assertThat(cLost.update(match ->
                                match.remove("c").join("c").land("c", 1, DOWN).match())
                        .line())
                .containsExactly("a", "b", "c");
    }

    @Test
    void aChangeThatEndsWhereItBeganReturnsTheSameInstance() {
        assertThat(START.update(match -> match.join("d").remove("d"))).isSameAs(START);
        assertThat(START.update(match -> match.remove("c").join("c"))).isSameAs(START);
        assertThat(START.update(match -> BridgeMatch.restore(match.save()))).isSameAs(START);
    }

    @Test
    void notEvenAnEarlierMatchReopensAFinishedOne() {
        TurnMatch finished = START.update(BridgeMatch::finish);

        assertThat(finished.current()).isEmpty();
        assertThat(finished.line()).containsExactly("a", "b", "c");
        assertThat(finished.update(match -> MATCH)).isSameAs(finished);
    }

    @Test
    void aBadValueIsRefusedEvenWhereTheEventWouldBeIgnored() {
        TurnMatch finished = START.update(BridgeMatch::finish);
        String message = "the bridge and the rules";

        assertRefused(() -> finished.move(9, "stranger", Lane.of(2)), "lane", "2");
        assertRefused(() -> finished.update(match -> matchOn("UDU")), message);
        assertRefused(
                () -> START.update(match -> BridgeMatch.start(match.bridge(), Rules.classic(), List.of())), message);
        assertThatNullPointerException().isThrownBy(() -> finished.update(match -> null));
    }

    @Test
    void matchesAndResultsAreValues() {
        assertDistinctValues(() -> List.of(
                TurnMatch.start(MATCH, QUEUE),
                TurnMatch.start(MATCH, RELAY),
                TurnMatch.start(MATCH.reveal(2), QUEUE),
                START.pass(1, "a").pass(2, "b").pass(3, "c"),
                START.pass(1, "a").update(match -> match.join("d")),
                START.update(match -> match.join("d")).pass(1, "a")));
        assertDistinctValues(() -> List.of(
                START.timeOut(1),
                START.move(1, "a", DOWN),
                START.timeOut(1).turnMatch().timeOut(1)));
    }

    @Test
    void neitherTheTextNorTheHashNorTheFieldsGiveTheAnswerAway() {
        TurnResult result = START.move(1, "a", UP);
        TurnResult twin = TurnMatch.start(matchOn("UUU"), QUEUE).move(1, "a", UP);

        assertThat(result).hasSameHashCodeAs(twin).hasToString(twin.toString());
        assertThat(Json.FIELD_COPIER.toJson(result))
                .isEqualTo(Json.FIELD_COPIER.toJson(twin))
                .contains("QUEUE");
    }
}
