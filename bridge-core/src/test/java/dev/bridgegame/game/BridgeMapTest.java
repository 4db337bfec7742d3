package dev.bridgegame.game;

import static dev.bridgegame.testing.Refusals.assertRefused;
import static dev.bridgegame.testing.Values.assertDistinctValues;
import static org.assertj.core.api.Assertions.assertThat;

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
        assertThat(solution("XOX/OOX").layout()).isEqualTo("XOX/OOX");
    }

    @Test
    void aVisitFindsEveryPanelOfTheLongestBridgeOfEachWidth() {
        for (int lanes = 2; lanes <= 16; lanes++) {
            BridgeMap map = solution(("/O" + "X".repeat(lanes - 1)).repeat(1000).substring(1));
            int[] next = {0};
            map.forEachMark((space, lane, mark) -> {
                assertThat(List.of(space, lane.index(), mark))
                        .isEqualTo(List.of(next[0] / map.lanes(), next[0] % map.lanes(), map.mark(space, lane)));
                next[0]++;
            });
            assertThat(next[0]).isEqualTo(1000 * lanes);
        }
    }

    @Test
    void marksAreNumberedAsTheClassicMoveRecord() {
        assertThat(Mark.values()).containsExactly(Mark.UNSAFE, Mark.SAFE, Mark.UNKNOWN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -1 | 0 | space; -1
            3  | 0 | space; 3
            0  | 2 | lane; 2
            """)
    void aPanelOffTheBridgeIsRefused(int space, int lane, String message) {
        assertRefused(() -> solution("UDD").mark(space, Lane.of(lane)), message.split("; ", -1));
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

    @Test
    void aLayoutHasAGroupForEverySpaceAndIsReadBack() {
        BridgeMap map = BridgeGame.start(Bridge.parse("UDD"))
                .move(Lane.UP)
                .game()
                .move(Lane.UP)
                .game()
                .map();

        assertThat(map.layout()).isEqualTo("?O/?X/??");
        assertThat(BridgeMap.parse("\uFEFF ?o/?x/??\r\n")).isEqualTo(map);
    }

    @Test
    void theLargestMapIsReadBack() {
        String layout = "/XXXXXXXO????OOOO".repeat(1000).substring(1);

        assertThat(BridgeMap.parse(layout).layout()).isEqualTo(layout);
        assertRefused(() -> BridgeMap.parse(layout + "/" + "?".repeat(16)), "length", "1001");
        assertRefused(() -> BridgeMap.parse(" ".repeat(65_535) + "??"), "characters of a map", "65537");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                | characters; 0
            ' '               | lanes; space 0
            ?                 | lanes; space 0
            ????????????????? | lanes; 17
            ?O/               | lanes; space 1
            ?O//??            | lanes; space 1
            ?O/???            | lanes; space 1
            ?O?/???/??        | lanes; space 2
            ?O/xX             | unsafe; space 1
            ?O/?0             | lane 1; space 1
            ?O ??             | lane 2; space 0
            UDD               | lane 0; space 0
            """)
    void aBadLayoutIsRefusedWithItsCause(String layout, String message) {
        assertRefused(() -> BridgeMap.parse(layout), message.split("; ", -1));
    }
}
