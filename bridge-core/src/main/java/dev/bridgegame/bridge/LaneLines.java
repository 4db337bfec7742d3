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
    /** The number of letters in each line that has any. */
    private final List<Integer> widths = new ArrayList<>();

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
        int width = 0;
        boolean inGroup = false;
        boolean blank = true;
        for (int at = 0; at < line.length(); at++) {
            char next = line.charAt(at);
            if (!Blanks.isZeroWidth(next)) {
                blank &= Blanks.isBlank(next);
                groups += isPanel(next) && !inGroup ? 1 : 0;
                inGroup = isPanel(next);
                width += inGroup ? 1 : 0;
            }
        }
        lines += blank ? 0 : 1;
        letters += width;
        if (width > 0) {
            widths.add(width);
        }
    }

    /** Only the shape counts, or two bridges of one size would be read or refused depending on their solutions. */
    private boolean hasAGroupForEachLane() {
        int width = widths.get(0);
        return groups == widths.size()
                && groups >= Limits.MIN_LANES
                && groups <= width
                && widths.stream().allMatch(other -> other == width);
    }

    /** A list with brackets and commas is one row, wherever a formatter has wrapped it. */
    private static boolean isList(String layout) {
        return layout.contains(",") && layout.chars().anyMatch(c -> LayoutScanner.OPENING.indexOf(c) >= 0);
    }

    private static boolean isPanel(int character) {
        return Layout.PANELS.indexOf(character) >= 0;
    }
}
