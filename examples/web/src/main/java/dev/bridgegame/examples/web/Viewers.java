package dev.bridgegame.examples.web;

import static java.util.stream.Collectors.toSet;

import dev.bridgegame.examples.store.Database;
import dev.bridgegame.examples.store.PlayClock;
import dev.bridgegame.examples.web.Scenes.Scene;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.slf4j.LoggerFactory;

/** The open WebSockets of this process. Each gets its own viewer's {@link Update} whenever its round changes. */
record Viewers(Database database, PlayClock clock, InstantSource date, Map<Session, Viewer> open) {
    record Viewer(String roundId, Visitor visitor) {}

    static final int MOST_VIEWERS = 2000;

    Update update(Scene scene, Visitor visitor) {
        return Update.of(scene, visitor, date.millis(), clock, open.size() >= MOST_VIEWERS);
    }

    void add(Session socket, String roundId, Visitor visitor) throws SQLException {
        socket.setMaxOutgoingFrames(32); // A browser that stops reading is dropped, and holds up nobody.
        Viewer viewer = new Viewer(roundId, visitor);
        open.put(socket, viewer);
        send(socket, viewer, Scenes.read(database, roundId).of(roundId));
    }

    void remove(Session socket) {
        open.remove(socket);
    }

    void tell(Scene scene) {
        open.forEach((socket, viewer) -> {
            if (viewer.roundId().equals(scene.round().id())) {
                send(socket, viewer, scene);
            }
        });
    }

    /** Sends rounds as they are stored. That brings the changes made by other processes, and is the page's heartbeat. */
    void refresh(Predicate<String> which) {
        Set<String> ids =
                open.values().stream().map(Viewer::roundId).filter(which).collect(toSet());
        try {
            if (!ids.isEmpty()) {
                Scenes scenes = Scenes.read(database, ids.toArray(String[]::new));
                ids.forEach(id -> scenes.find(id).ifPresentOrElse(this::tell, () -> hangUp(id::equals)));
            }
        } catch (SQLException | RuntimeException failure) {
            LoggerFactory.getLogger(Viewers.class).error("Cannot refresh the rounds", failure);
            hangUp(ids::contains);
        }
    }

    /** The page then asks for the round, and is told the cause. */
    private void hangUp(Predicate<String> which) {
        open.forEach((socket, viewer) -> {
            if (which.test(viewer.roundId())) {
                open.remove(socket);
                socket.close();
            }
        });
    }

    private void send(Session socket, Viewer viewer, Scene scene) {
        String json = Update.JSON.valueToTree(update(scene, viewer.visitor())).toString();
        socket.sendText(json, Callback.from(() -> {}, failure -> socket.disconnect()));
    }
}
