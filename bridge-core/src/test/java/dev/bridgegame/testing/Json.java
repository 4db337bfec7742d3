package dev.bridgegame.testing;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.gson.ExclusionStrategy;
import com.google.gson.FieldAttributes;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import jakarta.json.bind.Jsonb;
import jakarta.json.bind.JsonbBuilder;
import java.util.List;
import java.util.stream.Stream;
import org.json.JSONObject;
import tools.jackson.databind.json.JsonMapper;

/** The real JSON libraries, with no set-up. */
public enum Json {
    JACKSON_2,
    JACKSON_3,
    GSON,
    ORG_JSON,
    YASSON;

    private static final ObjectMapper OLD_MAPPER = new ObjectMapper();
    private static final JsonMapper NEW_MAPPER = new JsonMapper();
    private static final Gson PLAIN_GSON = new Gson();
    private static final Jsonb JSONB = JsonbBuilder.create();

    /** It stands for any tool that copies every field but the transient ones, and takes no hint. */
    public static final Gson FIELD_COPIER = new GsonBuilder()
            .setExclusionStrategies(new ExclusionStrategy() {
                @Override
                public boolean shouldSkipField(FieldAttributes field) {
                    return field.getName().equals("notForJson");
                }

                @Override
                public boolean shouldSkipClass(Class<?> type) {
                    return false;
                }
            })
            .create();

    /** Returns the JSON text of a value. */
    public String write(Object value) {
        try {
            return switch (this) {
                case JACKSON_2 -> OLD_MAPPER.writeValueAsString(value);
                case JACKSON_3 -> NEW_MAPPER.writeValueAsString(value);
                case GSON -> PLAIN_GSON.toJson(value);
                case ORG_JSON -> JSONObject.wrap(value).toString();
                case YASSON -> JSONB.toJson(value);
            };
        } catch (JsonProcessingException failed) {
            throw new AssertionError(failed);
        }
    }

    /** Returns whether it writes a key whose value is null. */
    public boolean writesNulls() {
        return this == JACKSON_2 || this == JACKSON_3;
    }

    /** Returns the text that each library writes. */
    public static List<String> ofEach(Object value) {
        return Stream.of(values()).map(library -> library.write(value)).toList();
    }
}
