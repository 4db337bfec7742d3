package dev.bridgegame.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.internal.PayloadReader;
import dev.bridgegame.internal.PayloadWriter;
import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

/** The bit tricks against the JDK's own bit set, across word boundaries that short games never reach. */
class PanelSetPropertyTest {
    private static final int PANELS = 260;

    @Property
    void aPanelSetIsABitSet(
            @ForAll @Size(max = 8) List<@IntRange(max = PANELS - 1) Integer> some,
            @ForAll @Size(max = 200) List<@IntRange(max = PANELS - 1) Integer> others) {
        BitSet common = bitsOf(some);
        common.and(bitsOf(others));

        assertSamePanels(setOf(some), bitsOf(some));
        assertSamePanels(setOf(others), bitsOf(others));
        assertSamePanels(setOf(some).intersect(setOf(others)), common);
        assertSamePanels(setOf(others).intersect(setOf(some)), common);
        assertThat(setOf(others).containsAll(setOf(some))).isEqualTo(others.containsAll(some));
        assertThat(setOf(some).equals(setOf(some).with(3))).isEqualTo(some.contains(3));
    }

    private static void assertSamePanels(PanelSet set, BitSet bits) {
        for (int panel = 0; panel < PANELS; panel++) {
            assertThat(set.contains(panel)).isEqualTo(bits.get(panel));
            assertThat(set.lastBefore(panel)).isEqualTo(bits.previousSetBit(panel - 1));
        }
        assertThat(set.size()).isEqualTo(bits.cardinality());
        assertThat(set.last()).isEqualTo(bits.length() - 1);
        PayloadWriter out = new PayloadWriter(1);
        set.write(out, PANELS);
        assertThat(Base64.getUrlDecoder().decode(out.toBase64())).isEqualTo(Arrays.copyOf(bits.toByteArray(), 33));
        PanelSet read = PayloadReader.read(out.toBase64(), in -> PanelSet.read(in, PANELS));
        assertThat(List.of(read, PanelSet.where(PANELS, bits::get)))
                .allSatisfy(same -> assertThat(same).isEqualTo(set).hasSameHashCodeAs(set));
    }

    private static PanelSet setOf(List<Integer> panels) {
        PanelSet set = PanelSet.NONE;
        for (int panel : panels) {
            set = set.with(panel);
        }
        return set;
    }

    private static BitSet bitsOf(List<Integer> panels) {
        BitSet bits = new BitSet();
        panels.forEach(bits::set);
        return bits;
    }
}
