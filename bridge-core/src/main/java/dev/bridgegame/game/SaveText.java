package dev.bridgegame.game;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.bridgegame.internal.Blanks;
import dev.bridgegame.internal.Limits;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * The text around the payload of a save: a header with the kind and the version, the payload in base64url, and a
 * checksum of both. No error quotes the text, which holds the answer.
 */
enum SaveText {
    GAME("bg", "BridgeGame"),
    MATCH("bm", "BridgeMatch");

    private static final String VERSION = "1";
    private static final Pattern HEADER = Pattern.compile("(bg|bm)([1-9][0-9]{0,8})\\.");
    private static final int CHECKSUM_LENGTH = 8;

    private final String tag;
    private final String type;

    SaveText(String tag, String type) {
        this.tag = tag;
        this.type = type;
    }

    String seal(byte[] payload) {
        String text =
                tag + VERSION + "." + Base64.getUrlEncoder().withoutPadding().encodeToString(payload);
        CRC32 checksum = new CRC32();
        checksum.update(text.getBytes(US_ASCII));
        // A ninth digit keeps the leading zeros.
        return text + Long.toHexString(checksum.getValue() | (1L << 32)).substring(1);
    }

    byte[] open(String save) {
        Limits.checkRange("the characters of a save", save.length(), 0, Limits.MAX_SAVE_LENGTH);
        String text = Blanks.strip(save);
        Matcher header = HEADER.matcher(text);
        if (!header.lookingAt()) {
            throw new IllegalArgumentException(
                    "the text is not a save, or is cut short or damaged: it must begin with " + tag + VERSION + ".");
        }
        if (!header.group(2).equals(VERSION)) {
            throw new IllegalArgumentException("the save is of a newer version, " + header.group(2)
                    + ", and this library reads version " + VERSION);
        }
        SaveText kind = header.group(1).equals(GAME.tag) ? GAME : MATCH;
        byte[] payload = decode(text, header.end());
        // Sealing again checks the checksum, and also that a payload has one spelling only.
        if (!kind.seal(payload).equals(text)) {
            throw damaged();
        }
        if (kind != this) {
            throw new IllegalArgumentException(
                    "the save is of the other kind: it holds a " + kind.type + ", not a " + type);
        }
        return payload;
    }

    private static byte[] decode(String text, int start) {
        try {
            return Base64.getUrlDecoder()
                    .decode(text.substring(start, Math.max(start, text.length() - CHECKSUM_LENGTH)));
        } catch (IllegalArgumentException notBase64) {
            throw damaged(); // Without the cause, whose message quotes a character.
        }
    }

    private static IllegalArgumentException damaged() {
        return new IllegalArgumentException("the save is cut short or damaged: its checksum does not match");
    }
}
