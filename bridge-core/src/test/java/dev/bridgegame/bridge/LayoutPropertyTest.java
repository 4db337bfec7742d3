package dev.bridgegame.bridge;

import static dev.bridgegame.testing.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.game.BridgeMap;
import dev.bridgegame.render.MapRenderer;
import dev.bridgegame.testing.Shapes;
import java.util.Locale;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

class LayoutPropertyTest {
    @Property
    void everyBridgeComesBackFromItsLayout(@ForAll("bridges") Bridge bridge) {
        assertThat(Bridge.parse(bridge.layout())).isEqualTo(bridge);
        assertThat(Bridge.parse(bridge.layout().toLowerCase(Locale.ROOT))).isEqualTo(bridge);
    }

    @Property
    void theDrawingOfAMadeBridgeIsNeverReadAsAnother(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 16) int lanes,
            @ForAll @IntRange(max = 20) int longerBy,
            @ForAll boolean framed) {
        Bridge bridge = new BridgeMaker(BridgeNumberGenerator.seeded(seed))
                .makeBridge(lanes + longerBy, lanes, 1 + Math.floorMod(seed, lanes - 1));
        MapRenderer renderer =
                framed ? MapRenderer.classic() : MapRenderer.classic().withFrame("", "", "");

        assertRefused(() -> Bridge.parse(renderer.render(BridgeMap.solutionOf(bridge))), "lines could be lanes");
    }

    @Property
    void aLineForEachSpaceIsReadOrRefusedByItsShapeAlone(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 18) int length,
            @ForAll @IntRange(min = 3, max = 16) int lanes) {
        Bridge bridge = new BridgeMaker(BridgeNumberGenerator.seeded(seed))
                .makeBridge(length, lanes, 1 + Math.floorMod(seed, lanes - 1));
        String lines = bridge.layout().replace('/', '\n');

        if (length > lanes) {
            assertThat(Bridge.parse(lines)).isEqualTo(bridge);
        } else {
            assertRefused(() -> Bridge.parse(lines), "lines could be lanes");
        }
    }

    @Property(tries = 5000)
    void anyTextIsRefusedOrReadWithNoLetterLost(@ForAll("nearLayouts") String text) {
        Statistics.coverage(seen -> {
            seen.check("read").percentage(share -> share > 5);
            seen.check("refused").percentage(share -> share > 5);
        });
        Bridge bridge;
        try {
            bridge = Bridge.parse(text);
        } catch (IllegalArgumentException refusal) {
            Statistics.collect("refused");
            assertThat(refusal.getMessage()).containsAnyOf("layout", "space");
            return;
        }
        Statistics.collect("read");
        String letters = text.toUpperCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
        assertThat(panels(letters)).isEqualTo(panels(bridge.layout()));
    }

    private static String panels(String layout) {
        return layout.replace("U", "XO").replace("D", "OX").replace("/", "");
    }

    @Provide
    Arbitrary<Bridge> bridges() {
        return Shapes.bridges();
    }

    /** Layouts with something put in at any place. */
    @Provide
    Arbitrary<String> nearLayouts() {
        Arbitrary<String> noise = Arbitraries.oneOf(
                Arbitraries.strings().withChars("UDOXudox/, \n0L[]'\u200b").ofMaxLength(4),
                Arbitraries.strings().all().ofMaxLength(4));
        return Combinators.combine(bridges(), noise, Arbitraries.integers().between(0, 200))
                .as((bridge, extra, place) -> new StringBuilder(bridge.layout())
                        .insert(place % (bridge.layout().length() + 1), extra)
                        .toString());
    }
}
