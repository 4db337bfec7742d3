package dev.bridgegame.recipes;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMap;
import dev.bridgegame.game.Rules;
import dev.bridgegame.game.Status;
import dev.bridgegame.render.MapRenderer;
import dev.bridgegame.view.GameView;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

public class WebGame {
    /** Has the answers. The player's id comes from the login, never from the request's body. */
    public static class Server {
        private static final Gson GSON = new Gson();
        private final ConcurrentMap<String, BridgeGame> games = new ConcurrentHashMap<>();

        /** A reload gets the game as it stands. */
        public String open(String player, Bridge bridge) {
            return json(games.computeIfAbsent(
                    player, id -> BridgeGame.start(bridge, Rules.classic().withLives(3))));
        }

        /** Returns nothing for a player who has no game. */
        public Optional<String> click(String player, long turn, Lane lane) {
            return Optional.ofNullable(games.computeIfPresent(player, (id, game) -> step(game, turn, lane)))
                    .map(Server::json);
        }

        private static BridgeGame step(BridgeGame game, long turn, Lane lane) {
            if (turn != game.turn() || game.status() != Status.PLAYING) {
                return game;
            }
            BridgeGame next = game.move(lane).game();
            return next.status() == Status.FALLEN ? next.retry() : next;
        }

        private static String json(BridgeGame game) {
            return GSON.toJson(GameView.of(game));
        }
    }

    /** Has only the JSON. */
    public static class Client {
        private long turn = -1;
        private String picture = "";

        /** Drops a reply that a later one has overtaken. */
        public void receive(String json) {
            JsonObject view = JsonParser.parseString(json).getAsJsonObject();
            if (view.get("turn").getAsLong() < turn) {
                return;
            }
            turn = view.get("turn").getAsLong();
            int standsOn = view.get("position").getAsInt() - 1;
            BridgeMap map = BridgeMap.parse(view.get("discovered").getAsString());
            picture = MapRenderer.classic()
                    .withFullLength()
                    .render(
                            map,
                            (space, lane, drawn) -> space == standsOn
                                            && lane.index() == view.get("lane").getAsInt()
                                    ? "@"
                                    : drawn);
        }

        public long turn() {
            return turn;
        }

        public String picture() {
            return picture;
        }
    }

    public static void main(String[] args) {
        Server server = new Server();
        Client client = new Client();
        client.receive(server.open("red", Bridge.parse("UDD")));
        server.click("red", client.turn(), Lane.DOWN).ifPresent(client::receive);
        String json = server.click("red", client.turn(), Lane.UP).get();
        client.receive(json);
        System.out.println(json);
        System.out.println(client.picture());
    }
}
