package dev.bridgegame.examples.web;

import static java.util.stream.Collectors.toSet;

import dev.bridgegame.examples.store.RoundStore;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundEvent;
import dev.bridgegame.round.RoundResult;
import io.javalin.json.JavalinJackson;
import io.javalin.json.JsonMapper;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.slf4j.LoggerFactory;

/** The open WebSockets of this process. Each gets its own viewer's {@link Update} whenever its round changes. */
final class Viewers {
    private record Viewer(String roundId, Visitor visitor) {}

    private static final int MOST_VIEWERS = 2000;
    private static final JsonMapper JSON = new JavalinJackson();

    private final Map<Session, Viewer> open = new ConcurrentHashMap<>();
    private final RoundStore store;
    private final InstantSource clock;

    Viewers(RoundStore store, InstantSource clock) {
        this.store = store;
        this.clock = clock;
    }

    boolean isFull() {
        return open.size() >= MOST_VIEWERS;
    }

    void add(Session socket, String roundId, Visitor visitor) throws SQLException {
        socket.setMaxOutgoingFrames(32); // A browser that stops reading is dropped, and holds up nobody.
        open.put(socket, new Viewer(roundId, visitor));
        store.load(roundId).ifPresent(round -> send(socket, visitor, round, List.of()));
    }

    void remove(Session socket) {
        open.remove(socket);
    }

    void tell(RoundResult change) {
        tell(change.round(), change.events());
    }

    /** Sends each round as it is stored. That brings the changes made by other processes, and is the page's heartbeat. */
    void refresh() {
        for (String id : open.values().stream().map(Viewer::roundId).collect(toSet())) {
            try {
                store.load(id).ifPresent(round -> tell(round, List.of()));
            } catch (SQLException | RuntimeException failure) {
                LoggerFactory.getLogger(Viewers.class).error("Cannot refresh round {}", id, failure);
            }
        }
    }

    private void tell(Round round, List<RoundEvent> events) {
        open.forEach((socket, viewer) -> {
            if (viewer.roundId().equals(round.id())) {
                send(socket, viewer.visitor(), round, events);
            }
        });
    }

    private void send(Session socket, Visitor visitor, Round round, List<RoundEvent> events) {
        String json = JSON.toJsonString(Update.of(round, events, visitor, clock.millis()), Update.class);
        socket.sendText(json, Callback.from(() -> {}, failure -> socket.disconnect()));
    }
}
