package dev.bridgegame.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.Base64;

/**
 * Base64url with no padding, in which some bytes have one spelling only. The JDK's decoder is not used: it accepts
 * other spellings, and its copy in a browser build fails on bad text with errors of JavaScript's own.
 */
final class Base64Url {
    private static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

    /** The value of each Latin-1 character, or -1 if it is no digit. */
    private static final int[] VALUES = new int[256];

    static {
        Arrays.setAll(VALUES, DIGITS::indexOf);
    }

    private Base64Url() {}

    static String encode(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }

    /** Refuses, as a damaged save, any text that {@link #encode} would not write. */
    static byte[] decode(String text) {
        // Four digits are three bytes. A short last group is filled up with the digit for zero.
        byte[] digits = (text + "AAA").getBytes(ISO_8859_1);
        byte[] bytes = new byte[digits.length / 4 * 3];
        for (int group = 0; group < digits.length / 4; group++) {
            int bits = 0;
            for (int digit = 0; digit < 4; digit++) {
                bits = (bits << 6) | VALUES[digits[4 * group + digit] & 0xFF];
            }
            if (bits < 0) {
                throw SaveText.damaged();
            }
            bytes[3 * group] = (byte) (bits >> 16);
            bytes[3 * group + 1] = (byte) (bits >> 8);
            bytes[3 * group + 2] = (byte) bits;
        }
        int size = text.length() * 3 / 4;
        boolean spareBitSet = size < bytes.length && bytes[size] != 0;
        if (text.length() % 4 == 1 || spareBitSet) {
            throw SaveText.damaged();
        }
        return Arrays.copyOf(bytes, size);
    }
}
