package dev.bridgegame.examples.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bridgegame.examples.store.Engine;
import dev.bridgegame.examples.store.TestClock;
import dev.bridgegame.examples.web.Site.Reply;
import dev.bridgegame.odds.Fraction;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpHeaders;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the page would never send. */
class RequestTest {
    private static final String SOLO = "{'mode': 'SOLO', 'name': 'x'}";

    private Site site;
    private String round;

    @BeforeEach
    void openARace(@TempDir Path folder) throws Exception {
        site = new Site(Engine.SQLITE.newDatabase(folder), new TestClock());
        round = site.post("red-secret", "", "{'mode': 'RACE', 'name': 'Red'}").round();
        site.post("blue-secret", round + "/join", "{'name': 'Blue'}");
    }

    @AfterEach
    void stop() {
        site.close();
    }

    private Socket connect() throws IOException {
        URI server = URI.create(site.address());
        Socket socket = new Socket(server.getHost(), server.getPort());
        socket.setSoTimeout(20_000);
        return socket;
    }

    @Test
    void aBadRequestIsRefusedWithItsCause() throws Exception {
        String[][] cases = {
            {"", "{", "400", "JSON"},
            {"", "", "400", "JSON"},
            {"", "null", "400", "mode"},
            {"", "{'mode': 'solo'}", "400", "SOLO"},
            {"", "{'mode': '" + "x".repeat(2000) + "'}", "413", "large"},
            {round + "/join", "{'name': 'x', 'animal': 8}", "400", "animal"},
            {round + "/join", "{'name': 7}", "400", "name"},
            {round + "/join", "{'name': ' '}", "400", "name"},
            {round + "/join", "{'name': 'a\\nb'}", "400", "one line"},
            {round + "/join", "{'name': '" + "x".repeat(21) + "'}", "400", "20"},
            {round + "/move", "{'choice': 'left'}", "400", "choice"},
            {round + "/start", "", "403", "not in"},
            {round + "/quit", "", "409", "not in"},
            {round + "/again", "{'name': 'x'}", "409", "not over"},
            {"/nothing/quit", "", "404", "no game"},
            {"/" + "0".repeat(36) + "/quit", "", "404", "no game"},
            {"/no/such/path", "", "404", "not found"}
        };
        for (String[] bad : cases) {
            assertThat(site.post("stranger", bad[0], bad[1]).refusal()).contains(bad[2], bad[3]);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Content-Type: application/json; charset=nope, 415, charset",
        "Content-Type: text/plain; charset=?, 415, charset",
        "Content-Length: 1000000, 413, large",
        "Content-Length: 100, 408, body",
        "Press-Expiry: soon, 400, Press-Expiry"
    })
    void aBadHeaderOrABodyThatNeverComesIsRefusedWithItsCause(String header, String status, String cause)
            throws Exception {
        try (Socket socket = connect()) {
            String request =
                    "POST /api/rounds" + round + "/join HTTP/1.0\r\nCookie: visitor=x\r\n" + header + "\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .containsSubsequence(" " + status + " ", "{\"error\"", cause);
        }
    }

    @Test
    void theCookieIsSecureBehindAProxyWithTlsAndOnlyThere() {
        assertThat(Site.send(site.request("\"not ours\"", "/")).join().statusCode())
                .isEqualTo(200);
        for (String secret : List.of("", "known")) {
            for (String scheme : List.of("http", "https")) {
                HttpHeaders headers = Site.send(site.request(secret, "/").header("X-Forwarded-Proto", scheme))
                        .join()
                        .headers();
                String cookie = headers.firstValue("Set-Cookie").orElseThrow();
                assertThat(cookie).contains("visitor=" + secret, "HttpOnly", "SameSite=Lax");
                assertThat(cookie.contains("Secure")).isEqualTo(scheme.equals("https"));
            }
        }
    }

    @Test
    void nobodyCanMoveForAnotherWithAnythingThatTheyAreShown() throws Exception {
        Reply started = site.post("red-secret", round + "/start", "");
        String red = started.json().get("you").asText();
        String move = started.move(1);

        assertThat(started.json().toString()).doesNotContain("secret");
        assertThat(site.post("blue-secret", round + "/move", move).refusal()).contains("409", "turn");
        assertThat(site.post(red, round + "/move", move).refusal()).contains("409", "not in");
        assertThat(site.post("", round + "/move", move).refusal()).contains("401", "cookie");
        assertThat(site.post("red-secret", round + "/move", move).status()).isEqualTo(200);
        assertThat(site.post("red-secret", round + "/move", move).refusal()).contains("409", "no longer");
    }

    @Test
    void anotherNameGetsNoSecondSeat() throws Exception {
        assertThat(site.post("red-secret", round + "/join", "{'name': 'Green'}").refusal())
                .contains("409", "already");
    }

