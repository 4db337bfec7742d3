package dev.bridgegame.bridge;

import dev.bridgegame.internal.Blanks;
import dev.bridgegame.internal.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/**
 * Recognises a text that may have a line for each lane, as the game draws a bridge. A layout has a group for each
 * space, so such a text would be read as another bridge.
 */
final class LaneLines {
    /** The letters of each line that has any. */
    private final List<StringBuilder> rows = new ArrayList<>();

    private int lines;
    private int groups;
    private int letters;

    private LaneLines() {}

    static boolean couldBe(String layout) {
        if (layout.chars().anyMatch(c -> c == '/' || (Character.isLetterOrDigit(c) && !isPanel(c)))) {
            return false;
        }
        LaneLines text = new LaneLines();
        for (StringTokenizer lines = new StringTokenizer(layout, "\r\n"); lines.hasMoreTokens(); ) {
            text.add(lines.nextToken());
        }
        if (text.letters == text.groups) { // Each letter is in a cell of its own, as in a table or a drawn map.
            return text.letters > 0 && (text.lines > 1 || layout.contains("|"));
        }
        return text.hasAGroupForEachLane() && !isList(layout);
    }

    private void add(String line) {
        StringBuilder row = new StringBuilder();
        boolean inGroup = false;
        boolean blank = true;
        for (int at = 0; at < line.length(); at++) {
            char next = line.charAt(at);
            if (!Blanks.isZeroWidth(next)) {
                blank &= Blanks.isBlank(next);
                groups += isPanel(next) && !inGroup ? 1 : 0;
                inGroup = isPanel(next);
                row.append(inGroup ? String.valueOf(Character.toUpperCase(next)) : "");
            }
        }
        lines += blank ? 0 : 1;
        letters += row.length();
        if (row.length() > 0) {
            rows.add(row);
        }
    }

    /** A bridge is longer than it is wide, and a made one has the same number of safe lanes in every space. */
    private boolean hasAGroupForEachLane() {
        int width = rows.get(0).length();
        if (groups != rows.size() || groups < Limits.MIN_LANES || groups >= width) {
            return false;
        }
        if (rows.stream().anyMatch(row -> row.length() != width)) {
            return false;
        }
        for (int column = 1; column < width; column++) {
            if (safePanelsIn(column) != safePanelsIn(0)) {
                return width > Limits.MAX_LANES; // Such lines are too long to be spaces.
            }
        }
        return true;
    }

    private long safePanelsIn(int column) {
        return rows.stream().filter(row -> row.charAt(column) == 'O').count();
    }

    /** A list with brackets and commas is one row, wherever a formatter has wrapped it. */
    private static boolean isList(String layout) {
        return layout.contains(",") && layout.chars().anyMatch(c -> LayoutScanner.OPENING.indexOf(c) >= 0);
    }

    private static boolean isPanel(int character) {
        return Layout.PANELS.indexOf(character) >= 0;
    }
}
