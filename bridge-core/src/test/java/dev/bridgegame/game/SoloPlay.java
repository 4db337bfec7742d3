package dev.bridgegame.game;

import static dev.bridgegame.testing.Actions.action;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.Model.Panel;
import dev.bridgegame.game.Model.View;
import dev.bridgegame.testing.Json;
import dev.bridgegame.testing.Shapes;
import dev.bridgegame.view.GameView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.state.ActionChain;

/** The state machine of a solo game: each call, allowed or not, goes to a real game and to the {@link Model}. */
final class SoloPlay {
    private final Map<Panel, Mark> discovered = new HashMap<>();
    private final Bridge bridge;
    private final Model model;
    private BridgeGame game;

    /** The calls so far, to repeat on another game. */
    final List<Consumer<SoloPlay>> history = new ArrayList<>();

    /** All that a player or a log could see: maps, texts, JSON and hashes. */
    final List<Object> visible = new ArrayList<>();

    SoloPlay(Bridge bridge, Rules rules) {
        this.bridge = bridge;
        this.model = new Model(bridge, rules, discovered);
        this.game = BridgeGame.start(bridge, rules);
    }

    static Arbitrary<ActionChain<SoloPlay>> chains() {
        return Combinators.combine(Shapes.bridges(), Shapes.rules())
                .flatAs((bridge, rules) -> ActionChain.startWith(() -> new SoloPlay(bridge, rules))
                        .withAction(
                                20, action("move safely", Arbitraries.integers().between(0, 15), SoloPlay::moveSafely))
                        .withAction(20, action("move", Arbitraries.of(Shapes.lanes(bridge.lanes())), SoloPlay::move))
                        .withAction(20, action("retry", SoloPlay::retry))
                        .withAction(5, action("reload", SoloPlay::reload))
                        .withAction(1, action("quit", SoloPlay::quit))
                        .withAction(
                                2,
                                action(
                                        "reveal",
                                        Arbitraries.integers().between(0, bridge.length() - 1),
                                        SoloPlay::reveal))
                        .withMaxTransformations(40));
    }

    BridgeGame game() {
        return game;
    }

    private void moveSafely(int choice) {
        List<Lane> safe =
                bridge.space(Math.min(model.position, bridge.length() - 1)).safeLanes();
        move(safe.get(choice % safe.size()));
    }

    private void move(Lane lane) {
        history.add(play -> play.move(lane));
        if (model.status != Status.PLAYING) {
            refuses("move", () -> game.move(lane));
            return;
        }
        advance(() -> {
            MoveResult result = game.move(lane);
            assertThat(result.space()).isEqualTo(model.position);
            assertThat(result.lane()).isSameAs(lane);
            assertThat(result.outcome()).isEqualTo(model.land(model.position, lane));
            visible.addAll(List.of(result.toString(), result.hashCode(), Json.FIELD_COPIER.toJson(result)));
            return result.game();
        });
    }

    private void retry() {
        history.add(SoloPlay::retry);
        if (model.status != Status.FALLEN) {
            refuses("retry", game::retry);
            return;
        }
        model.retry();
        advance(game::retry);
    }

    private void quit() {
        history.add(SoloPlay::quit);
        if (model.isOver()) {
            refuses("quit", game::quit);
            return;
        }
        model.status = Status.QUIT;
        advance(game::quit);
    }

    private void reveal(int space) {
        history.add(play -> play.reveal(space));
        Model.reveal(bridge, space, discovered);
        advance(() -> game.reveal(space));
    }

    private void reload() {
        history.add(SoloPlay::reload);
        advance(() -> BridgeGame.restore(game.save()));
    }

    private void refuses(String name, Supplier<?> call) {
        assertThatIllegalStateException().isThrownBy(call::get).withMessageContainingAll(name, model.status.name());
    }

    private void advance(Supplier<BridgeGame> call) {
        BridgeGame earlier = game;
        View before = View.of(earlier);
        game = call.get();

        assertThat(View.of(game)).isEqualTo(model.view());
        assertThat(game.status().isOver()).isEqualTo(model.isOver());
        assertThat(game.bridge()).isEqualTo(bridge);
        assertThat(game.rules()).isEqualTo(earlier.rules());
        assertThat(BridgeGame.restore(game.save())).isEqualTo(game);
        assertThat(View.of(earlier)).as("the earlier game").isEqualTo(before);
        assertThat(game.equals(earlier)).isEqualTo(model.view().equals(before));
        Model.assertTurnFollowsProgress(earlier, game);
        assertThat(BridgeMap.parse(game.discovered().layout())).isEqualTo(game.discovered());
        visible.addAll(List.of(Json.ofEach(GameView.of(game)), Json.FIELD_COPIER.toJson(game)));
        visible.addAll(List.of(game.map(), game.discovered(), game + " " + game.map() + game.discovered() + bridge));
        visible.addAll(List.of(
                game.hashCode(), game.map().hashCode(), game.discovered().hashCode()));
    }
}
