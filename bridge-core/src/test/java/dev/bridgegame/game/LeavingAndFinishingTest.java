package dev.bridgegame.game;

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
    void aFinishedMatchStillRefusesABadValue() {
        BridgeMatch finished = START.finish();

        assertRefused(() -> finished.join(""), "player's id", "0");
        assertRefused(() -> finished.move("c", UP), "\"c\"", "joined");
        assertRefused(() -> finished.move("a", Lane.of(2)), "lane", "2");
        assertRefused(() -> finished.reveal(3), "space", "3");
    }
}
