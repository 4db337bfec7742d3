package dev.bridgegame.bridge;

import dev.bridgegame.internal.Blanks;
import dev.bridgegame.internal.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The text of a bridge: {@code UDD}, or {@code XOXX/OOXX}.
 *
 * <p>An error gives the place of a wrong character but never the character, since even a typo ({@code 0} for
 * {@code O}) gives a panel away.
 */
final class Layout {
    private static final BridgeSpace UP = BridgeSpace.of(Lane.UP);
    private static final BridgeSpace DOWN = BridgeSpace.of(Lane.DOWN);

    private final String text;
    private int at;

    private Layout(String text) {
        this.text = text;
    }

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

    static List<BridgeSpace> read(String text) {
        Limits.checkRange("the characters of a layout", text.length(), 1, Limits.MAX_LAYOUT_LENGTH);
        Layout layout = new Layout(text);
        layout.skipGap();
        if (layout.sees("UuDd")) {
            return layout.readLetters();
        }
        if (layout.sees("OoXx")) {
            return layout.readGroups();
        }
        throw layout.expected("U or D, or a group of O and X");
    }

    private List<BridgeSpace> readLetters() {
        List<BridgeSpace> spaces = new ArrayList<>();
        while (!atEnd()) {
            if (!sees("UuDd")) {
                throw expected("U or D");
            }
            spaces.add(sees("Uu") ? UP : DOWN);
            at++;
            skipGap();
        }
        return spaces;
    }

    private List<BridgeSpace> readGroups() {
        List<BridgeSpace> spaces = new ArrayList<>();
        while (true) {
            spaces.add(readGroup(spaces.size()));
            skipGap();
            if (atEnd()) {
                return spaces;
            }
            if (sees("/")) {
                at++;
                skipGap();
            }
        }
    }

    private BridgeSpace readGroup(int space) {
        int lanes = 0;
        int safeBits = 0;
        for (; sees("OoXx"); at++, lanes++) {
            if (sees("Oo")) {
                safeBits |= 1 << lanes;
            }
        }
        if (lanes == 0 || !(atEnd() || seesGap() || sees("/"))) {
            throw expected("O or X");
        }
        Limits.checkRange("the lanes of space " + space, lanes, Limits.MIN_LANES, Limits.MAX_LANES);
        Limits.checkAtLeast("the safe lanes of space " + space, Integer.bitCount(safeBits), 1);
        return BridgeSpace.ofBits(lanes, safeBits);
    }

    private void skipGap() {
        while (seesGap()) {
            at++;
        }
    }

    private boolean seesGap() {
        return sees(",") || (!atEnd() && Blanks.isBlank(text.charAt(at)));
    }

    private boolean sees(String anyOf) {
        return !atEnd() && anyOf.indexOf(text.charAt(at)) >= 0;
    }

    private boolean atEnd() {
        return at == text.length();
    }

    private IllegalArgumentException expected(String what) {
        String place = atEnd() ? "its end" : "character " + (at + 1);
        return new IllegalArgumentException("the layout needs " + what + " at " + place);
    }
}
