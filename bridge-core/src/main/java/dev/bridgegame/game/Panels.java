package dev.bridgegame.game;

import dev.bridgegame.bridge.Lane;

/** Some of the panels of a bridge. */
@FunctionalInterface
interface Panels {
    boolean contains(int space, Lane lane);
}
