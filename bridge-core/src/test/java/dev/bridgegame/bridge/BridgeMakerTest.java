package dev.bridgegame.bridge;

import static dev.bridgegame.testing.Refusals.assertRefused;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.bridgegame.testing.Shapes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BridgeMakerTest {
    private final List<Integer> bounds = new ArrayList<>();

    private BridgeMaker answering(int... answers) {
        return new BridgeMaker(bound -> {
            bounds.add(bound);
            return answers[bounds.size() - 1];
        });
    }

    @Test
    void aClassicSpaceIsOneNumberWhereZeroIsDownAndOneIsUp() {
        assertThat(answering(1, 0, 0).makeBridge(3).layout()).isEqualTo("UDD");
        assertThat(bounds).containsExactly(2, 2, 2);
    }

    @Test
    void eachNumberPicksAmongTheLanesNotYetPicked() {
        assertThat(answering(1, 1, 3, 0).makeBridge(2, 4, 2).layout()).isEqualTo("XOOX/OXXO");
        assertThat(bounds).containsExactly(4, 3, 4, 3);
    }

    @ParameterizedTest
    @CsvSource({"2, 1, 2", "2, 2, 1", "4, 3, 4", "5, 2, 10", "7, 4, 35", "16, 1, 16", "16, 3, 560"})
    void everySetOfSafeLanesIsEquallyLikely(int lanes, int safeLanes, int sets) {
        Map<Bridge, Long> times =
                Shapes.everyBridge(1, lanes, safeLanes).stream().collect(groupingBy(identity(), counting()));

        assertThat(times.keySet())
                .hasSize(sets)
                .allSatisfy(bridge -> assertThat(bridge.space(0).safeLanes()).hasSize(safeLanes));
        assertThat(Set.copyOf(times.values())).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 2})
    void aNumberOutOfRangeIsBlamedOnTheGenerator(int number) {
        assertThatIllegalStateException()
                .isThrownBy(() -> answering(number).makeBridge(1))
                .withMessageContainingAll("generator", "0 to 1", "" + number);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0    | 2  | 1 | length; 0
            1001 | 2  | 1 | length; 1001
            1    | 1  | 1 | lanes; 1
            1    | 17 | 1 | lanes; 17
            1    | 3  | 0 | safe lanes; 0
            1    | 3  | 4 | safe lanes; 4
            """)
    void aBadShapeIsRefusedBeforeAnyNumberIsDrawn(int length, int lanes, int safeLanes, String message) {
        assertRefused(() -> answering().makeBridge(length, lanes, safeLanes), message.split("; ", -1));
        assertThat(bounds).isEmpty();
    }
}
