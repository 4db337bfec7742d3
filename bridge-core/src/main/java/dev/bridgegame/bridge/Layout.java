package dev.bridgegame.bridge;

import dev.bridgegame.internal.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The text of a bridge: a letter for each space, as in {@code UDD}, or a group for each, as in {@code XOXX/OOXX}. */
final class Layout {
    private static final BridgeSpace UP = BridgeSpace.of(Lane.UP);
    private static final BridgeSpace DOWN = BridgeSpace.of(Lane.DOWN);

    /** The names of lane 1 and of lane 0. Each may be cut to its first letter, and a layout uses only one pair. */
    private static final String[][] ALPHABETS = {{"UP", "DOWN"}, {"RIGHT", "LEFT"}, {"1", "0"}};

    static final String PANELS = "OXox";

    private Layout() {}

    static String write(List<BridgeSpace> spaces) {
        boolean classic = Arrays.asList(UP, DOWN).containsAll(spaces);
        StringBuilder text = new StringBuilder();
        for (BridgeSpace space : spaces) {
            if (classic) {
                text.append(space.equals(UP) ? 'U' : 'D');
            } else {
                text.append(text.length() == 0 ? "" : "/");
                for (int lane = 0; lane < space.lanes(); lane++) {
                    text.append(space.isSafe(Lane.of(lane)) ? 'O' : 'X');
                }
            }
        }
        return text.toString();
    }

    static List<BridgeSpace> read(String layout) {
        Limits.checkRange("the characters of a layout", layout.length(), 1, Limits.MAX_LAYOUT_LENGTH);
        if (LaneLines.couldBe(layout)) {
            throw new IllegalArgumentException("the layout is ambiguous: its lines could be lanes, so write a group for"
                    + " each space and join them with /");
        }
        LayoutScanner text = new LayoutScanner(layout);
        text.skipPunctuation();
        List<BridgeSpace> spaces = text.sees(LayoutScanner.OPENING) ? readInBrackets(text) : readList(text);
        text.checkEnd();
        return spaces;
    }

    private static List<BridgeSpace> readInBrackets(LayoutScanner text) {
        String closing = text.openBracket();
        text.skipPunctuation();
        List<BridgeSpace> spaces = readList(text);
        if (!text.sees(closing)) {
            throw text.refusal("needs a closing " + closing);
        }
        text.advance();
        return spaces;
    }

    private static List<BridgeSpace> readList(LayoutScanner text) {
        for (String[] alphabet : ALPHABETS) {
            if (text.seesInitialOfAny(alphabet)) {
                return readLanes(text, alphabet[0], alphabet[1]);
            }
        }
        if (text.sees(PANELS)) {
            return readGroups(text);
        }
        if (text.sees(LayoutScanner.OPENING)) {
            throw text.refusal("has a list of lists, whose rows could be spaces or lanes,");
        }
        if (text.seesWord("TRUE") || text.seesWord("FALSE")) {
            throw text.refusal("has true or false, which could mean either lane,");
        }
        throw text.refusal("needs U or D, R or L, 1 or 0, or a group of O and X");
    }

    private static List<BridgeSpace> readLanes(LayoutScanner text, String up, String down) {
        List<BridgeSpace> spaces = new ArrayList<>();
        Set<String> gaps = new HashSet<>();
        while (!text.seesEndOfList()) {
            if (!text.seesInitialOfAny(up, down)) {
                String mixed = Arrays.stream(ALPHABETS).anyMatch(text::seesInitialOfAny) ? "mixes alphabets, and " : "";
                throw text.refusal(mixed + "needs " + up.charAt(0) + " or " + down.charAt(0));
            }
            // Digits with two kinds of gap, such as blanks and line breaks, form a grid. In a grid, 1 could mean "this
            // panel is safe" just as well as "the upper lane is safe".
            if (gaps.size() > 1 && text.sees("10")) {
                throw text.refusal("needs a flat list, since a grid of digits has two readings, but its gaps change");
            }
            boolean isUp = text.seesInitialOfAny(up);
            spaces.add(isUp ? UP : DOWN);
            text.skipWordOrItsInitial(isUp ? up : down);
            gaps.add(text.skipGap());
        }
        return spaces;
    }

    private static List<BridgeSpace> readGroups(LayoutScanner text) {
        List<BridgeSpace> spaces = new ArrayList<>();
        while (!text.seesEndOfList()) {
            int lanes = 0;
            int safeBits = 0;
            for (; text.sees(PANELS); text.advance(), lanes++) {
                safeBits |= text.sees("Oo") ? 1 << lanes : 0;
            }
            if (lanes == 0 || (text.skipGap().isEmpty() && !text.seesEndOfList())) {
                throw text.refusal("needs O or X");
            }
            Limits.checkRange("the lanes of space " + spaces.size(), lanes, Limits.MIN_LANES, Limits.MAX_LANES);
            Limits.checkAtLeast("the safe lanes of space " + spaces.size(), Integer.bitCount(safeBits), 1);
            spaces.add(BridgeSpace.ofBits(lanes, safeBits));
        }
        return spaces;
    }
}
