package dev.bridgegame.view;

import static com.google.gson.JsonParser.parseString;
import static dev.bridgegame.testing.Values.assertDistinctValues;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.Rules;
import dev.bridgegame.testing.Json;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Clients depend on these keys: add to the texts, and never change them. */
class ViewTest {
    private static final Bridge BRIDGE = Bridge.parse("UDD");
    private static final BridgeGame GAME = BridgeGame.start(
                    BRIDGE, Rules.classic().withLives(5))
            .move(Lane.DOWN)
            .game()
            .retry()
            .move(Lane.UP)
            .game()
            .move(Lane.DOWN)
            .game();

    private static BridgeMatch wonBy(String winner) {
        return BridgeMatch.start(BRIDGE, Rules.classic().withLives(2), List.of("red", winner))
                .land(winner, 2, Lane.DOWN)
                .match()
                .move("red", Lane.UP)
                .match()
                .fall("red")
                .match();
    }

    @ParameterizedTest
    @EnumSource
    void aGameHasTheseKeys(Json library) {
        assertThat(parseString(library.write(GameView.of(GAME)))).isEqualTo(parseString("""
                {"status": "PLAYING", "position": 2, "lane": 0, "attempts": 2, "livesLeft": 4, "turn": 4194312,
                 "map": "?O/O?/??", "discovered": "XO/O?/??"}"""));
    }

    @ParameterizedTest
    @EnumSource
    void aMatchHasTheseKeys(Json library) {
        assertThat(parseString(library.write(MatchView.of(wonBy("blue").finish()))))
                .isEqualTo(parseString("""
                {"finished": true, "discovered": "?O/??/O?", "winners": ["blue"], "players": [
                  {"id": "red", "status": "FALLEN", "position": 1, "lane": 1, "attempts": 1, "livesLeft": 1, "turn": 5},
                  {"id": "blue", "status": "WON", "position": 3, "lane": 0, "attempts": 1, "livesLeft": 2, "turn": 14}
                ]}"""));
    }

    @ParameterizedTest
    @EnumSource
    void noLaneAndEndlessLivesAreNullOrLeftOut(Json library) {
        String nulls = library.writesNulls() ? "\"lane\": null, \"livesLeft\": null," : "";
        BridgeMatch match = BridgeMatch.start(BRIDGE, Rules.classic(), List.of("red"));

        assertThat(parseString(library.write(GameView.of(match.game("red")))))
                .isEqualTo(parseString("{" + nulls + """
                "status": "PLAYING", "position": 0, "attempts": 1, "turn": 0,
                "map": "??/??/??", "discovered": "??/??/??"}"""));
        assertThat(parseString(library.write(MatchView.of(match)))).isEqualTo(parseString("""
                {"finished": false, "discovered": "??/??/??", "winners": [], "players": [{""" + nulls + """
                  "id": "red", "status": "PLAYING", "position": 0, "attempts": 1, "turn": 0}]}"""));
    }

    @ParameterizedTest
    @EnumSource
    void anIdComesBackAsItWentIn(Json library) {
        for (String id : List.of("\"a\\\"", "a\r\nb\u2028", "</script><b>&amp;", "다리 🦑", "\0", " ")) {
            JsonObject json =
                    parseString(library.write(MatchView.of(wonBy(id)))).getAsJsonObject();

            assertThat(json.getAsJsonArray("winners").get(0).getAsString()).isEqualTo(id);
            assertThat(json.getAsJsonArray("players")
                            .get(1)
                            .getAsJsonObject()
                            .get("id")
                            .getAsString())
                    .isEqualTo(id);
        }
    }

    @Test
    void theListsCannotBeChanged() {
        assertThat(MatchView.of(wonBy("blue")).getPlayers()).isUnmodifiable();
        assertThat(MatchView.of(wonBy("blue")).getWinners()).isUnmodifiable();
    }

    @Test
    void viewsAreValues() {
        assertDistinctValues(() -> List.of(GameView.of(GAME), GameView.of(GAME.reveal(2)), GameView.of(GAME.quit())));
        assertDistinctValues(
                () -> MatchView.of(wonBy("blue").join("x").join("y")).getPlayers());
        assertDistinctValues(() -> List.of(
                MatchView.of(wonBy("blue")),
                MatchView.of(wonBy("green")),
                MatchView.of(wonBy("blue").reveal(1)),
                MatchView.of(wonBy("blue").retry("red")),
                MatchView.of(wonBy("blue").finish())));
    }
}
