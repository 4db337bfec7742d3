package dev.bridgegame.examples.web;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bridgegame.examples.web.Games.Press;
import dev.bridgegame.examples.web.Games.Wish;
import dev.bridgegame.round.RoundChoice;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import java.io.UnsupportedEncodingException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jetty.http.MimeTypes;

/** Reads and checks what a browser sends. */
final class Requests {
    static final String COOKIE = "visitor";
    static final int MOST_BYTES = 1024;
    private static final ObjectMapper JSON = new ObjectMapper();

    private Requests() {}

    /** Every route needs this, since Jetty drops a connection on which a body arrives after the reply. */
    static void readBody(Context ctx) {
        if (ctx.req().getContentLengthLong() > MOST_BYTES) { // Javalin would wait for the bytes, and count them.
            throw Errors.tooLarge();
        }
        try {
            ctx.bodyAsBytes();
        } catch (Exception failure) { // Javalin throws an IOException without declaring it.
            throw failure instanceof HttpResponseException refused ? refused : Errors.cutShort();
        }
    }

    static Visitor visitor(Context ctx) {
        return new Visitor(Optional.ofNullable(ctx.cookie(COOKIE)).orElseThrow(Errors::noCookie));
    }

    static Press press(Context ctx) {
        String expiry = ctx.header("Press-Expiry");
        check(expiry == null || expiry.matches("-?\\d{1,18}"), "The header Press-Expiry must be a number.");
        return new Press(visitor(ctx), expiry == null ? Long.MAX_VALUE : Long.parseLong(expiry));
    }

    static String id(Context ctx) {
        return ctx.pathParamAsClass("id", String.class)
                .check(id -> id.matches("[0-9a-f-]{36}"), "no id")
                .getOrThrow(errors -> Errors.noSuchRound());
    }

    static Wish wish(Context ctx) {
        String name = text(ctx, "name").strip();
        check(name.matches("[^\\p{Cc}\\p{Cs}]{1,20}"), "A name has 1 to 20 characters, on one line.");
        JsonNode animal = body(ctx).path("animal");
        check(animal.isMissingNode() || animal.toString().matches("[0-7]"), "An animal is a number from 0 to 7.");
        return new Wish(name, animal.asInt());
    }

    static Mode mode(Context ctx) {
        String name = text(ctx, "mode");
        check(Stream.of(Mode.values()).map(Mode::name).anyMatch(name::equals), "The mode must be SOLO, TURNS or RACE.");
        return Mode.valueOf(name);
    }

    static Optional<Mode> modeIfAny(Context ctx) {
        return body(ctx).has("mode") ? Optional.of(mode(ctx)) : Optional.empty();
    }

    static RoundChoice choice(Context ctx) {
        return RoundChoice.parse(text(ctx, "choice"))
                .orElseThrow(() -> new BadRequestResponse("That is not a choice."));
    }

    private static String text(Context ctx, String key) {
        JsonNode value = body(ctx).path(key);
        check(value.isTextual(), "The request needs a text under the key " + key + ".");
        return value.asText();
    }

    private static JsonNode body(Context ctx) {
        try {
            String charset = MimeTypes.getCharsetFromContentType(ctx.header("Content-Type"));
            String text = new String(ctx.bodyAsBytes(), Objects.requireNonNullElse(charset, "UTF-8"));
            return JSON.readValue(text, JsonNode.class);
        } catch (UnsupportedEncodingException unknown) {
            throw Errors.unknownCharset();
        } catch (JsonProcessingException malformed) {
            throw new BadRequestResponse("The request is not JSON.");
        }
    }

    private static void check(boolean isRight, String otherwise) {
        if (!isRight) {
            throw new BadRequestResponse(otherwise);
        }
    }
}
