package dev.bridgegame.game;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.internal.Blanks;
import dev.bridgegame.internal.Limits;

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

    /** An error gives the place of a wrong character but never the character, as the map may be a solution. */
    static BridgeMap read(String layout) {
        Limits.checkRange("the characters of a map", layout.length(), 1, Limits.MAX_LAYOUT_LENGTH);
        String text = Blanks.strip(layout) + "/";
        int lanes = text.indexOf('/');
        StringBuilder panels = new StringBuilder();
        int length = 0;
        for (int start = 0; start < text.length(); start += lanes + 1) {
            String group = text.substring(start, text.indexOf('/', start));
            checkGroup(group, length++, lanes);
            panels.append(group);
        }
        Limits.checkLength(length);
        return new BridgeMap(
                length,
                lanes,
                PanelSet.where(panels.length(), panel -> panels.charAt(panel) != '?'),
                PanelSet.where(panels.length(), panel -> isOneOf("Oo", panels.charAt(panel))));
    }

    private static void checkGroup(String group, int space, int lanes) {
        boolean mayHold = false;
        for (int lane = 0; lane < group.length(); lane++) {
            if (!isOneOf("OoXx?", group.charAt(lane))) {
                throw new IllegalArgumentException("the map needs O, X or ? in lane " + lane + " of space " + space);
            }
            mayHold |= !isOneOf("Xx", group.charAt(lane));
        }
        Limits.checkRange("the lanes of space " + space, group.length(), Limits.MIN_LANES, Limits.MAX_LANES);
        if (group.length() != lanes) {
            throw new IllegalArgumentException(
                    "every space must have " + lanes + " lanes, but space " + space + " has " + group.length());
        }
        if (!mayHold) {
            throw new IllegalArgumentException("no bridge fits the map: every panel of space " + space + " is unsafe");
        }
    }

    private static boolean isOneOf(String letters, char c) {
        return letters.indexOf(c) >= 0;
    }

    private static char letterOf(Mark mark) {
        if (mark == Mark.UNKNOWN) {
            return '?';
        }
        return mark == Mark.SAFE ? 'O' : 'X';
    }
}
