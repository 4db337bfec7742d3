package dev.bridgegame.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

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
        assertThat(Lane.of(15)).isSameAs(Lane.of(15)).hasToString("Lane[15]");
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 16})
    void thereAreSixteenLanes(int index) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Lane.of(index))
                .withMessage("lane must be from 0 to 15, but was " + index);
    }
}
