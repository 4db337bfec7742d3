package dev.bridgegame.render;

import static dev.bridgegame.testing.Values.assertDistinctValues;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMap;
import dev.bridgegame.game.Mark;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapRendererTest {
    private static final MapRenderer CLASSIC = MapRenderer.classic();
    private static final BridgeGame START = BridgeGame.start(Bridge.parse("UDD"));
    private static final BridgeMap FALL =
            START.move(Lane.UP).game().move(Lane.UP).game().map();

    @Test
    void theClassicMapEndsAtTheLastMark() {
        assertThat(CLASSIC.render(FALL)).isEqualTo("[ O | X ]\n[   |   ]");
    }

    @Test
    void aBlankMapIsOneSpace() {
        assertThat(CLASSIC.render(START.map())).isEqualTo("[   ]\n[   ]");
    }

    @ParameterizedTest
    @ValueSource(ints = {63, 64, 65, 66, 1000})
    void aLongMapIsDrawnLikeAShortOne(int length) {
        assertThat(CLASSIC.render(BridgeMap.solutionOf(Bridge.parse("U".repeat(length)))))
                .isEqualTo("[ O" + " | O".repeat(length - 1) + " ]\n[ X" + " | X".repeat(length - 1) + " ]");
    }

    @Test
    void anOverlayDrawsOverSomePanelsAndLeavesTheRest() {
        assertThat(CLASSIC.render(FALL, (space, lane, drawn) -> space == 0 && lane.equals(Lane.UP) ? "@" : drawn))
                .isEqualTo("[ @ | X ]\n[   |   ]");
        assertThatNullPointerException()
                .isThrownBy(() -> CLASSIC.render(FALL, (space, lane, drawn) -> null))
                .withMessageContaining("overlay");
    }

    @Test
    void renderersAreValues() {
        assertDistinctValues(() -> List.of(
                CLASSIC.withSymbol(Mark.SAFE, "O"),
                CLASSIC.withSymbol(Mark.SAFE, "+"),
                CLASSIC.withFrame("", " | ", " ]"),
                CLASSIC.withFrame("[ ", "", " ]"),
                CLASSIC.withFrame("[ ", " | ", ""),
                CLASSIC.withVertical(),
                CLASSIC.withFullLength()));
    }
}