    @Test
    void aSecondSeatIsRefusedWithTheFirstGameAndNothingChanges() throws Exception {
        String over = site.lobby(Mode.SOLO, "x");
        site.post("x", over + "/quit", "");
        String lobby = site.lobby(Mode.RACE, "x");
        List<String> before = site.rounds();

        for (String path : List.of("", round + "/join", over + "/again")) {
            Reply refused = site.post("x", path, SOLO);
            assertThat(refused.status()).isEqualTo(409);
            assertThat("/" + refused.json().get("game").asText()).isEqualTo(lobby);
        }
        assertThat(site.rounds()).isEqualTo(before);
        assertThat(site.get("x", "").json().at("/games/0/round/id").asText()).isEqualTo(lobby.substring(1));
        assertThat(site.get("x", round).status()).as("to watch").isEqualTo(200);
    }

    @Test
    void aResultIsKeptThroughARestartUntilItsOwnerHasSeenItAndAGameCannotBeSeenAway() throws Exception {
        site.post("red-secret", round + "/seen", "");
        assertThat(site.ownGameOf("red-secret", "games")).isEqualTo(round);

        site.post("red-secret", round + "/start", "");
        site.post("red-secret", round + "/quit", "");
        site.post("blue-secret", round + "/seen", "");
        site.close();
        site.start();
        assertThat(site.ownGameOf("red-secret", "unseen")).isEqualTo(round);

        site.post("red-secret", round + "/seen", "");
        assertThat(site.ownGameOf("red-secret", "unseen")).isEqualTo("/");
    }

    @Test
    void deadlinesAreDatesHoweverFarThePlayTimeIsBehind() throws Exception {
        site.clock.setDateBy(Duration.ofDays(30));
        JsonNode race = site.post("red-secret", round + "/start", "").json();

        assertThat(race.get("now").asLong()).isEqualTo(site.clock.millis());
        assertThat(List.of(race.at("/round/deadline"), race.at("/round/endsAt")))
                .allMatch(end -> end.asLong() == site.clock.millis() + 120_000);
    }

    @Test
    void thePageHasAPreviewForChats() {
        assertThat(Site.send(site.request("", "/?round=" + round.substring(1)))
                        .join()
                        .body())
                .contains("property=\"og:title\"", "property=\"og:description\"");
    }

    @Test
    void leavingAndEveryVerdictFreeAVisitorThoughTheOthersPlayOn() throws Exception {
        String turns = site.lobby(Mode.TURNS, "a", "b", "c", "d", "leaver");
        site.post("leaver", turns + "/leave", "");
        site.post("a", turns + "/start", "");
        String winner = site.currentIn(turns);
        for (char lane : Site.PATH.toCharArray()) {
            site.post(winner, turns + "/move", site.get(winner, turns).move("LR".indexOf(lane)));
        }
        String quitter = site.currentIn(turns);
        site.post(quitter, turns + "/quit", "");
        String loser = site.currentIn(turns);
        for (int turn = 0; turn < 3; turn++) {
            site.outwaitATurn(turns);
        }

        assertThat(List.of("leaver", winner, quitter, loser, site.currentIn(turns)))
                .extracting(visitor -> site.ownGameOf(visitor, "unseen"))
                .containsExactly("/", turns, turns, turns, "/");
        for (String free : List.of("leaver", winner, quitter, loser)) {
            assertThat(site.post(free, "", SOLO).status()).as(free).isEqualTo(200);
        }
        assertThat(site.post(site.currentIn(turns), "", SOLO).status()).isEqualTo(409);
    }

    @ParameterizedTest
    @CsvSource({
        "POST, /api/rounds/ID/start, 200",
        "POST, /api/rounds/ID/leave, 200",
        "POST, /api/rounds/ID/quit, 409",
        "POST, /api/rounds/none/join, 404",
        "POST, /no/such/path, 404",
        "GET, /api/rounds, 200",
        "GET, /style.css, 200"
    })
    void aBodyThatComesLateLeavesTheConnectionGoodForTheNextRequest(String method, String path, String status)
            throws Exception {
        try (Socket socket = connect()) {
            String headers = " HTTP/1.1\r\nHost: here\r\nCookie: visitor=red-secret\r\n";
            socket.getOutputStream()
                    .write((method + " " + path.replace("/ID", round) + headers + "Content-Length: 2\r\n\r\n")
                            .getBytes(UTF_8));
            Thread.sleep(300);
            socket.getOutputStream()
                    .write(("{}GET /api/rounds" + headers + "Connection: close\r\n\r\n").getBytes(UTF_8));

            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .containsSubsequence("HTTP/1.1 " + status, "HTTP/1.1 200", "\"games\"");
        }
    }

    @ParameterizedTest
    @CsvSource({"100, 408", "2000, 413"})
    void aReplyThatLeavesABodyUnreadSaysThatTheConnectionCloses(int length, String status) throws Exception {
        try (Socket socket = connect()) {
            String request = "POST /api/rounds" + round + "/start HTTP/1.1\r\nHost: here\r\nContent-Length: " + length
                    + "\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(UTF_8));

            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .contains(" " + status + " ", "Connection: close");
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 256, <1%", "255, 256, >99%", "1, 1, 100%", "93, 256, 36%"})
    void onlyACertainChanceLooksCertain(int numerator, int denominator, String shown) {
        assertThat(Update.percent(Fraction.of(numerator, denominator))).isEqualTo(shown);
    }
}
