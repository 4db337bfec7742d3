package dev.bridgegame.examples.web;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.zaxxer.hikari.HikariDataSource;
import dev.bridgegame.bridge.BridgeNumberGenerator;
import dev.bridgegame.examples.store.Database;
import dev.bridgegame.examples.store.TestClock;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** The server on loopback and a real database, with a clock that stands still until a test moves it. */
final class Site implements AutoCloseable {
    record Reply(int status, JsonNode json) {
        String refusal() {
            return status + " " + json.path("error").asText();
        }

        long millisLeft() {
            return json.at("/round/deadline").asLong() - json.get("now").asLong();
        }

        /** Returns the body of a move into this lane. */
        String move(int lane) {
            return "{'choice': " + json.requiredAt("/round/choices/" + lane) + "}";
        }

        /** Returns the name, the number and the animal of whoever asked. */
        String seat() {
            JsonNode seat = json.get("seats").get(json.get("you").asText());
            return seat.get("name").asText() + " " + seat.get("number") + " " + seat.get("animal");
        }

        /** Returns the round's path under /api/rounds. */
        String round() {
            return "/" + json.requiredAt("/round/id").asText();
        }
    }

    /** The safe lane of each space, on every bridge. */
    static final String PATH = "RLLRLRRL";

    static final ObjectMapper JSON = new ObjectMapper();
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    final TestClock clock;
    private final String url;
    private final ThreadLocal<AtomicInteger> spacesMade = ThreadLocal.withInitial(AtomicInteger::new);
    private HikariDataSource pool;
    private Games games;
    private Server server;
    private int port;

    Site(String url, TestClock clock) throws SQLException {
        this.url = url;
        this.clock = clock;
        start();
    }

    /** Starts on the same port and database as before, with nothing else kept. */
    void start() throws SQLException {
        BridgeNumberGenerator path =
                bound -> "LR".indexOf(PATH.charAt(spacesMade.get().getAndIncrement() % PATH.length()));
        pool = Database.connect(url);
        games = new Games(new Database(pool), clock, clock::nanoTime, path);
        server = new Server(games, "127.0.0.1", port);
        port = server.port();
    }

    void pass(Duration time) throws SQLException {
        clock.pass(time, games.store, new Database(pool));
    }

    void change(String sql, Object... values) throws SQLException {
        new Database(pool).transact(transaction -> Database.update(transaction, sql, values));
    }

    List<String> rounds() throws SQLException {
        return new Database(pool).queryInNewTransaction("SELECT save FROM rounds ORDER BY id", row -> row.getString(1));
    }

    String address() {
        return "http://127.0.0.1:" + port;
    }

    String addressOf(String round) {
        return address() + "/?round=" + round.substring(1);
    }

    /** Returns the name of the player whose turn it is. */
    String currentIn(String round) throws IOException {
        return get("judge", round).json().at("/round/current").asText().split(":", 2)[1];
    }

    /** Returns the path of the round under "games" or "unseen" in a visitor's overview, or "/" if there is none. */
    String ownGameOf(String secret, String key) throws IOException {
        return "/" + get(secret, "").json().at("/" + key + "/0/round/id").asText();
    }

    void outwaitATurn(String round) throws IOException, SQLException {
        pass(Duration.ofMillis(get("judge", round).millisLeft()));
        await().until(() -> get("judge", round).millisLeft() > 0);
    }

    HttpRequest.Builder request(String secret, String path) {
        return HttpRequest.newBuilder(URI.create(address() + path))
                .timeout(Duration.ofSeconds(20))
                .header("Cookie", secret.isEmpty() ? "other=1" : "visitor=" + secret);
    }

    static CompletableFuture<HttpResponse<String>> send(HttpRequest.Builder request) {
        return CLIENT.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    static Reply ask(HttpRequest.Builder request) throws IOException {
        HttpResponse<String> response = send(request).join();
        return new Reply(response.statusCode(), JSON.readTree(response.body()));
    }

    Reply get(String secret, String round) throws IOException {
        return ask(request(secret, "/api/rounds" + round));
    }

    /** The body may have ' for ". */
    HttpRequest.Builder press(String secret, String path, String body) {
        return request(secret, "/api/rounds" + path).POST(BodyPublishers.ofString(body.replace('\'', '"')));
    }

    Reply post(String secret, String path, String body) throws IOException {
        return ask(press(secret, path, body));
    }

    /** Opens a lobby for these players, each of whose secrets is their name. */
    String lobby(Mode mode, String first, String... others) throws IOException {
        String round = post(first, "", "{'mode': '" + mode + "', 'name': '" + first + "'}")
                .round();
        for (String other : others) {
            post(other, round + "/join", "{'name': '" + other + "'}");
        }
        return round;
    }

    /** Starts a lobby, in which all these players then give up. */
    void giveUp(String round, String... players) throws IOException {
        post(players[0], round + "/start", "");
        for (String player : players) {
            post(player, round + "/quit", "");
        }
    }

    /** Presses "Play again" with a name. */
    Reply again(String secret, String round, String name) throws IOException {
        return post(secret, round + "/again", "{'name': '" + name + "'}");
    }

    /** Opens a socket, and tells the listener of the text that it brings. */
    WebSocket watch(String secret, String round, Consumer<CharSequence> listener) {
        return CLIENT.newWebSocketBuilder()
                .header("Cookie", "visitor=" + secret)
                .buildAsync(
                        URI.create("ws://127.0.0.1:" + port + "/api/rounds" + round + "/live"),
                        new WebSocket.Listener() {
                            @Override
                            public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean isLast) {
                                listener.accept(part);
                                return WebSocket.Listener.super.onText(socket, part, isLast);
                            }
                        })
                .join();
    }

    @Override
    public void close() {
        server.close();
        pool.close();
    }
}
