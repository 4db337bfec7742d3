package dev.bridgegame.game;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import java.util.ArrayList;
import java.util.List;

/**
 * An immutable set of the panels of one bridge, at a bit a panel, so that a copy is cheap. Callers check that a panel
 * is on the bridge.
 */
final class PanelSet implements Panels {
    private final int lanes;

    /** Bit {@code space * lanes + lane}, counted from the lowest bit of the first byte. Saves hold these bytes. */
    private final byte[] bits;

    /** Takes over an array of {@link #sizeInBytes} bytes. */
    PanelSet(int lanes, byte[] bits) {
        this.lanes = lanes;
        this.bits = bits;
    }

    static int sizeInBytes(int length, int lanes) {
        return (length * lanes + Byte.SIZE - 1) / Byte.SIZE;
    }

    static PanelSet noneOf(Bridge bridge) {
        return new PanelSet(bridge.lanes(), new byte[sizeInBytes(bridge.length(), bridge.lanes())]);
    }

    static byte[] bytesOf(Bridge bridge, Panels panels) {
        int lanes = bridge.lanes();
        byte[] bits = new byte[sizeInBytes(bridge.length(), lanes)];
        for (int panel = 0; panel < bridge.length() * lanes; panel++) {
            if (panels.contains(panel / lanes, Lane.of(panel % lanes))) {
                add(bits, panel);
            }
        }
        return bits;
    }

    @Override
    public boolean contains(int space, Lane lane) {
        int panel = space * lanes + lane.index();
        return (bits[panel / Byte.SIZE] & bit(panel)) != 0;
    }

    List<Lane> lanesAt(int space) {
        List<Lane> found = new ArrayList<>();
        for (int lane = 0; lane < lanes; lane++) {
            if (contains(space, Lane.of(lane))) {
                found.add(Lane.of(lane));
            }
        }
        return found;
    }

    /** Returns the set with a panel in it: this very one, if it is there already. */
    PanelSet with(int space, Lane lane) {
        if (contains(space, lane)) {
            return this;
        }
        byte[] copy = bits.clone();
        add(copy, space * lanes + lane.index());
        return new PanelSet(lanes, copy);
    }

    PanelSet withAllOf(int space) {
        PanelSet panels = this;
        for (int lane = 0; lane < lanes; lane++) {
            panels = panels.with(space, Lane.of(lane));
        }
        return panels;
    }

    private static void add(byte[] bits, int panel) {
        bits[panel / Byte.SIZE] |= bit(panel);
    }

    private static byte bit(int panel) {
        return (byte) (1 << (panel % Byte.SIZE));
    }
}
