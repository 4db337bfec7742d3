package dev.bridgegame.game;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Base64;
import java.util.HexFormat;
import java.util.zip.CRC32;

/** Saves with a valid checksum and any contents, made from the format's description alone. */
final class Forgery {
    private Forgery() {}

    static String seal(String header, String hexPayload) {
        return seal(header, HexFormat.of().parseHex(hexPayload.replace(" ", "")));
    }

    static String seal(String header, byte[] payload) {
        return withChecksum(header + Base64.getUrlEncoder().withoutPadding().encodeToString(payload));
    }

    static String withChecksum(String text) {
        CRC32 checksum = new CRC32();
        checksum.update(text.getBytes(ISO_8859_1));
        return text + HexFormat.of().toHexDigits((int) checksum.getValue());
    }

    static byte[] payloadOf(String save) {
        return Base64.getUrlDecoder().decode(save.substring(4, save.length() - 8));
    }
}
