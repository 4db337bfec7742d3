package dev.bridgegame.internal;

import java.util.ArrayList;
import java.util.List;

/** A caller's text, made safe for a message that may end up in a log. */
public final class Quotes {
    private Quotes() {}

    /** Returns {@code text} as a Java string literal: on one line, with every control character escaped. */
    public static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (isControl(c)) {
                // A fifth digit keeps the leading zeros.
                quoted.append("\\u").append(Integer.toHexString(0x10000 | c).substring(1));
            } else {
                quoted.append(c == '"' || c == '\\' ? "\\" : "").append(c);
            }
        }
        return quoted.append('"').toString();
    }

    /** Returns a list with each text {@linkplain #quote quoted}. */
    public static List<String> quoteEach(List<String> texts) {
        List<String> quoted = new ArrayList<>();
        texts.forEach(text -> quoted.add(quote(text)));
        return quoted;
    }

    /** Besides ASCII's, these break a line, turn its direction, or are halves of a character that might. */
    private static boolean isControl(char c) {
        int type = Character.getType(c);
        return type == Character.CONTROL
                || type == Character.FORMAT
                || type == Character.LINE_SEPARATOR
                || type == Character.PARAGRAPH_SEPARATOR
                || type == Character.SURROGATE;
    }
}
