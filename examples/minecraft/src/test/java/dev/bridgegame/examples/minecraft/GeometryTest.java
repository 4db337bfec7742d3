package dev.bridgegame.examples.minecraft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.examples.minecraft.Geometry.Column;
import dev.bridgegame.examples.minecraft.Geometry.Panel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeometryTest {
    private final Geometry geometry = new Geometry(3);

    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
            the middle of a panel,        -1,    65,    3,    0/0
            its near edge,                -1,    65,    1.71, 0/0
            its far corner,               0.29,  65,    4.29, 0/0
            the edge of lane 1,           0.71,  65,    7,    1/1
            between the lanes,            0.5,   65,    3,    none
            just short of a panel,        -1,    65,    1.69, none
            just past it,                 -1,    65,    4.31, none
            a hair above it,              -1,    65.01, 3,    none
            under it,                     -1,    62,    3,    none
            the platform,                 -1,    65,    -1,   none
            a far corner of the goal,     5.29,  65,    20.29, 3/0
            past the goal,                0,     65,    20.31, none
            far away,                     0,     65,    1e300, none
            nowhere,                      NaN,   NaN,   NaN,  none
            """)
    void aPlayerStandsOnAPanelIfAnyPartOfThemIsOnIt(String where, double x, double y, double z, String expected) {
        assertThat(geometry.panelUnder(x, y, z)
                        .map(panel -> panel.space() + "/" + panel.lane().index())
                        .orElse("none"))
                .as(where)
                .isEqualTo(expected);
    }

    @Test
    void everyBlockOfAPanelIsThatPanel() {
        for (int index = 0; index < 6; index++) {
            Panel panel = new Panel(index / 2, Lane.of(index % 2));
            assertThat(geometry.areaOf(panel).columns()).hasSize(4).doesNotHaveDuplicates();
            for (Column column : geometry.areaOf(panel).columns()) {
                assertThat(geometry.panelUnder(column.x() + 0.5, Geometry.SURFACE, column.z() + 0.5))
                        .contains(panel);
            }
        }
    }
}
