package dev.bridgegame.render;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMap;
import dev.bridgegame.game.Mark;
import dev.bridgegame.testing.Shapes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class MapRendererPropertyTest {
    @Property(tries = 1000)
    void eachLineIsItsSymbolsJoinedInTheFrame(
            @ForAll("maps") BridgeMap map,
            @ForAll("threeTexts") List<String> symbols,
            @ForAll("threeTexts") List<String> frame,
            @ForAll boolean fullLength) {
        List<Mark> marks = List.of(Mark.values());
        MapRenderer renderer = fullLength ? MapRenderer.classic().withFullLength() : MapRenderer.classic();
        renderer = renderer.withFrame(frame.get(0), frame.get(1), frame.get(2));
        for (Mark mark : marks) {
            renderer = renderer.withSymbol(mark, symbols.get(marks.indexOf(mark)));
        }

        List<String> lines = new ArrayList<>();
        for (Lane lane : Shapes.lanes(map.lanes())) {
            String line = IntStream.range(0, fullLength ? map.length() : Math.max(1, map.markedLength()))
                    .mapToObj(space -> symbols.get(marks.indexOf(map.mark(space, lane))))
                    .collect(joining(frame.get(1), frame.get(0), frame.get(2)));
            lines.add(0, line);
        }
        assertThat(renderer.render(map)).isEqualTo(String.join("\n", lines));
    }

    @Provide
    Arbitrary<BridgeMap> maps() {
        return Shapes.bridges()
                .flatMap(bridge -> Arbitraries.integers()
                        .between(0, bridge.length() - 1)
                        .list()
                        .ofMaxSize(4)
                        .map(spaces -> revealing(bridge, spaces)));
    }

    private static BridgeMap revealing(Bridge bridge, List<Integer> spaces) {
        BridgeGame game = BridgeGame.start(bridge);
        for (int space : spaces) {
            game = game.reveal(space);
        }
        return game.discovered();
    }

    @Provide
    Arbitrary<List<String>> threeTexts() {
        return Arbitraries.of("", "O", "x", "|", "칸", "🟩", ":boom:").list().ofSize(3);
    }
}
