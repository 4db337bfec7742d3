package dev.bridgegame.game;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;

/**
 * An immutable set of the panels of one bridge, at a bit a panel, so that a copy is cheap. Callers check that a panel
 * is on the bridge.
 */
final class PanelSet implements Panels {
    private final int lanes;

    /** Bit {@code space * lanes + lane}, counted from the lowest bit of the first word. */
    private final long[] words;

    private PanelSet(int lanes, long[] words) {
        this.lanes = lanes;
        this.words = words;
    }

    static PanelSet noneOf(Bridge bridge) {
        int panels = bridge.length() * bridge.lanes();
        return new PanelSet(bridge.lanes(), new long[(panels - 1) / Long.SIZE + 1]);
    }

    @Override
    public boolean contains(int space, Lane lane) {
        int panel = space * lanes + lane.index();
        return (words[panel / Long.SIZE] & (1L << panel)) != 0;
    }

    /** Returns the set with a panel in it: this very one, if it is there already. */
    PanelSet with(int space, Lane lane) {
        if (contains(space, lane)) {
            return this;
        }
        int panel = space * lanes + lane.index();
        long[] copy = words.clone();
        copy[panel / Long.SIZE] |= 1L << panel;
        return new PanelSet(lanes, copy);
    }

    PanelSet withAllOf(int space) {
        PanelSet panels = this;
        for (int lane = 0; lane < lanes; lane++) {
            panels = panels.with(space, Lane.of(lane));
        }
        return panels;
    }
}
