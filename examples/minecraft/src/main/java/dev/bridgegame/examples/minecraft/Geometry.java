package dev.bridgegame.examples.minecraft;

import dev.bridgegame.bridge.Lane;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Where things are, for any server: a platform, two lanes of panels that run south from it, and the goal. A position is
 * that of a player's feet.
 *
 * @param spaces the spaces of glass; the goal is one more, as in {@code Bridge.withGoalZone()}
 */
record Geometry(int spaces) {
    record Panel(int space, Lane lane) {}

    record Column(int x, int z) {}

    /** A rectangle of blocks, from its north-west corner. */
    record Area(int x, int z, int width, int depth) {
        List<Column> columns() {
            List<Column> columns = new ArrayList<>();
            for (int index = 0; index < width * depth; index++) {
                columns.add(new Column(x + index % width, z + index / width));
            }
            return columns;
        }

        /** A player stands on a block as long as any part of their box is over it. */
        boolean isUnder(double feetX, double feetZ) {
            return Math.abs(feetX - middleX()) < width / 2.0 + HALF_PLAYER
                    && Math.abs(feetZ - middleZ()) < depth / 2.0 + HALF_PLAYER;
        }

        double middleX() {
            return x + width / 2.0;
        }

        double middleZ() {
            return z + depth / 2.0;
        }
    }

    /** The height of the floor's blocks, and of the feet of whoever stands on them. */
    static final int FLOOR = 64;

    static final int SURFACE = FLOOR + 1;
    static final Area PLATFORM = new Area(-4, -8, 9, 8);
    static final Area GATE = new Area(-3, -1, 7, 1);

    private static final int PANEL = 2;
    private static final int GAP = 2;

    /** The game keeps a player's width as a float, and that last digit decides on the very edge. */
    private static final double HALF_PLAYER = 0.3f;

    /** The blocks of a panel. In the goal, every lane is the whole goal. */
    Area areaOf(Panel panel) {
        int z = GAP + panel.space() * (PANEL + GAP);
        return panel.space() == spaces
                ? new Area(PLATFORM.x(), z, PLATFORM.width(), 6)
                : new Area(-2 + panel.lane().index() * (PANEL + 1), z, PANEL, PANEL);
    }

    /** The panel on which feet at this position stand, if it is still there. One who jumps over a panel is higher. */
    Optional<Panel> panelUnder(double x, double y, double z) {
        double space = Math.floor((z - GAP / 2.0) / (PANEL + GAP));
        if (Math.abs(y - SURFACE) < 1e-6 && space >= 0) {
            for (int lane = 0; lane < 2; lane++) {
                Panel panel = new Panel((int) Math.min(space, spaces), Lane.of(lane));
                if (areaOf(panel).isUnder(x, z)) {
                    return Optional.of(panel);
                }
            }
        }
        return Optional.empty();
    }

    static boolean isOverPlatform(double x, double y, double z) {
        return y >= SURFACE && PLATFORM.isUnder(x, z);
    }

    /** From here no step leads back up. To say so early leaves no time to escape a fall by logging out. */
    static boolean hasDropped(double y) {
        return y < SURFACE - 0.6;
    }

    /** A fall ends here, after about a second. */
    static boolean isFarBelow(double y) {
        return y < SURFACE - 15;
    }
}
