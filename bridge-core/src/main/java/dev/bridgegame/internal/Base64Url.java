package dev.bridgegame.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.Base64;

/** Base64url with no padding, in which some bytes have one spelling only. */
final class Base64Url {
    private static final Base64.Encoder ENCODER = Base64.getUrlEncoder().withoutPadding();

    private Base64Url() {}

    static String encode(byte[] bytes) {
        return ENCODER.encodeToString(bytes);
    }

    /** Refuses, as a damaged save, any text that {@link #encode} would not write. */
    static byte[] decode(String text) {
        byte[] digits = text.getBytes(ISO_8859_1);
        byte[] bytes;
        try {
            bytes = Base64.getUrlDecoder().decode(digits);
        } catch (RuntimeException notBase64) { // In a browser build, it is not an IllegalArgumentException.
            throw SaveText.damaged();
        }
        if (!Arrays.equals(ENCODER.encode(bytes), digits)) {
            throw SaveText.damaged();
        }
        return bytes;
    }
}
