package dev.bridgegame.odds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.BridgeMaker;
import dev.bridgegame.bridge.BridgeSpace;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMap;
import dev.bridgegame.game.Mark;
import dev.bridgegame.game.Rules;
import dev.bridgegame.game.Status;
import dev.bridgegame.testing.Shapes;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** The odds of uneven shapes and of maps, against playing every bridge that fits. */
class GivenOddsPropertyTest {
    @Property(tries = 300)
    void theOddsAreThoseOfPlayingEveryBridgeThatFitsTheMap(
            @ForAll Random random, @ForAll @IntRange(min = 2, max = 5) int lanes, @ForAll boolean blank) {
        Bridge shape = unevenBridge(random, 1 + random.nextInt(8 - lanes), lanes);
        BridgeMap map = blank ? BridgeGame.start(shape).map() : someMarksOf(shape, random);
        Odds odds = blank ? Odds.of(shape) : Odds.of(shape).given(map);
        List<Bridge> bridges = everyBridgeThatFits(shape, map);
        CarefulPlayer player = new CarefulPlayer(map);

        for (int lives = 1; lives <= shape.length() * lanes; lives++) {
            Rules rules = Rules.classic().withLives(lives);
            assertThat(odds.crossWithin(lives))
                    .isEqualTo(
                            share(bridges, bridge -> player.play(bridge, rules).status() == Status.WON));
        }
        for (int position = 0; position <= shape.length(); position++) {
            int goal = position;
            assertThat(odds.reachWithoutFall(position))
                    .isEqualTo(share(
                            bridges,
                            bridge -> player.play(bridge, Rules.classic().withLives(1))
                                            .position()
                                    >= goal));
        }
        long falls = bridges.stream()
                .mapToLong(bridge -> player.play(bridge, Rules.classic()).attempts() - 1)
                .sum();
        assertThat(odds.expectedFalls()).isEqualTo(Fraction.of(falls, bridges.size()));
    }

    private static Bridge unevenBridge(Random random, int length, int lanes) {
        BridgeMaker maker = new BridgeMaker(random::nextInt);
        return Bridge.of(Stream.generate(() ->
                        maker.makeBridge(1, lanes, 1 + random.nextInt(lanes)).space(0))
                .limit(length)
                .toList());
    }

    private static BridgeMap someMarksOf(Bridge bridge, Random random) {
        StringBuilder layout = new StringBuilder();
        for (char mark : BridgeMap.solutionOf(bridge).layout().toCharArray()) {
            boolean hidden = mark != '/' && random.nextInt(mark == 'O' ? 8 : 3) > 0;
            layout.append(hidden ? '?' : mark);
        }
        return BridgeMap.parse(layout.toString());
    }

    private static List<Bridge> everyBridgeThatFits(Bridge shape, BridgeMap map) {
        List<List<BridgeSpace>> starts = List.of(List.of());
        for (int index = 0; index < shape.length(); index++) {
            List<List<BridgeSpace>> longer = new ArrayList<>();
            for (BridgeSpace space :
                    everySpaceThatFits(shape.space(index).safeLanes().size(), map, index)) {
                starts.forEach(start -> longer.add(
                        Stream.concat(start.stream(), Stream.of(space)).toList()));
            }
            starts = longer;
        }
        return starts.stream().map(Bridge::of).toList();
    }

    private static List<BridgeSpace> everySpaceThatFits(int safeLanes, BridgeMap map, int index) {
        return Shapes.everyBridge(1, map.lanes(), safeLanes).stream()
                .map(bridge -> bridge.space(0))
                .distinct()
                .filter(space -> Shapes.lanes(map.lanes()).stream()
                        .noneMatch(lane -> map.mark(index, lane) == (space.isSafe(lane) ? Mark.UNSAFE : Mark.SAFE)))
                .toList();
    }

    private static Fraction share(List<Bridge> bridges, Predicate<Bridge> counted) {
        return Fraction.of(bridges.stream().filter(counted).count(), bridges.size());
    }
}
