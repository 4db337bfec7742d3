package dev.bridgegame.render;

import dev.bridgegame.bridge.Lane;

/**
 * Draws over a map: the players where they stand, or a player's picks over the solution.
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
     * @return any text, or {@code drawn} to leave the panel as it is
     */
    String symbol(int space, Lane lane, String drawn);
}
