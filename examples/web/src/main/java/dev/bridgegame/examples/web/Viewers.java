package dev.bridgegame.examples.web;

import static java.util.stream.Collectors.toSet;

import dev.bridgegame.examples.web.Scenes.Scene;
import io.javalin.http.HttpResponseException;
import io.javalin.json.JavalinJackson;
import io.javalin.json.JsonMapper;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.slf4j.LoggerFactory;

/** The open WebSockets of this process. Each gets its own viewer's {@link Update} whenever its round changes. */
final class Viewers {
    private record Viewer(String roundId, Visitor visitor) {}

    static final int MOST_VIEWERS = 2000;
    private static final JsonMapper JSON = new JavalinJackson();

    private final Map<Session, Viewer> open = new ConcurrentHashMap<>();
    private final Scenes scenes;
    private final InstantSource date;

    Viewers(Scenes scenes, InstantSource date) {
        this.scenes = scenes;
        this.date = date;
    }

    Update update(Scene scene, Visitor visitor) {
        return Update.of(scene, visitor, date.millis(), scenes.store().clock(), open.size() >= MOST_VIEWERS);
    }

    void add(Session socket, String roundId, Visitor visitor) throws SQLException {
        socket.setMaxOutgoingFrames(32); // A browser that stops reading is dropped, and holds up nobody.
        Viewer viewer = new Viewer(roundId, visitor);
        open.put(socket, viewer);
        send(socket, viewer, scenes.of(roundId));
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

    /** Sends each round as it is stored. That brings the changes made by other processes, and is the page's heartbeat. */
    void refreshAll() {
        open.values().stream().map(Viewer::roundId).collect(toSet()).forEach(this::refresh);
    }

    /** Where there is nothing to send, it hangs up. The page then asks for the round, and is told the cause. */
    void refresh(String id) {
        Predicate<Viewer> watches = viewer -> viewer.roundId().equals(id);
        if (open.values().stream().noneMatch(watches)) {
            return;
        }
        try {
            tell(scenes.of(id));
        } catch (HttpResponseException deleted) {
            hangUp(watches);
        } catch (SQLDataException | RuntimeException failure) {
            LoggerFactory.getLogger(Viewers.class).error("Cannot refresh round {}", id, failure);
            hangUp(watches);
        } catch (SQLException away) {
            hangUp(everyone -> true);
        }
    }

    private void hangUp(Predicate<Viewer> whom) {
        open.forEach((socket, viewer) -> {
            if (whom.test(viewer)) {
                open.remove(socket);
                socket.close();
            }
        });
    }

    private void send(Session socket, Viewer viewer, Scene scene) {
        String json = JSON.toJsonString(update(scene, viewer.visitor()), Update.class);
        socket.sendText(json, Callback.from(() -> {}, failure -> socket.disconnect()));
    }
}
