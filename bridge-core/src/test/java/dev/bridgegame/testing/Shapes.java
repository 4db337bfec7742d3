package dev.bridgegame.testing;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.BridgeMaker;
import dev.bridgegame.bridge.BridgeSpace;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.Respawn;
import dev.bridgegame.game.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/** Bridges and rules for tests. */
public final class Shapes {
    private Shapes() {}

    /** Classic bridges and wide ones, short enough for random play to cross. */
    public static Arbitrary<Bridge> bridges() {
        Arbitrary<List<BridgeSpace>> classic = Arbitraries.of(Lane.DOWN, Lane.UP)
                .map(BridgeSpace::of)
                .list()
                .ofMinSize(1)
                .ofMaxSize(12);
        Arbitrary<List<BridgeSpace>> wide = Arbitraries.integers()
                .between(2, 16)
                .flatMap(lanes -> spaces(lanes).list().ofMinSize(1).ofMaxSize(9));
        return Arbitraries.frequencyOf(Tuple.of(1, classic), Tuple.of(2, wide)).map(Bridge::of);
    }

    private static Arbitrary<BridgeSpace> spaces(int lanes) {
        return Arbitraries.subsetOf(lanes(lanes)).ofMinSize(1).map(safe -> BridgeSpace.of(lanes, safe));
    }

    /** Endless lives, a few or the most, with either respawn. */
    public static Arbitrary<Rules> rules() {
        Arbitrary<Rules> lives = Arbitraries.of(0, 0, 1, 2, 3, 5, Integer.MAX_VALUE)
                .map(count -> count == 0 ? Rules.classic() : Rules.classic().withLives(count));
        return Combinators.combine(lives, Arbitraries.of(Respawn.class)).as(Rules::withRespawn);
    }

    /** The first {@code count} lanes. */
    public static List<Lane> lanes(int count) {
        return IntStream.range(0, count).mapToObj(Lane::of).toList();
    }

    /** The bridge that the maker makes for each sequence of answers that a generator can give. */
    public static List<Bridge> everyBridge(int length, int lanes, int safeLanes) {
        List<Bridge> bridges = new ArrayList<>();
        for (int sequence = 0; ; sequence++) {
            // The answers are the digits of the sequence's number, each in the base of its bound.
            int[] digits = {sequence};
            BridgeMaker maker = new BridgeMaker(bound -> {
                int answer = digits[0] % bound;
                digits[0] /= bound;
                return answer;
            });
            Bridge bridge = maker.makeBridge(length, lanes, safeLanes);
            if (digits[0] > 0) {
                return bridges;
            }
            bridges.add(bridge);
        }
    }

    /** A bridge that agrees with another on the discovered panels, and on as few others as it can. */
    public static Bridge withUndiscoveredPanelsFlipped(Bridge bridge, BiPredicate<Integer, Lane> discovered) {
        List<BridgeSpace> spaces = new ArrayList<>();
        for (BridgeSpace space : bridge.spaces()) {
            List<Lane> safe = lanes(bridge.lanes()).stream()
                    .filter(lane -> space.isSafe(lane) == discovered.test(spaces.size(), lane))
                    .toList();
            spaces.add(safe.isEmpty() ? space : BridgeSpace.of(bridge.lanes(), safe));
        }
        return Bridge.of(spaces);
    }
}
