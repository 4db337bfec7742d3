package dev.bridgegame.bridge;

import static dev.bridgegame.testing.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LaneTest {
    @Test
    void zeroIsDownAndOneIsUp() {
        assertThat(Lane.of(0)).isSameAs(Lane.DOWN);
        assertThat(Lane.of(1)).isSameAs(Lane.UP);
    }

    @Test
    void aLaneKnowsItsIndex() {
        assertThat(Lane.of(15).index()).isEqualTo(15);
        assertThat(Lane.of(15)).isSameAs(Lane.of(15)).asString().contains("15");
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 16})
    void thereAreSixteenLanes(int index) {
        assertRefused(() -> Lane.of(index), "lane", "" + index);
    }
}
