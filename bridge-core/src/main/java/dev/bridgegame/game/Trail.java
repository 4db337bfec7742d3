package dev.bridgegame.game;

import dev.bridgegame.bridge.Lane;

/**
 * The steps of one attempt: safe steps on rising spaces, and at most one fall to end them.
 *
 * <p>A trail is its last step and the trail before it. So a step costs the same on a bridge of any length, and the
 * games before and after it share the rest.
 */
final class Trail {
    /** No steps: the player stands on firm ground, just before space 0. */
    static final Trail NONE = new Trail();

    private final Trail before;
    private final short space; // An int would make each step a third larger.
    private final Lane lane;
    private final boolean safe;

    private Trail() {
        this.before = this;
        this.space = -1;
        this.lane = Lane.DOWN;
        this.safe = true;
    }

    private Trail(Trail before, int space, Lane lane, boolean safe) {
        this.before = before;
        this.space = (short) space;
        this.lane = lane;
        this.safe = safe;
    }

    Trail then(int space, Lane lane, boolean safe) {
        return new Trail(this, space, lane, safe);
    }

    Trail withoutFall() {
        return safe ? this : before;
    }

    /** Returns the space after the last safe step. */
    int position() {
        return withoutFall().space + 1;
    }

    boolean isEmpty() {
        return this == NONE;
    }

    Trail before() {
        return before;
    }

    int space() {
        return space;
    }

    Lane lane() {
        return lane;
    }

    boolean isSafe() {
        return safe;
    }
}
