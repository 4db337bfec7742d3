package dev.bridgegame.round;

import dev.bridgegame.internal.Limits;
import dev.bridgegame.internal.Quotes;

/** What a round's id may be. It goes into buttons as it is, so it is short and plain. */
final class RoundId {
    private static final int MAX_LENGTH = 36;

    private RoundId() {}

    static String check(String id) {
        Limits.checkRange("the length of a round's id", id.length(), 1, MAX_LENGTH);
        if (!isValid(id)) {
            throw new IllegalArgumentException(
                    "a round's id may have only A-Z, a-z, 0-9, _ and -, but was " + Quotes.quote(id));
        }
        return id;
    }

    static boolean isValid(String id) {
        for (int at = 0; at < id.length(); at++) {
            char c = id.charAt(at);
            if (!((c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_' || c == '-')) {
                return false;
            }
        }
        return !id.isEmpty() && id.length() <= MAX_LENGTH;
    }
}
