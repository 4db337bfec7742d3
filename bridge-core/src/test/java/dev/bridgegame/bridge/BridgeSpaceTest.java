package dev.bridgegame.bridge;

import static dev.bridgegame.testing.Values.assertDistinctValues;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BridgeSpaceTest {
    @Test
    void aClassicSpaceHasOneSafeLaneOfTwo() {
        BridgeSpace space = BridgeSpace.of(Lane.UP);

        assertThat(space.lanes()).isEqualTo(2);
        assertThat(space.isSafe(Lane.UP)).isTrue();
        assertThat(space.isSafe(Lane.DOWN)).isFalse();
    }

    @Test
    void safeLanesComeOnceEachInRisingOrder() {
        BridgeSpace space = BridgeSpace.of(16, List.of(Lane.of(15), Lane.DOWN, Lane.of(15), Lane.of(3)));

        assertThat(space.safeLanes())
                .containsExactly(Lane.DOWN, Lane.of(3), Lane.of(15))
                .isUnmodifiable();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 17})
    void aSpaceHasTwoToSixteenLanes(int lanes) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BridgeSpace.of(lanes, List.of(Lane.DOWN)))
                .withMessage("lanes must be from 2 to 16, but was " + lanes);
    }

    @Test
    void aSpaceNeedsASafeLane() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BridgeSpace.of(3, List.of()))
                .withMessage("safe lanes must be at least 1, but was 0");
    }

    @Test
    void aLaneOutsideTheSpaceIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BridgeSpace.of(Lane.of(2)))
                .withMessage("every safe lane must be from 0 to 1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BridgeSpace.of(Lane.UP).isSafe(Lane.of(2)))
                .withMessage("lane must be from 0 to 1, but was 2");
    }

    @Test
    void spacesAreValues() {
        assertDistinctValues(
                () -> List.of(BridgeSpace.of(Lane.UP), BridgeSpace.of(Lane.DOWN), BridgeSpace.of(3, List.of(Lane.UP))));
    }

    @Test
    void theTextOfASpaceKeepsItsSecret() {
        assertThat(BridgeSpace.of(Lane.UP)).hasToString("BridgeSpace[lanes=2]");
    }
}
