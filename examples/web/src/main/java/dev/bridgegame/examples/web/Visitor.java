package dev.bridgegame.examples.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bridgegame.round.Round;
import io.javalin.http.BadRequestResponse;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/**
 * A browser, known by the secret in its cookie.
 *
 * <p>Everyone sees the players' ids, so an id must not be the secret. It is a hash of the secret and the round's id, a
 * colon, and the player's name. The name so lives and dies with the round, and needs no table.
 */
record Visitor(String secret) {
    /** Returns the id of this visitor's seat, or if they have none, an id that no seat has. */
    String idIn(Round round) {
        return idIn(round, "");
    }

    /** Returns the id of this visitor's seat, or the id under which they would take one. */
    String idIn(Round round, String name) {
        String prefix = hash(round.id() + ":" + secret) + ":";
        return round.match().players().stream()
                .filter(id -> id.startsWith(prefix))
                .findAny()
                .orElse(prefix + name);
    }

    static String checkName(String typed) {
        String name = typed.strip();
        if (!name.matches("[^\\p{Cc}\\p{Cs}]{1,20}")) {
            throw new BadRequestResponse("A name has 1 to 20 characters, on one line.");
        }
        return name;
    }

    private static String hash(String text) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)), 0, 16);
        } catch (NoSuchAlgorithmException everyJdkHasIt) {
            throw new IllegalStateException(everyJdkHasIt);
        }
    }
}
