package dev.bridgegame.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bridgegame.odds.Fraction;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What the page would never send. */
class RequestTest {
    private static final HttpClient CLIENT = HttpClient.newHttpClient();
    private static final String SOLO = "{\"mode\": \"SOLO\", \"name\": \"x\"}";

    private Site site;
    private String round;

    @BeforeEach
    void openARace(@TempDir Path folder) throws Exception {
        site = new Site(folder);
        round = "/"
                + json(post("red-secret", "", "{\"mode\": \"RACE\", \"name\": \"Red\"}"))
                        .at("/round/id")
                        .asText();
        post("blue-secret", round + "/join", "{\"name\": \"Blue\"}");
    }

    @AfterEach
    void stop() {
        site.close();
    }

    private HttpResponse<String> post(String secret, String path, String body) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(URI.create(site.address() + "/api/rounds" + path))
                .header("Cookie", secret.isEmpty() ? "other=1" : "visitor=" + secret)
                .POST(BodyPublishers.ofString(body))
                .build();
        return CLIENT.send(request, HttpResponse.BodyHandlers.ofString());
    }

    private static JsonNode json(HttpResponse<String> response) throws Exception {
        return new ObjectMapper().readTree(response.body());
    }

    private static String refusal(HttpResponse<String> response) throws Exception {
        return response.statusCode() + " " + json(response).path("error").asText();
    }

    static Stream<Arguments> badRequests() {
        String name = "400 A name has 1 to 20 characters, on one line.";
        return Stream.of(
                Arguments.of("", "{", "400 The request is not JSON."),
                Arguments.of("", "", "400 The request needs a text under the key mode."),
                Arguments.of("", "{\"mode\": \"solo\"}", "400 The mode must be SOLO, TURNS or RACE."),
                Arguments.of("", "{\"mode\": \"" + "x".repeat(2000) + "\"}", "413 Content Too Large"),
                Arguments.of("ROUND/join", "{\"name\": 7}", "400 The request needs a text under the key name."),
                Arguments.of("ROUND/join", "{\"name\": \" \"}", name),
                Arguments.of("ROUND/join", "{\"name\": \"a\\nb\"}", name),
                Arguments.of("ROUND/join", "{\"name\": \"" + "x".repeat(21) + "\"}", name),
                Arguments.of("ROUND/move", "{\"choice\": \"left\"}", "400 That is not a choice."),
                Arguments.of("ROUND/start", "", "403 You are not in this game."),
                Arguments.of("ROUND/quit", "", "409 You are not in this game."),
                Arguments.of("ROUND/again", "{\"name\": \"x\"}", "409 This game is not over yet."),
                Arguments.of("/nothing/quit", "", "404 " + Games.NO_SUCH_ROUND),
                Arguments.of("/" + "0".repeat(36) + "/quit", "", "404 " + Games.NO_SUCH_ROUND));
    }

    @ParameterizedTest
    @MethodSource("badRequests")
    void aBadRequestIsRefusedWithItsCause(String path, String body, String expected) throws Exception {
        assertThat(refusal(post("stranger", path.replace("ROUND", round), body)))
                .isEqualTo(expected);
    }

    @Test
    void nobodyCanMoveForAnotherWithAnythingThatTheyAreShown() throws Exception {
        HttpResponse<String> started = post("red-secret", round + "/start", "");
        String red = json(started).get("you").asText();
        String move = "{\"choice\": " + json(started).at("/round/choices/1") + "}";

        assertThat(started.body()).doesNotContain("secret");
        assertThat(refusal(post("blue-secret", round + "/move", move))).isEqualTo("409 It is not your turn.");
        assertThat(refusal(post(red, round + "/move", move))).isEqualTo("409 You are not in this game.");
        assertThat(refusal(post("", round + "/move", move))).startsWith("401 The game needs its cookie.");
        assertThat(post("red-secret", round + "/move", move).statusCode()).isEqualTo(200);
        assertThat(refusal(post("red-secret", round + "/move", move)))
                .isEqualTo("409 That step is no longer on offer.");
    }

    @Test
    void anotherNameGetsNoSecondSeat() throws Exception {
        assertThat(refusal(post("red-secret", round + "/join", "{\"name\": \"Green\"}")))
                .isEqualTo("409 You have joined already.");
    }

    @Test
    void openRoundsAreCappedUntilSomeEnd() throws Exception {
        for (int open = 1; open < Games.MOST_OPEN_ROUNDS; open++) {
            assertThat(post("x", "", SOLO).statusCode()).isEqualTo(200);
        }
        assertThat(refusal(post("x", "", SOLO))).startsWith("429 Too many games are open.");

        site.pass(Duration.ofMinutes(5));
        Awaitility.await().until(() -> post("x", "", SOLO).statusCode() == 200);
    }

    @ParameterizedTest
    @CsvSource({"1, 256, <1%", "255, 256, >99%", "1, 1, 100%", "93, 256, 36%"})
    void onlyACertainChanceLooksCertain(int numerator, int denominator, String shown) {
        assertThat(Update.percent(Fraction.of(numerator, denominator))).isEqualTo(shown);
    }
}
