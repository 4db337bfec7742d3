package dev.bridgegame.bridge;

import static dev.bridgegame.testing.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BridgeNumberGeneratorTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            0, 20, 2, 1, UDDUDDDUDUDUUUUUDUDU
            1, 20, 2, 1, UUUDDUUUDUDUDUDDUUUU
            2, 20, 2, 1, UUUUDDUUDUDDUDUDDDDD
            42, 20, 2, 1, UDDDDUDUDUDDUUUDDDDU
            42, 4, 2, 1, UDDD
            -1, 20, 2, 1, UUDDUUUDUDDUDUDUDDDD
            20261225, 18, 2, 1, DDUDUDUDUUDDDDDUDD
            -9223372036854775808, 20, 2, 1, DUDDDDUDUDUDDUDDUDDU
            7, 9, 3, 1, XOX/OXX/XXO/XOX/XOX/OXX/XOX/OXX/OXX
            7, 9, 4, 3, OOXO/OOOX/OOOX/OOXO/XOOO/OXOO/XOOO/OOOX/OXOO
            7, 3, 16, 5, OXXXXXOOXOXXXXOX/XOXOXOXOOXXXXXXX/XOXXXXXXXXXOOOXO
            7, 3, 2, 2, OO/OO/OO
            """)
    void aSeedGivesTheSameBridgeForEver(long seed, int length, int lanes, int safeLanes, String layout) {
        BridgeMaker maker = new BridgeMaker(BridgeNumberGenerator.seeded(seed));

        assertThat(maker.makeBridge(length, lanes, safeLanes).layout()).isEqualTo(layout);
    }

    /** The reference values are those in the tests of Apache Commons RNG. */
    @Test
    void seededIsSplitMix64() {
        BridgeNumberGenerator generator = BridgeNumberGenerator.seeded(0x1a2b3c4d5e6f7531L);

        for (long reference : new long[] {0x4141302768c9e9d0L, 0x64df48c4eab51b1aL, 0x4e723b53dbd901b3L}) {
            long scaled = ((reference >>> 32) * Integer.MAX_VALUE) >>> 32;
            assertThat((long) generator.generate(Integer.MAX_VALUE)).isEqualTo(scaled);
        }
    }

    @Test
    void neighbouringSeedsBeginWithEitherLane() {
        int ups = IntStream.range(0, 4096)
                .map(seed -> BridgeNumberGenerator.seeded(seed).generate(2))
                .sum();

        assertThat(ups).isBetween(1900, 2200);
    }

    @Test
    void aBoundIsAtLeastOne() {
        assertThat(BridgeNumberGenerator.seeded(1).generate(1)).isZero();
        assertRefused(() -> BridgeNumberGenerator.seeded(1).generate(0), "bound", "0");
    }

    @Test
    void twoSecureGeneratorsMakeDifferentBridges() {
        Bridge first = new BridgeMaker(BridgeNumberGenerator.secure()).makeBridge(1000);
        Bridge second = new BridgeMaker(BridgeNumberGenerator.secure()).makeBridge(1000);

        assertThat(first).isNotEqualTo(second);
    }
}
