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
record Request(Context ctx) {
    static final String COOKIE = "visitor";
    static final int MOST_BYTES = 1024;
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Every route needs this, since Jetty drops a connection on which a body arrives after the reply. */
    void readBody() {
        if (ctx.req().getContentLengthLong() > MOST_BYTES) { // Javalin would wait for the bytes, and count them.
            throw Errors.TOO_LARGE.get();
        }
        try {
            ctx.bodyAsBytes();
        } catch (Exception failure) { // Javalin throws an IOException without declaring it.
            throw failure instanceof HttpResponseException refused ? refused : Errors.CUT_SHORT.get();
        }
    }

    Visitor visitor() {
        return new Visitor(Optional.ofNullable(ctx.cookie(COOKIE)).orElseThrow(Errors.NO_COOKIE::get));
    }

    Press press() {
        String expiry = ctx.header("Press-Expiry");
        check(expiry == null || expiry.matches("-?\\d{1,18}"), "The header Press-Expiry must be a number.");
        return new Press(visitor(), expiry == null ? Long.MAX_VALUE : Long.parseLong(expiry));
    }

    String id() {
        return ctx.pathParamAsClass("id", String.class)
                .check(id -> id.matches("[0-9a-f-]{36}"), "no id")
                .getOrThrow(errors -> Errors.NO_SUCH_ROUND.get());
    }

    Wish wish() {
        String name = text("name").strip();
        check(name.matches("[^\\p{Cc}\\p{Cs}]{1,20}"), "A name has 1 to 20 characters, on one line.");
        JsonNode animal = body().path("animal");
        check(animal.isMissingNode() || animal.toString().matches("[0-7]"), "An animal is a number from 0 to 7.");
        return new Wish(name, animal.asInt());
    }

    Mode mode() {
        String name = text("mode");
        check(Stream.of(Mode.values()).map(Mode::name).anyMatch(name::equals), "The mode must be SOLO, TURNS or RACE.");
        return Mode.valueOf(name);
    }

    Optional<Mode> modeIfAny() {
        return body().has("mode") ? Optional.of(mode()) : Optional.empty();
    }

    RoundChoice choice() {
        return RoundChoice.parse(text("choice")).orElseThrow(() -> new BadRequestResponse("That is not a choice."));
    }

    private String text(String key) {
        JsonNode value = body().path(key);
        check(value.isTextual(), "The request needs a text under the key " + key + ".");
        return value.asText();
    }

    private JsonNode body() {
        try {
            String charset = MimeTypes.getCharsetFromContentType(ctx.header("Content-Type"));
            String text = new String(ctx.bodyAsBytes(), Objects.requireNonNullElse(charset, "UTF-8"));
            return JSON.readValue(text, JsonNode.class);
        } catch (UnsupportedEncodingException unknown) {
            throw Errors.UNKNOWN_CHARSET.get();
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
