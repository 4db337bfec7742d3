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

    @Test
    void atFullLengthEverySpaceIsDrawn() {
        assertThat(CLASSIC.withFullLength().render(FALL)).isEqualTo("[ O | X |   ]\n[   |   |   ]");
    }

    @ParameterizedTest
    @ValueSource(ints = {63, 64, 65, 66, 1000})
    void aLongMapIsDrawnLikeAShortOne(int length) {
        assertThat(CLASSIC.render(BridgeMap.solutionOf(Bridge.parse("U".repeat(length)))))
                .isEqualTo("[ O" + " | O".repeat(length - 1) + " ]\n[ X" + " | X".repeat(length - 1) + " ]");
    }

    @Test
    void theHighestLaneComesFirst() {
        assertThat(CLASSIC.render(BridgeMap.solutionOf(Bridge.parse("OXX/OOX"))))
                .isEqualTo("[ X | X ]\n[ X | O ]\n[ O | O ]");
    }

    @Test
    void symbolsAndFramesMayHaveAnyLength() {
        MapRenderer renderer = CLASSIC.withFullLength()
                .withSymbol(Mark.SAFE, "🟩")
                .withFrame("", "·", "|")
                .withSymbol(Mark.UNSAFE, ":boom:")
                .withSymbol(Mark.UNKNOWN, "");

        assertThat(renderer.render(FALL)).isEqualTo("🟩·:boom:·|\n··|");
        assertThat(CLASSIC).hasToString("MapRenderer[[ X | O |   ], fullLength=false]");
    }

    @Test
    void uprightTheFurthestSpaceIsOnTopAndLaneZeroOnTheLeft() {
        assertThat(CLASSIC.withVertical().render(FALL)).isEqualTo("[   | X ]\n[   | O ]");
        assertThat(CLASSIC.withFullLength().withVertical().render(FALL)).isEqualTo("[   |   ]\n[   | X ]\n[   | O ]");
        assertThat(CLASSIC.withVertical()).hasToString("MapRenderer[[ X | O |   ], fullLength=false, vertical]");
    }

    @Test
    void anOverlayDrawsOverSomePanelsAndLeavesTheRest() {
        assertThat(CLASSIC.render(FALL, (space, lane, drawn) -> space == 0 && lane.equals(Lane.UP) ? "@" : drawn))
                .isEqualTo("[ @ | X ]\n[   |   ]");
        assertThatNullPointerException()
                .isThrownBy(() -> CLASSIC.render(FALL, (space, lane, drawn) -> null))
                .withMessage("the overlay's symbol");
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
