package dev.bridgegame.internal;

import java.util.List;
import java.util.function.Function;

/** Hands out the fields of a save's payload, and trusts none of them. */
public final class PayloadReader {
    private final byte[] payload;
    private int at;

    private PayloadReader(byte[] payload) {
        this.payload = payload;
    }

    /**
     * Decodes a payload, and lets {@code reader} make a state of all of it. Whatever the reader refuses is reported as
     * a save that contradicts itself.
     */
    public static <T> T read(String base64, Function<PayloadReader, T> reader) {
        PayloadReader fields = new PayloadReader(Base64Url.decode(base64));
        try {
            T state = reader.apply(fields);
            require(fields.at == fields.payload.length, "it goes on after its last field");
            return state;
        } catch (IllegalArgumentException bad) {
            throw new IllegalArgumentException("the save contradicts itself: " + bad.getMessage(), bad);
        }
    }

    /** Refuses the save with a message, unless a condition holds. */
    public static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    /** Reads a big-endian number of up to 4 bytes. It is negative if the highest of 32 bits is set. */
    public int number(int width) {
        int start = skip(width);
        int value = 0;
        for (int index = 0; index < width; index++) {
            value = (value << Byte.SIZE) | (payload[start + index] & 0xFF);
        }
        return value;
    }

    /** Reads a big-endian number of 8 bytes. */
    public long longNumber() {
        return ((long) number(4) << Integer.SIZE) | (number(4) & 0xFFFFFFFFL);
    }

    /** Reads a number that picks one of {@code choices}. */
    public <T> T oneOf(List<T> choices, int width, String name) {
        int index = number(width);
        Limits.checkIndex(name, index, choices.size());
        return choices.get(index);
    }

    /** Reads the bytes that up to 64 bits take, the lowest bit of the first byte first. */
    public long bits(int count) {
        int width = (count + Byte.SIZE - 1) / Byte.SIZE;
        int start = skip(width);
        long bits = 0;
        for (int index = 0; index < width; index++) {
            bits |= (payload[start + index] & 0xFFL) << (index * Byte.SIZE);
        }
        return bits;
    }

    /** Reads a text's length and then its UTF-16 code units. */
    public String text() {
        int length = number(2);
        int start = skip(2 * length);
        char[] text = new char[length];
        for (int index = 0; index < length; index++) {
            text[index] = (char) ((payload[start + 2 * index] << Byte.SIZE) | (payload[start + 2 * index + 1] & 0xFF));
        }
        return new String(text);
    }

    /** Passes over a field, and returns the index of its first byte. So no size can ask for more than there is. */
    private int skip(int count) {
        require(count <= payload.length - at, "it ends before its last field");
        at += count;
        return at - count;
    }
}
