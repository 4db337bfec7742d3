package dev.bridgegame.game;

import static dev.bridgegame.round.Rounds.T0;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatRuntimeException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundResult;
import dev.bridgegame.round.RoundRules;
import dev.bridgegame.testing.Json;
import dev.bridgegame.testing.PlainJvm;
import dev.bridgegame.turns.TurnMatch;
import dev.bridgegame.turns.TurnOrder;
import dev.bridgegame.view.GameView;
import dev.bridgegame.view.RoundView;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What happens to a host who stores an object in place of its save. */
class SerializerTest {
    private static final Bridge BRIDGE = Bridge.parse("UDD");
    private static final BridgeGame GAME = BridgeGame.start(BRIDGE);
    private static final BridgeMatch MATCH = BridgeMatch.start(BRIDGE, Rules.classic(), List.of("a"));
    private static final RoundResult STARTED =
            Round.openAndStart("r1", BRIDGE, RoundRules.solo(Rules.classic()), List.of("a"), T0);

    static List<Object> holdersOfABridge() {
        TurnMatch turns = TurnMatch.start(MATCH, TurnOrder.QUEUE);
        return List.of(
                GAME,
                GAME.move(Lane.UP),
                MATCH,
                MATCH.move("a", Lane.UP),
                turns,
                turns.timeOut(turns.turn()),
                STARTED.round(),
                STARTED);
    }

    @ParameterizedTest
    @MethodSource("holdersOfABridge")
    void gsonRefusesToWriteHalfAGame(Object value) {
        assertThatRuntimeException().isThrownBy(() -> Json.GSON.write(value)).withMessageContaining("Save");
    }

    /** What a host might store. */
    public record Session(String user, Object state) {}

    static List<Object> valuesWithASave() {
        return List.of(GAME, MATCH, TurnMatch.start(MATCH, TurnOrder.QUEUE), STARTED.round());
    }

    @ParameterizedTest
    @MethodSource("valuesWithASave")
    void jacksonRefusesAndSaysWhatToUse(Object value) {
        for (Json library : List.of(Json.JACKSON_2, Json.JACKSON_3)) {
            assertThatThrownBy(() -> library.write(new Session("red", value)))
                    .rootCause()
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContainingAll(value.getClass().getSimpleName(), "save()", "view")
                    .hasMessageNotContaining(BRIDGE.layout());
        }
    }

    @Test
    void gsonGivesTheHintWhereItMayNotReadTheFieldsOfTheJdk() throws Exception {
        assertThat(PlainJvm.run(Writer.class))
                .filteredOn(line -> line.contains("callSave"))
                .hasSameSizeAs(holdersOfABridge());
    }

    static final class Writer {
        private Writer() {}

        public static void main(String[] args) {
            for (Object value : holdersOfABridge()) {
                try {
                    System.out.println(new Gson().toJson(value));
                } catch (RuntimeException refusal) {
                    System.out.println(refusal.getMessage().lines().findFirst().orElseThrow());
                }
            }
        }
    }

    @Test
    void gsonCopiesABareBridge() {
        assertThat(new Gson().fromJson(Json.GSON.write(BRIDGE), Bridge.class)).isEqualTo(BRIDGE);
    }

    @Test
    void aCopyThatHasLostItsBridgeSaysWhatToStore() {
        BridgeGame game = copy(GAME, BridgeGame.class);
        BridgeMatch match = copy(MATCH, BridgeMatch.class);
        Round round = copy(STARTED.round(), Round.class);
        List<Supplier<Object>> calls = List.of(
                () -> game.move(Lane.UP),
                () -> game.equals(GAME),
                () -> GAME.equals(game),
                () -> GameView.of(game),
                game::bridge,
                game::map,
                game::save,
                () -> match.move("a", Lane.UP),
                match::bridge,
                match::save,
                () -> round.land("a", 0, Lane.UP, T0),
                () -> round.move("a", STARTED.round().choices("a").get(0), T0),
                () -> RoundView.of(round),
                round::save);

        assertThat(calls)
                .allSatisfy(call -> assertThatIllegalStateException()
                        .isThrownBy(call::get)
                        .withMessageContainingAll("lost its bridge", "save()"));
    }

    private static <T> T copy(T value, Class<T> type) {
        return Json.FIELD_COPIER.fromJson(Json.FIELD_COPIER.toJson(value), type);
    }
}
