package dev.bridgegame.turns;

import static dev.bridgegame.testing.Actions.action;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.Outcome;
import dev.bridgegame.game.Rules;
import dev.bridgegame.game.Status;
import dev.bridgegame.testing.Shapes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.state.ActionChain;

/**
 * The state machine of a match with turns: clicks and timers come from anyone, and any earlier one may come again. Each
 * goes to a real match and to the {@link TurnModel}.
 */
final class TurnPlay {
    private record Jump(String player, int space, Lane lane) {}

    private static final List<String> IDS = List.of("a", "b", "c", "다리", "e\n");

    private final TurnModel model;
    private final List<Runnable> sent = new ArrayList<>();
    private final Set<Long> spentTokens = new HashSet<>();
    private final Map<Long, Object> offerOfToken = new HashMap<>();
    private TurnMatch turns;

    private TurnPlay(BridgeMatch match, TurnOrder order) {
        this.model = new TurnModel(match, order);
        this.turns = TurnMatch.start(match, order);
        advance(turns);
    }

    static Arbitrary<ActionChain<TurnPlay>> chains() {
        return Combinators.combine(Shapes.bridges(), Shapes.rules(), Arbitraries.of(TurnOrder.class))
                .flatAs(TurnPlay::chains);
    }

    private static Arbitrary<ActionChain<TurnPlay>> chains(Bridge bridge, Rules rules, TurnOrder order) {
        Arbitrary<String> players = Arbitraries.of(IDS);
        Arbitrary<Integer> spaces = Arbitraries.integers().between(0, bridge.length() - 1);
        Arbitrary<Lane> lanes = Arbitraries.of(Shapes.lanes(bridge.lanes()));
        Arbitrary<Jump> jumps = Combinators.combine(players, spaces, lanes).as(Jump::new);
        return ActionChain.startWith(() -> new TurnPlay(BridgeMatch.start(bridge, rules, IDS.subList(0, 3)), order))
                .withAction(20, action("move", lanes, TurnPlay::moveCurrent))
                .withAction(4, action("anyone moves", jumps, (play, to) -> play.move(to.player(), to.lane())))
                .withAction(6, action("pass", players, TurnPlay::pass))
                .withAction(3, action("time out", TurnPlay::timeOut))
                .withAction(8, action("repeat", Arbitraries.integers().between(0, 60), TurnPlay::repeat))
                .withAction(4, action("join", players, TurnPlay::join))
                .withAction(2, action("remove", players, TurnPlay::remove))
                .withAction(1, action("eliminate", players, TurnPlay::eliminate))
                .withAction(3, action("push", players, TurnPlay::push))
                .withAction(2, action("jump", jumps, TurnPlay::jump))
                .withAction(2, action("reveal", spaces, TurnPlay::reveal))
                .withAction(1, action("finish one time in three", Arbitraries.of(false, false, true), TurnPlay::finish))
                .withAction(2, action("reload", TurnPlay::reload))
                .withMaxTransformations(50);
    }

    TurnMatch turns() {
        return turns;
    }

    private void moveCurrent(Lane lane) {
        move(turns.current().orElse("nobody"), lane);
    }

    private void move(String player, Lane lane) {
        long token = turns.turn();
        send(() -> spend(token, turns.move(token, player, lane), model.move(token, player, lane)));
    }

    private void timeOut() {
        long token = turns.turn();
        send(() -> spend(token, turns.timeOut(token), model.timeOut(token)));
    }

    private void pass(String player) {
        long token = turns.turn();
        send(() -> {
            model.pass(token, player);
            spend(token, turns.pass(token, player));
        });
    }

    private void send(Runnable event) {
        sent.add(event);
        event.run();
    }

    private void repeat(int eventsAgo) {
        if (!sent.isEmpty()) {
            sent.get(sent.size() - 1 - eventsAgo % sent.size()).run();
        }
    }

    private void join(String player) {
        model.join(player);
        advance(turns.update(match -> match.join(player)));
    }

    private void remove(String player) {
        model.remove(player);
        advance(turns.update(match -> match.remove(player)));
    }

    private void eliminate(String player) {
        ifSeated(player, () -> model.eliminate(player), match -> match.eliminate(player));
    }

    private void push(String player) {
        ifSeated(player, () -> model.push(player), match -> match.fall(player).match());
    }

    private void jump(Jump to) {
        ifSeated(
                to.player(),
                () -> model.jump(to.player(), to.space(), to.lane()),
                match -> match.land(to.player(), to.space(), to.lane()).match());
    }

    private void ifSeated(String player, Runnable onModel, UnaryOperator<BridgeMatch> change) {
        if (turns.match().has(player)) {
            onModel.run();
            advance(turns.update(change));
        }
    }

    private void reveal(int space) {
        model.reveal(space);
        advance(turns.update(match -> match.reveal(space)));
    }

    private void finish(boolean now) {
        if (now) {
            model.finish();
            advance(turns.update(BridgeMatch::finish));
        }
    }

    private void reload() {
        turns = TurnMatch.restore(turns.save());
        advance(turns);
    }

    private void spend(long token, TurnResult result, Outcome expected) {
        assertThat(result.outcome()).isEqualTo(expected);
        spend(token, result.turnMatch());
    }

    private void spend(long token, TurnMatch next) {
        if (!next.equals(turns)) {
            assertThat(spentTokens.add(token)).as("no token is valid twice").isTrue();
        }
        advance(next);
    }

    private void advance(TurnMatch next) {
        if (turns.match().isFinished() || next.equals(turns)) {
            assertThat(next).as("a finished match, or one that did not change").isSameAs(turns);
        }
        turns = next;

        assertThat(turns.match()).isEqualTo(model.match);
        assertThat(turns.line()).containsExactlyElementsOf(model.line);
        assertThat(turns.turn()).isEqualTo(model.turn);
        assertThat(turns.current()).isEqualTo(model.current());
        assertSound(turns);
        Object offer =
                turns.current().map(id -> List.of(id, turns.match().game(id).turn()));
        assertThat(offerOfToken.computeIfAbsent(turns.turn(), token -> offer))
                .as("a token stands for one player at one place")
                .isEqualTo(offer);
    }

    /** What holds for every state, however it was reached. */
    static void assertSound(TurnMatch turns) {
        BridgeMatch match = turns.match();
        turns.current().ifPresent(id -> assertThat(match.game(id).status()).isEqualTo(Status.PLAYING));
        assertThat(turns.line()).containsExactlyInAnyOrderElementsOf(match.active());
        assertThat(TurnMatch.restore(turns.save())).isEqualTo(turns);
    }
}
