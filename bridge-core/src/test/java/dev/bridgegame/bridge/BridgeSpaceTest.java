package dev.bridgegame.bridge;

import static dev.bridgegame.testing.Refusals.assertRefused;
import static dev.bridgegame.testing.Values.assertDistinctValues;
import static org.assertj.core.api.Assertions.assertThat;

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
        assertRefused(() -> BridgeSpace.of(lanes, List.of(Lane.DOWN)), "lanes", "" + lanes);
    }

    @Test
    void aSpaceNeedsASafeLane() {
        assertRefused(() -> BridgeSpace.of(3, List.of()), "safe lanes", "0");
    }

    @Test
    void aLaneOutsideTheSpaceIsRefused() {
        assertRefused(() -> BridgeSpace.of(Lane.of(2)), "safe lane", "1");
        assertRefused(() -> BridgeSpace.of(Lane.UP).isSafe(Lane.of(2)), "lane", "2");
    }

    @Test
    void spacesAreValues() {
        assertDistinctValues(
                () -> List.of(BridgeSpace.of(Lane.UP), BridgeSpace.of(Lane.DOWN), BridgeSpace.of(3, List.of(Lane.UP))));
    }
}
