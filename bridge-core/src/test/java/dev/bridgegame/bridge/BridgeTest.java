package dev.bridgegame.bridge;

import static dev.bridgegame.testing.Refusals.assertRefused;
import static dev.bridgegame.testing.Values.assertDistinctValues;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BridgeTest {
    private static final BridgeSpace UP = BridgeSpace.of(Lane.UP);
    private static final BridgeSpace DOWN = BridgeSpace.of(Lane.DOWN);

    @Test
    void aBridgeKeepsItsOwnCopyOfItsSpaces() {
        List<BridgeSpace> spaces = new ArrayList<>(List.of(UP, DOWN, DOWN));
        Bridge bridge = Bridge.of(spaces);
        spaces.set(0, DOWN);

        assertThat(bridge.spaces()).containsExactly(UP, DOWN, DOWN).isUnmodifiable();
        assertThat(bridge.space(0)).isEqualTo(UP);
        assertThat(bridge.length()).isEqualTo(3);
        assertThat(bridge.lanes()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1001, Integer.MAX_VALUE})
    void aBridgeHasOneToAThousandSpaces(int length) {
        assertRefused(() -> Bridge.of(nCopies(length, UP)), "length", "" + length);
    }

    @Test
    void everySpaceHasTheSameLanes() {
        assertRefused(() -> Bridge.of(List.of(UP, DOWN, BridgeSpace.of(3, List.of(Lane.UP)))), "lanes", "space 2");
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 3})
    void aSpaceOffTheBridgeIsRefused(int index) {
        assertRefused(() -> Bridge.parse("UDD").space(index), "space", "" + index);
    }

    @Test
    void bridgesAreValues() {
        assertDistinctValues(() -> List.of(Bridge.parse("UD"), Bridge.parse("DU"), Bridge.parse("UDD")));
    }

    @Test
    void aListThatIsEmptiedWhileItIsCopiedIsRefused() {
        List<BridgeSpace> emptied = new AbstractList<>() {
            private int size = 1;

            @Override
            public BridgeSpace get(int index) {
                return BridgeSpace.of(Lane.UP);
            }

            @Override
            public int size() {
                int before = size;
                size = 0;
                return before;
            }
        };

        assertRefused(() -> Bridge.of(emptied), "length", "0");
    }

    @Test
    void aGoalZoneIsOneMoreSpaceWithEveryLaneSafe() {
        assertThat(Bridge.parse("UD").withGoalZone().layout()).isEqualTo("XO/OX/OO");
        assertThat(Bridge.parse("XOX").withGoalZone()).isEqualTo(Bridge.parse("XOX/OOO"));
        assertThat(Bridge.parse("U".repeat(999)).withGoalZone().length()).isEqualTo(1000);
        assertRefused(Bridge.parse("U".repeat(1000))::withGoalZone, "length with a goal zone", "1001");
    }
}
