package dev.bridgegame.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import net.jqwik.api.statistics.Statistics;

/** Saves with a valid checksum and any contents, made from the format's description alone. */
public final class Forgery {
    private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

    private Forgery() {}

    public static String seal(String header, String hexPayload) {
        return seal(header, HexFormat.of().parseHex(hexPayload.replace(" ", "")));
    }

    public static String seal(String header, byte[] payload) {
        return withChecksum(header + base64(payload));
    }

    public static String base64(byte[] payload) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(payload);
    }

    public static String withChecksum(String text) {
        CRC32 checksum = new CRC32();
        checksum.update(text.getBytes(ISO_8859_1));
        return text + HexFormat.of().toHexDigits((int) checksum.getValue());
    }

    public static byte[] payloadOf(String save) {
        return Base64.getUrlDecoder().decode(save.substring(4, save.length() - 8));
    }

    /** Changes a few bytes of a payload, and now and then its length or all of it. */
    public static byte[] tampered(byte[] payload, Random random) {
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(payload.length);
            payload[at] = (byte)
                    switch (random.nextInt(3)) {
                        case 0 -> payload[at] ^ (1 << random.nextInt(8));
                        case 1 -> random.nextInt(5);
                        default -> random.nextInt(256);
                    };
        }
        if (random.nextInt(20) == 0) {
            random.nextBytes(payload);
        }
        return random.nextInt(10) == 0 ? Arrays.copyOf(payload, random.nextInt(payload.length + 9)) : payload;
    }

    /** Cuts a save at every place, and drops or changes each character: {@code restore} must refuse them all. */
    public static void assertDamageIsRefused(String save, Random random, Function<String, ?> restore) {
        for (int at = 0; at < save.length(); at++) {
            String head = save.substring(0, at);
            String tail = save.substring(at + 1);
            char likely = ALPHABET.charAt(random.nextInt(ALPHABET.length()));
            char any = (char) random.nextInt(random.nextBoolean() ? 128 : 65_536);
            for (String text : List.of(head, tail, head + tail, head + likely + tail, head + any + tail)) {
                if (!text.equals(save)) {
                    assertThatIllegalArgumentException()
                            .isThrownBy(() -> restore.apply(text))
                            .withMessageMatching(".*(cut short or damaged|newer version).*")
                            .withNoCause();
                }
            }
        }
    }

    /** Restores a hundred forged saves. Some must be refused as contradictions, and all the rest pass {@code check}. */
    public static <T> void assertRefusedOrSound(
            Supplier<String> forgeries, Function<String, T> restore, BiConsumer<String, T> check) {
        for (int count = 0; count < 100; count++) {
            String forged = forgeries.get();
            T restored;
            try {
                restored = restore.apply(forged);
            } catch (IllegalArgumentException refusal) {
                assertThat(refusal).hasMessageContaining("contradicts");
                Statistics.collect("refused");
                continue;
            }
            check.accept(forged, restored);
            Statistics.collect("restored");
        }
        Statistics.coverage(seen -> {
            seen.check("restored").percentage(share -> share > 5);
            seen.check("refused").percentage(share -> share > 5);
        });
    }
}
