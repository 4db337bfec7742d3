package dev.bridgegame.game;

import static dev.bridgegame.testing.Values.assertDistinctValues;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BridgeMapTest {
    private static BridgeMap blank(String layout) {
        return BridgeGame.start(Bridge.parse(layout)).map();
    }

    private static BridgeMap solution(String layout) {
        return BridgeMap.solutionOf(Bridge.parse(layout));
    }

    @Test
    void theSolutionMarksEveryPanel() {
        assertThat(solution("XOX/OOX")).hasToString("BridgeMap[length=2, lanes=3, marks=XOX/OOX]");
    }

    @Test
    void marksAreNumberedAsTheClassicMoveRecord() {
        assertThat(Mark.values()).containsExactly(Mark.UNSAFE, Mark.SAFE, Mark.UNKNOWN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -1 | 0 | space must be from 0 to 2, but was -1
            3  | 0 | space must be from 0 to 2, but was 3
            0  | 2 | lane must be from 0 to 1, but was 2
            """)
    void aPanelOffTheBridgeIsRefused(int space, int lane, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> solution("UDD").mark(space, Lane.of(lane)))
                .withMessage(message);
    }

    /** A host's serializer reads private fields too. */
    @Test
    void notEvenTheFieldsOfAMapDependOnAnUnknownPanel() {
        BridgeGame one = BridgeGame.start(Bridge.parse("UDD")).move(Lane.UP).game();
        BridgeGame other = BridgeGame.start(Bridge.parse("UUU")).move(Lane.UP).game();

        assertThat(List.of(one.map(), one.discovered()))
                .usingRecursiveComparison()
                .isEqualTo(List.of(other.map(), other.discovered()));
    }

    @Test
    void mapsAreValues() {
        assertDistinctValues(
                () -> List.of(blank("UD"), blank("UDD"), blank("XOX/OOX"), solution("UD"), solution("DU")));
    }
}
