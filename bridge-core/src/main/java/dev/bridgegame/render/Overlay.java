package dev.bridgegame.render;

import dev.bridgegame.bridge.Lane;

/**
 * A callback that replaces the symbols of single panels while a map is rendered. Use it to show where the players
 * stand, or to show a player's steps on top of the revealed solution.
 *
 * @see MapRenderer#render(dev.bridgegame.game.BridgeMap, Overlay)
 * @since 1.1.0
 */
@FunctionalInterface
public interface Overlay {
    /**
     * Returns the text of one panel.
     *
     * @param space the panel's space
     * @param lane the panel's lane
     * @param drawn the renderer's symbol for the panel's mark
     * @return any string, or {@code drawn} to leave the panel as it is
     */
    String symbol(int space, Lane lane, String drawn);
}
