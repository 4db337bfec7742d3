package dev.bridgegame.game;

import static dev.bridgegame.internal.Quotes.quote;
import static dev.bridgegame.testing.Actions.action;
import static dev.bridgegame.testing.Refusals.assertRefused;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.Model.Panel;
import dev.bridgegame.game.Model.View;
import dev.bridgegame.testing.Json;
import dev.bridgegame.testing.Shapes;
import dev.bridgegame.view.MatchView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.state.Action;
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
    private final List<Consumer<MatchPlay>> sent = new ArrayList<>();
    private final List<String> firstPlayers;
    private final Set<Panel> landedBehind = new HashSet<>();
    private final Bridge bridge;
    private final Rules rules;
    private boolean finished;
    private BridgeMatch match;
    private Map<String, View> lastViews;

    /** All that a player or a log could see: maps, texts, JSON and hashes. */
    final List<Object> visible = new ArrayList<>();

    private MatchPlay(Bridge bridge, Rules rules, List<String> players) {
        this.firstPlayers = players;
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
                .withAction(2, event("join", players, MatchPlay::join))
                .withAction(8, event("move", jumps, (play, to) -> play.as(to.player(), () -> play.move(to))))
                .withAction(8, event("land", jumps, (play, to) -> play.as(to.player(), () -> play.land(to))))
                .withAction(2, event("fall", players, (play, id) -> play.as(id, () -> play.fall(id))))
                .withAction(8, event("retry", players, (play, id) -> play.as(id, () -> play.retry(id))))
                .withAction(1, event("eliminate", players, (play, id) -> play.as(id, () -> play.eliminate(id))))
                .withAction(1, event("remove", players, MatchPlay::remove))
                .withAction(
                        1,
                        event("finish one time in four", Arbitraries.of(false, false, false, true), MatchPlay::finish))
                .withAction(1, event("reveal", spaces, MatchPlay::reveal))
                .withAction(2, action("reload", play -> play.send(MatchPlay::reload)))
                .withAction(8, action("repeat", Arbitraries.integers().between(0, 60), MatchPlay::repeat))
                .withMaxTransformations(60);
    }

    private static <A> Action.Independent<MatchPlay> event(
            String name, Arbitrary<A> arguments, BiConsumer<MatchPlay, A> step) {
        return action(name, arguments, (play, argument) -> play.send(target -> step.accept(target, argument)));
    }

    BridgeMatch match() {
        return match;
    }

    /** Sends the same events to a match on another bridge. */
    MatchPlay repeatedOn(Bridge other) {
        MatchPlay twin = new MatchPlay(other, rules, firstPlayers);
        sent.forEach(twin::send);
        return twin;
    }

    /** A safe panel behind a player is not discovered by a landing, but the player learns that it held. */
    boolean hasTouched(int space, Lane lane) {
        Panel panel = new Panel(space, lane);
        return discovered.containsKey(panel) || landedBehind.contains(panel);
    }

    /** Lets the player join first. One who is too late for that is a stranger, and so a bad value. */
    private void as(String player, Runnable event) {
        if (!models.containsKey(player)) {
            join(player);
        }
        if (models.containsKey(player)) {
            event.run();
        } else {
            assertRefused(() -> match.fall(player), quote(player));
        }
    }

    private void send(Consumer<MatchPlay> event) {
        sent.add(event);
        event.accept(this);
    }

    private void repeat(int eventsAgo) {
        if (!sent.isEmpty()) {
            send(sent.get(sent.size() - 1 - eventsAgo % sent.size()));
        }
    }

    private void join(String player) {
        boolean isNew = !finished && models.putIfAbsent(player, new Model(bridge, rules, discovered)) == null;
        advance(match.join(player), isNew);
    }

    private void remove(String player) {
        boolean left = !finished && models.remove(player) != null;
        if (left) {
            crossings.remove(player);
            falls.removeIf(fall -> fall.player().equals(player));
        }
        advance(match.remove(player), left);
        assertThat(match.has(player)).isEqualTo(models.containsKey(player));
    }

    private void finish(boolean now) {
        if (now) {
            boolean changed = !finished;
            finished = true;
            advance(match.finish(), changed);
        }
    }

    private void move(Jump to) {
        Model model = models.get(to.player());
        Outcome expected =
                finished || model.status == Status.WON ? Outcome.IGNORED : model.land(model.position, to.lane());
        advance(to.player(), match.move(to.player(), to.lane()), expected);
    }

    private void land(Jump to) {
        Model model = models.get(to.player());
        if (model.status == Status.PLAYING && to.space() < model.position) {
            landedBehind.add(new Panel(to.space(), to.lane()));
        }
        Outcome expected = finished ? Outcome.IGNORED : model.land(to.space(), to.lane());
        advance(to.player(), match.land(to.player(), to.space(), to.lane()), expected);
    }

    private void fall(String player) {
        advance(
                player,
                match.fall(player),
                finished ? Outcome.IGNORED : models.get(player).fall());
    }

    private void retry(String player) {
        boolean fallen = !finished && models.get(player).status == Status.FALLEN;
        if (fallen) {
            models.get(player).retry();
        }
        advance(match.retry(player), fallen);
    }

    private void eliminate(String player) {
        boolean active = !finished && !models.get(player).isOver();
        if (active) {
            models.get(player).status = Status.LOST;
        }
        advance(match.eliminate(player), active);
    }

    private void reveal(int space) {
        int before = discovered.size();
        if (!finished) {
            Model.reveal(bridge, space, discovered);
        }
        advance(match.reveal(space), discovered.size() > before);
    }

    private void reload() {
        match = BridgeMatch.restore(match.save());
        advance(match, false);
    }

    private void advance(String player, MatchMoveResult result, Outcome expected) {
        assertThat(result.outcome()).isEqualTo(expected);
        visible.addAll(List.of(result.toString(), result.hashCode(), Json.FIELD_COPIER.toJson(result)));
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
        next.players().stream()
                .filter(match::has)
                .forEach(id -> Model.assertTurnFollowsProgress(match.game(id), next.game(id)));
        match = next;
        lastViews = views(match);
        visible.addAll(List.of(lastViews, match.toString(), match.hashCode(), Json.FIELD_COPIER.toJson(match)));
        visible.addAll(Json.ofEach(MatchView.of(match)));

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
        assertThat(match.isFinished()).isEqualTo(finished);
        assertThat(match.save()).startsWith(finished ? "bm2." : "bm1.");
        assertThat(match.bridge()).isEqualTo(bridge);
        assertThat(match.rules()).isEqualTo(rules);
        assertThat(BridgeMatch.restore(match.save())).isEqualTo(match);
    }

    private static Map<String, View> views(BridgeMatch match) {
        return match.players().stream().collect(toMap(identity(), id -> View.of(match.game(id))));
    }
}
