package dev.bridgegame.recipes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.odds.Fraction;
import dev.bridgegame.turns.TurnMatch;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShowTest {
    private final Show show = new Show(Bridge.parse("UD".repeat(9)), List.of("abcdefghijklmnop".split("")));

    @Test
    void afterOneFallTheEighthInLineHasTwoChancesInFive() {
        show.step(show.turn(), "a", Lane.UP);
        show.step(show.turn(), "a", Lane.UP);

        assertThat(show.chances()).hasSize(15).doesNotContainKey("a").contains(entry("i", Fraction.of(26_333, 65_536)));
    }

    @Test
    void aRepeatedALateAndAStrangersEventChangeNothing() {
        long first = show.turn();
        show.step(first, "a", Lane.UP);
        String before = show.draw();

        show.step(first, "a", Lane.UP);
        show.timeOut(first);
        show.step(show.turn(), "b", Lane.UP);
        show.step(show.turn(), "stranger", Lane.UP);

        assertThat(show.draw()).isEqualTo(before).startsWith("[ a |   |");
    }

    @Test
    void noChanceLooksImpossibleOrCertainUnlessItIs() {
        assertThat(show.draw()).contains("a <0.1% b <0.1% c 0.1% d 0.4%").endsWith("n 98.5% o 99.6% p 99.9%");
        assertThat(new Show(Bridge.parse("U".repeat(11)), List.of("abcdefghijkl".split(""))).draw())
                .endsWith("k >99.9% l 100.0%");
    }

    @Test
    void aRestartKeepsTheLineAndSpoilsNoButton() {
        show.step(show.turn(), "a", Lane.DOWN);
        Show restarted = new Show(TurnMatch.restore(show.save()));

        assertThat(restarted).returns(show.draw(), Show::draw).returns(show.turn(), Show::turn);
    }

    @Test
    void aMarkerFollowsItsPlayerAndLeavesWithThem() {
        Show small = new Show(Bridge.parse("UD"), List.of("a", "b", "c"));
        small.step(small.turn(), "a", Lane.UP);
        assertThat(small.draw()).isEqualTo("[ a |   ]\n[   |   ]\nCrossed: []. Chances: a 50.0% b 100.0% c 100.0%");

        small.timeOut(small.turn());
        assertThat(small.draw()).isEqualTo("[ O |   ]\n[   |   ]\nCrossed: []. Chances: b 50.0% c 100.0%");

        small.step(small.turn(), "b", Lane.UP);
        small.step(small.turn(), "b", Lane.DOWN);
        assertThat(small.draw()).isEqualTo("[ O |   ]\n[   | O ]\nCrossed: [b]. Chances: c 100.0%");

        small.timeOut(small.turn());
        small.timeOut(small.turn());
        assertThat(small.draw()).isEqualTo("[ O |   ]\n[   | O ]\nCrossed: [b]. Chances:");
    }
}
