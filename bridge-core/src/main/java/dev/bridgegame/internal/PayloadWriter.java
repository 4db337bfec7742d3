package dev.bridgegame.internal;

import java.util.Arrays;

/** Collects the fields of a save's payload, for a {@link PayloadReader} to read. */
public final class PayloadWriter {
    private byte[] payload;
    private int size;

    /** Begins an empty payload. It grows if it needs more bytes than were expected. */
    public PayloadWriter(int expectedBytes) {
        this.payload = new byte[expectedBytes];
    }

    /** Adds a big-endian number of {@code width} bytes. */
    public void number(int width, long value) {
        int start = reserve(width);
        for (int index = 0; index < width; index++) {
            payload[start + index] = (byte) (value >>> ((width - 1 - index) * Byte.SIZE));
        }
    }

    /** Adds up to 64 bits in whole bytes, the lowest bit of the first byte first. */
    public void bits(int count, long bits) {
        int width = (count + Byte.SIZE - 1) / Byte.SIZE;
        int start = reserve(width);
        for (int index = 0; index < width; index++) {
            payload[start + index] = (byte) (bits >>> (index * Byte.SIZE));
        }
    }

    /** Adds a text's length and then its UTF-16 code units. UTF-8 would lose half a surrogate pair. */
    public void text(String text) {
        number(2, text.length());
        int start = reserve(2 * text.length());
        for (int index = 0; index < text.length(); index++) {
            payload[start + 2 * index] = (byte) (text.charAt(index) >>> Byte.SIZE);
            payload[start + 2 * index + 1] = (byte) text.charAt(index);
        }
    }

    /** Returns the payload in base64url, with no padding. */
    public String toBase64() {
        return Base64Url.encode(Arrays.copyOf(payload, size));
    }

    /** Makes room for {@code count} more bytes, and returns the index of the first. */
    private int reserve(int count) {
        size += count;
        if (size > payload.length) {
            payload = Arrays.copyOf(payload, 2 * size);
        }
        return size - count;
    }
}
