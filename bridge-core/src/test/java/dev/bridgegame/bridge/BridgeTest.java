package dev.bridgegame.bridge;

import static dev.bridgegame.testing.Refusals.assertRefused;
import static dev.bridgegame.testing.Values.assertDistinctValues;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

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
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Bridge.of(nCopies(length, UP)))
                .withMessage("length must be from 1 to 1000, but was " + length);
    }

    @Test
    void everySpaceHasTheSameLanes() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Bridge.of(List.of(UP, DOWN, BridgeSpace.of(3, List.of(Lane.UP)))))
                .withMessage("every space must have the same lanes, but space 0 has 2 and space 2 has 3");
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 3})
    void aSpaceOffTheBridgeIsRefused(int index) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Bridge.parse("UDD").space(index))
                .withMessage("space must be from 0 to 2, but was " + index);
    }

    @Test
    void bridgesAreValues() {
        assertDistinctValues(() -> List.of(Bridge.parse("UD"), Bridge.parse("DU"), Bridge.parse("UDD")));
    }

    @Test
    void theTextOfABridgeKeepsItsSecret() {
        assertThat(Bridge.parse("UDD")).hasToString("Bridge[length=3, lanes=2]");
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

        assertRefused(() -> Bridge.of(emptied), "length must be from 1 to 1000, but was 0");
    }

    @Test
    void aGoalZoneIsOneMoreSpaceWithEveryLaneSafe() {
        assertThat(Bridge.parse("UD").withGoalZone().layout()).isEqualTo("XO/OX/OO");
        assertThat(Bridge.parse("XOX").withGoalZone()).isEqualTo(Bridge.parse("XOX/OOO"));
        assertThat(Bridge.parse("U".repeat(999)).withGoalZone().length()).isEqualTo(1000);
        assertRefused(
                Bridge.parse("U".repeat(1000))::withGoalZone,
                "the length with a goal zone must be from 2 to 1000, but was 1001");
    }
}
