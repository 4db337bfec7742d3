package dev.bridgegame.examples.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bridgegame.round.Round;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/**
 * A browser, known by the secret in its cookie.
 *
 * <p>Everyone sees the players' ids, so an id must not be the secret. It is a hash of the secret and the round's id, a
 * colon, and the player's name.
 */
record Visitor(String secret) {
    /** Returns the id of this visitor's seat, or if they have none, an id that no seat has. */
    String idIn(Round round) {
        return idIn(round, "");
    }

    /** Returns the id of this visitor's seat, or the id under which they would take one. */
    String idIn(Round round, String name) {
        String prefix = newId(round.id(), "");
        return round.match().players().stream()
                .filter(id -> id.startsWith(prefix))
                .findAny()
                .orElse(prefix + name);
    }

    String newId(String roundId, String name) {
        return hash(roundId + ":" + secret) + ":" + name;
    }

    /** Returns what stands for this visitor in the database, which holds no secret. No browser is told it. */
    String key() {
        return hash(secret);
    }

    private static String hash(String text) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)), 0, 16);
        } catch (NoSuchAlgorithmException everyJdkHasIt) {
            throw new IllegalStateException(everyJdkHasIt);
        }
    }
}
