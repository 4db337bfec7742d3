package dev.bridgegame.game;

import static dev.bridgegame.testing.Values.assertDistinctValues;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import java.util.List;
import org.junit.jupiter.api.Test;

class HashTest {
    private static BridgeMatch match(String layout, String player) {
        return BridgeMatch.start(Bridge.parse(layout), Rules.classic(), List.of(player));
    }

    /** Hosts use a hash as a tag, and as a key. */
    @Test
    void whatPlayersCanSeeChangesTheHash() {
        BridgeMatch start = match("UD", "a");

        assertThat(List.of(
                        start,
                        match("UDD", "a"),
                        match("UD", "b"),
                        start.reveal(0),
                        start.eliminate("a"),
                        start.move("a", Lane.UP).match()))
                .extracting(Object::hashCode)
                .doesNotHaveDuplicates();
    }

    @Test
    void thePartsOfAMatchAreValues() {
        Progress start = Progress.start(Rules.classic());

        assertDistinctValues(() -> List.of(
                new Course(Bridge.parse("UD"), Rules.classic()),
                PanelSet.NONE.with(1),
                start.fall(),
                Roster.of(new Seats(new String[] {"a"}), seat -> start)));
    }
}
