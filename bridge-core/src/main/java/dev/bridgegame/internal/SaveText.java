package dev.bridgegame.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.zip.CRC32;

/**
 * What all saves share: a header with the kind and the version, then a body, then a checksum of both. No error quotes
 * the text, which holds the answer.
 */
public final class SaveText {
    private static final int TAG_LENGTH = 2;
    private static final int MAX_VERSION_DIGITS = 9;
    private static final int CHECKSUM_LENGTH = 8;

    private final int version;
    private final String body;

    private SaveText(int version, String body) {
        this.version = version;
        this.body = body;
    }

    /** Returns the whole save for a body of URL-safe ASCII. */
    public static String seal(SaveKind kind, int version, String body) {
        String header = kind.header(version);
        return String.join("", header, body, checksum(header, body)); // It copies the body once, where + would thrice.
    }

    /** Returns the whole save for a payload that is followed by an {@linkplain #innerSave inner save}. */
    public static String seal(SaveKind kind, int version, String payload, String innerSave) {
        return seal(kind, version, String.join(".", payload, innerSave));
    }

    /** Checks the size, the header and the checksum of a save, and that it is of the wanted kind. */
    public static SaveText open(SaveKind wanted, String save) {
        Limits.checkRange("the characters of a save", save.length(), 0, Limits.MAX_SAVE_LENGTH);
        String text = Blanks.strip(save);
        SaveKind kind = kindOf(text, wanted);
        int version = versionOf(text, wanted);
        if (version > kind.newestVersion) {
            throw new IllegalArgumentException("the save is of a newer version, " + version
                    + ", and this library reads up to version " + kind.newestVersion);
        }
        int start = text.indexOf('.') + 1;
        int end = text.length() - CHECKSUM_LENGTH;
        if (end < start) {
            throw damaged();
        }
        String body = text.substring(start, end);
        if (!text.endsWith(checksum(text.substring(0, start), body))) {
            throw damaged();
        }
        if (kind != wanted) {
            throw new IllegalArgumentException(
                    "the save is of another kind: it holds a " + kind.type + ", not a " + wanted.type);
        }
        return new SaveText(version, body);
    }

    /** Returns the version in the header. */
    public int version() {
        return version;
    }

    /** Returns the text between the header and the checksum. */
    public String body() {
        return body;
    }

    /** Returns whether the body is a payload, a dot, and then a save of the given kind. */
    public boolean holds(SaveKind inner) {
        int dot = body.indexOf('.');
        return dot >= 0 && body.startsWith(inner.tag, dot + 1);
    }

    /** Returns the save that this one {@linkplain #holds holds}, and refuses a body with none of that kind. */
    public String innerSave(SaveKind kind) {
        String inner = body.substring(body.indexOf('.') + 1);
        // Its own restore would forgive blanks, but a save has one spelling only.
        PayloadReader.require(
                holds(kind) && inner.equals(Blanks.strip(inner)),
                "the save contradicts itself: it must end with the save of a match");
        return inner;
    }

    /** Returns the payload before the {@linkplain #innerSave inner save}. */
    public String ownPayload() {
        return body.substring(0, body.indexOf('.'));
    }

    private static SaveKind kindOf(String text, SaveKind wanted) {
        for (SaveKind kind : SaveKind.values()) {
            if (text.startsWith(kind.tag)) {
                return kind;
            }
        }
        throw noHeader(wanted);
    }

    private static int versionOf(String text, SaveKind wanted) {
        int dot = text.indexOf('.');
        if (dot <= TAG_LENGTH || dot > TAG_LENGTH + MAX_VERSION_DIGITS || text.charAt(TAG_LENGTH) == '0') {
            throw noHeader(wanted);
        }
        int version = 0;
        for (int at = TAG_LENGTH; at < dot; at++) {
            char digit = text.charAt(at);
            if (digit < '0' || digit > '9') {
                throw noHeader(wanted);
            }
            version = 10 * version + (digit - '0');
        }
        return version;
    }

    private static String checksum(String header, String body) {
        CRC32 checksum = new CRC32();
        checksum.update(header.getBytes(ISO_8859_1));
        checksum.update(body.getBytes(ISO_8859_1));
        // A ninth digit keeps the leading zeros.
        return Long.toHexString(checksum.getValue() | (1L << 32)).substring(1);
    }

    private static IllegalArgumentException noHeader(SaveKind wanted) {
        StringBuilder headers = new StringBuilder(wanted.header(1));
        for (int version = 2; version <= wanted.newestVersion; version++) {
            headers.append(" or ").append(wanted.header(version));
        }
        return new IllegalArgumentException(
                "the text is not a save, or is cut short or damaged: it must begin with " + headers);
    }

    static IllegalArgumentException damaged() {
        return new IllegalArgumentException("the save is cut short or damaged: its checksum does not match");
    }
}
