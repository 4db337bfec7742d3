package dev.bridgegame.game;

import static dev.bridgegame.testing.Actions.action;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.Model.Panel;
import dev.bridgegame.game.Model.View;
import dev.bridgegame.testing.Shapes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.state.ActionChain;

/**
 * The state machine of a match: events for any player come whatever their status, and any earlier event may come again.
 * Each goes to a real match and to one {@link Model} for each player.
 */
final class MatchPlay {
    private record Jump(String player, int space, Lane lane) {}

    private record Fall(String player, int attempt) {}

    private final Map<Panel, Mark> discovered = new HashMap<>();
    private final Map<String, Model> models = new LinkedHashMap<>();
    private final List<String> crossings = new ArrayList<>();
    private final Set<Fall> falls = new HashSet<>();
    private final List<Runnable> sent = new ArrayList<>();
    private final Bridge bridge;
    private final Rules rules;
    private BridgeMatch match;
    private Map<String, View> lastViews;

    private MatchPlay(Bridge bridge, Rules rules, List<String> players) {
        this.bridge = bridge;
        this.rules = rules;
        this.match = BridgeMatch.start(bridge, rules, players);
        this.lastViews = views(match);
        players.forEach(player -> models.put(player, new Model(bridge, rules, discovered)));
    }

    static Arbitrary<ActionChain<MatchPlay>> chains() {
        // Any chars at all, so half a surrogate pair too.
        Arbitrary<List<String>> ids = Arbitraries.integers()
                .between(Character.MIN_VALUE, Character.MAX_VALUE)
                .map(Character::toString)
                .list()
                .ofMinSize(1)
                .ofMaxSize(3)
                .map(chars -> String.join("", chars))
                .list()
                .uniqueElements()
                .ofMinSize(1)
                .ofMaxSize(8);
        return Combinators.combine(Shapes.bridges(), Shapes.rules(), ids).flatAs(MatchPlay::chains);
    }

    private static Arbitrary<ActionChain<MatchPlay>> chains(Bridge bridge, Rules rules, List<String> ids) {
        Arbitrary<String> players = Arbitraries.of(ids);
        Arbitrary<Integer> spaces = Arbitraries.integers().between(0, bridge.length() - 1);
        Arbitrary<Jump> jumps = Combinators.combine(players, spaces, Arbitraries.of(Shapes.lanes(bridge.lanes())))
                .as(Jump::new);
        return ActionChain.startWith(() -> new MatchPlay(bridge, rules, ids.subList(0, ids.size() / 2)))
                .withAction(2, action("join", players, MatchPlay::join))
                .withAction(8, action("move", jumps, (play, to) -> play.send(to.player(), () -> play.move(to))))
                .withAction(8, action("land", jumps, (play, to) -> play.send(to.player(), () -> play.land(to))))
                .withAction(2, action("fall", players, (play, id) -> play.send(id, () -> play.fall(id))))
                .withAction(8, action("retry", players, (play, id) -> play.send(id, () -> play.retry(id))))
                .withAction(1, action("eliminate", players, (play, id) -> play.send(id, () -> play.eliminate(id))))
                .withAction(2, action("reload", MatchPlay::reload))
                .withAction(1, action("reveal", spaces, MatchPlay::reveal))
                .withAction(8, action("repeat", Arbitraries.integers().between(0, 60), MatchPlay::repeat))
                .withMaxTransformations(60);
    }

    BridgeMatch match() {
        return match;
    }

    private void send(String player, Runnable event) {
        if (!models.containsKey(player)) {
            join(player);
        }
        sent.add(event);
        event.run();
    }

    private void repeat(int eventsAgo) {
        if (!sent.isEmpty()) {
            sent.get(sent.size() - 1 - eventsAgo % sent.size()).run();
        }
    }

    private void join(String player) {
        boolean isNew = models.putIfAbsent(player, new Model(bridge, rules, discovered)) == null;
        advance(match.join(player), isNew);
    }

    private void move(Jump to) {
        Model model = models.get(to.player());
        Outcome expected = model.status == Status.WON ? Outcome.IGNORED : model.land(model.position, to.lane());
        advance(to.player(), match.move(to.player(), to.lane()), expected);
    }

    private void land(Jump to) {
        Outcome expected = models.get(to.player()).land(to.space(), to.lane());
        advance(to.player(), match.land(to.player(), to.space(), to.lane()), expected);
    }

    private void fall(String player) {
        advance(player, match.fall(player), models.get(player).fall());
    }

    private void retry(String player) {
        boolean fallen = models.get(player).status == Status.FALLEN;
        if (fallen) {
            models.get(player).retry();
        }
        advance(match.retry(player), fallen);
    }

    private void eliminate(String player) {
        boolean active = !models.get(player).isOver();
        if (active) {
            models.get(player).status = Status.LOST;
        }
        advance(match.eliminate(player), active);
    }

    private void reveal(int space) {
        int known = discovered.size();
        Model.reveal(bridge, space, discovered);
        advance(match.reveal(space), discovered.size() > known);
    }

    private void reload() {
        match = BridgeMatch.restore(match.save());
        advance(match, false);
    }

    private void advance(String player, MatchMoveResult result, Outcome expected) {
        assertThat(result.outcome()).isEqualTo(expected);
        if (result.outcome() == Outcome.CROSSED) {
            assertThat(crossings).as("CROSSED comes once a player").doesNotContain(player);
            crossings.add(player);
        } else if (result.outcome() == Outcome.FELL) {
            Fall fall = new Fall(player, match.game(player).attempts());
            assertThat(falls.add(fall)).as("FELL comes once an attempt").isTrue();
        }
        advance(result.match(), expected != Outcome.IGNORED);
    }

    private void advance(BridgeMatch next, boolean changed) {
        if (changed) {
            assertThat(next).isNotEqualTo(match);
            assertThat(views(match)).as("the earlier match").isEqualTo(lastViews);
        } else {
            assertThat(next).isSameAs(match);
        }
        match = next;
        lastViews = views(match);

        assertThat(lastViews)
                .isEqualTo(models.keySet().stream()
                        .collect(toMap(identity(), id -> models.get(id).view())));
        assertThat(Model.marks(match.discovered())).isEqualTo(discovered);
        assertThat(match.players()).containsExactlyElementsOf(models.keySet());
        assertThat(match.active())
                .isEqualTo(models.keySet().stream()
                        .filter(id -> !models.get(id).isOver())
                        .toList());
        assertThat(match.winners())
                .as("a win is final")
                .isEqualTo(crossings)
                .allMatch(winner -> match.game(winner).status() == Status.WON);
        assertThat(match.bridge()).isEqualTo(bridge);
        assertThat(match.rules()).isEqualTo(rules);
        assertThat(BridgeMatch.restore(match.save())).isEqualTo(match);
    }

    private static Map<String, View> views(BridgeMatch match) {
        return match.players().stream().collect(toMap(identity(), id -> View.of(match.game(id))));
    }
}
