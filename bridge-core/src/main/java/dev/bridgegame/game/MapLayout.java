package dev.bridgegame.game;

import dev.bridgegame.bridge.Lane;

/** The text of a map, such as {@code ?O/?X/??}: a group for each space, lane 0 first. */
final class MapLayout {
    private MapLayout() {}

    /** Writes the first {@code spaces} spaces of a map. */
    static String write(BridgeMap map, int spaces) {
        StringBuilder text = new StringBuilder();
        for (int space = 0; space < spaces; space++) {
            text.append(space == 0 ? "" : "/");
            for (int lane = 0; lane < map.lanes(); lane++) {
                text.append(letterOf(map.mark(space, Lane.of(lane))));
            }
        }
        return text.toString();
    }

    private static char letterOf(Mark mark) {
        if (mark == Mark.UNKNOWN) {
            return '?';
        }
        return mark == Mark.SAFE ? 'O' : 'X';
    }
}
