package dev.bridgegame.game;

import static dev.bridgegame.bridge.Lane.DOWN;
import static dev.bridgegame.bridge.Lane.UP;
import static dev.bridgegame.testing.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LeavingAndFinishingTest {
    private static final BridgeMatch START =
            BridgeMatch.start(Bridge.parse("UDD"), Rules.classic().withLives(2), List.of("a", "b"));

    @Test
    void anyTextMayBeAskedAboutOrRemoved() {
        assertThat(START.has("a")).isTrue();
        assertThat(List.of("A", "", "x".repeat(257)))
                .noneMatch(START::has)
                .allSatisfy(stranger -> assertThat(START.remove(stranger)).isSameAs(START));
    }

    @Test
    void aRemovedWinnerIsForgottenButTheirDiscoveryStays() {
        BridgeMatch left = START.land("a", 2, DOWN).match().remove("a");

        assertThat(left.players()).containsExactly("b");
        assertThat(left.winners()).isEmpty();
        assertThat(left.discovered().mark(2, DOWN)).isEqualTo(Mark.SAFE);
        assertThat(left.join("a").land("a", 2, DOWN).outcome()).isEqualTo(Outcome.CROSSED);
    }

    @Test
    void oneWhoJoinsAgainAfterARemovalIsANewPlayer() {
        BridgeMatch back = START.fall("a").match().remove("a").join("a");

        assertThat(back.players()).containsExactly("b", "a");
        assertThat(back.game("a").livesLeft()).hasValue(2);
    }

    @Test
    void aRemovalFreesASeatOfAFullMatchAndMovesNobodysGame() {
        List<String> ids = IntStream.range(0, 1000).mapToObj(Integer::toString).toList();
        BridgeMatch full = BridgeMatch.start(START.bridge(), START.rules(), ids)
                .eliminate("32")
                .eliminate("999");

        BridgeMatch swapped = full.remove("5").join("new");

        assertThat(swapped.players()).hasSize(1000).endsWith("999", "new");
        assertThat(swapped.active()).hasSize(998).doesNotContain("5", "32", "999");
        assertThat(full.finish().join("late").has("late")).isFalse();
    }

    @Test
    void finishingChangesNoStatus() {
        BridgeMatch finished =
                START.land("a", 2, DOWN).match().fall("b").match().finish();

        assertThat(finished.winners()).containsExactly("a");
        assertThat(finished.active()).containsExactly("b");
        assertThat(finished.game("b").status()).isEqualTo(Status.FALLEN);
        assertThat(finished.toString()).endsWith("respawn=START], finished]");
    }

    @Test
    void aFinishedMatchStillRefusesABadValue() {
        BridgeMatch finished = START.finish();

        assertRefused(() -> finished.join(""), "the length of a player's id must be from 1 to 256, but was 0");
        assertRefused(() -> finished.move("c", UP), "the player must be in the match, but \"c\" has not joined");
        assertRefused(() -> finished.move("a", Lane.of(2)), "lane must be from 0 to 1, but was 2");
        assertRefused(() -> finished.reveal(3), "space must be from 0 to 2, but was 3");
    }
}
