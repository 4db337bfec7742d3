package dev.bridgegame.round;

import static dev.bridgegame.round.Rounds.T0;
import static dev.bridgegame.round.Rounds.told;
import static dev.bridgegame.testing.Actions.action;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonParser;
import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.Respawn;
import dev.bridgegame.game.Rules;
import dev.bridgegame.round.RoundModel.Setup;
import dev.bridgegame.testing.Json;
import dev.bridgegame.turns.TurnOrder;
import dev.bridgegame.view.MatchView;
import dev.bridgegame.view.PlayerView;
import dev.bridgegame.view.RoundView;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.state.ActionChain;
import net.jqwik.api.state.ActionChainArbitrary;

/** A state machine that makes every call on a round and on the {@link RoundModel}, and checks each promise each time. */
final class RoundPlay {
    /** A call as it was made, so that it can be made again on another round. */
    record Call(BiFunction<Round, Instant, RoundResult> on, Instant time, RoundResult result) {}

    private record Button(RoundChoice choice, String owner, int era) {}

    static final List<String> PEOPLE = List.of("a", "b", "c", "d", "다리 🦑");
    private static final Arbitrary<Integer> ANY = Arbitraries.randomValue(random -> random.nextInt(1_000_000));

    private final Setup setup;
    private final RoundModel model;
    private final List<Button> buttons = new ArrayList<>();
    private final Set<RoundChoice> used = new HashSet<>();
    private final Set<String> unsettled = new HashSet<>();
    private final Set<List<Integer>> stoodOn = new HashSet<>();
    private long now = T0.toEpochMilli();

    final List<Call> calls = new ArrayList<>();
    Round round;

    private RoundPlay(Setup setup) {
        this.setup = setup;
        model = new RoundModel(setup, now);
        round = Round.open("r1", Bridge.parse(String.join("/", setup.spaces())), rulesOf(setup), T0);
        buttons.add(new Button(RoundChoice.parse("bc1.another.0.0.0").orElseThrow(), null, 0));
    }

    static Arbitrary<ActionChain<RoundPlay>> chains() {
        return Arbitraries.randomValue(RoundPlay::setUp)
                .flatMap(setup -> chainsOf(setup).withAction(8, action("outage", ANY, RoundPlay::outage)));
    }

    static Arbitrary<ActionChain<RoundPlay>> chainsWithNoOutage() {
        return Arbitraries.randomValue(RoundPlay::setUp).flatMap(RoundPlay::chainsOf);
    }

    private static ActionChainArbitrary<RoundPlay> chainsOf(Setup setup) {
        Arbitrary<String> who = Arbitraries.of(PEOPLE);
        return ActionChain.startWith(() -> new RoundPlay(setup))
                .withAction(10, action("start from a list", ANY, RoundPlay::openAndStart))
                .withAction(30, action("join", who, RoundPlay::join))
                .withAction(4, action("leave", who, RoundPlay::leave))
                .withAction(6, action("start", RoundPlay::start))
                .withAction(3, action("quit", who, RoundPlay::quit))
                .withAction(1, action("cancel", ANY, RoundPlay::cancel))
                .withAction(40, action("click", ANY, RoundPlay::clickOwnButton))
                .withAction(15, action("click any", ANY, RoundPlay::clickAnyButton))
                .withAction(40, action("report", ANY, RoundPlay::report))
                .withAction(3, action("reveal", ANY, RoundPlay::reveal))
                .withAction(5, action("tick", RoundPlay::tick))
                .withAction(20, action("wait", ANY, RoundPlay::passTime))
                .withMaxTransformations(70);
    }

    static Setup setUp(Random random) {
        List<String> kinds = random.nextBoolean() ? List.of("OX", "XO") : List.of("OOX", "XOX", "XOO", "OOO");
        String order = pick(List.of("", "", "", "QUEUE", "RELAY", "ROUND_ROBIN"), random.nextInt(6));
        int lives = random.nextInt(4);
        int fewest = 1 + random.nextInt(3);
        boolean untimed = !order.isEmpty() && lives > 0 && random.nextBoolean();
        return new Setup(
                Stream.generate(() -> pick(kinds, random.nextInt(4)))
                        .limit(1 + random.nextInt(5))
                        .toList(),
                lives,
                random.nextBoolean(),
                order,
                10,
                !order.isEmpty() && random.nextInt(3) == 0,
                fewest,
                fewest + random.nextInt(4),
                pick(List.of(8, 40, 40), random.nextInt(3)),
                pick(List.of(0, 0, 6, 45), random.nextInt(4)),
                untimed ? 0 : 10 * (1 + random.nextInt(8)),
                pick(List.of("EACH_ACROSS", "EACH_ACROSS", "FIRST_ACROSS", "ALL_STILL_IN"), random.nextInt(4)),
                random.nextInt(3) == 0,
                random.nextInt(3) == 0,
                random.nextInt(3) - 1);
    }

    static RoundRules rulesOf(Setup setup) {
        Rules each = (setup.lives() == 0 ? Rules.classic() : Rules.classic().withLives(setup.lives()))
                .withRespawn(setup.fromStart() ? Respawn.START : Respawn.LAST_SAFE);
        RoundRules rules = setup.order().isEmpty()
                ? RoundRules.atOnce(each)
                : RoundRules.inTurns(each, TurnOrder.valueOf(setup.order()), Duration.ofMillis(setup.turnLimit()));
        rules = rules.withPlayers(setup.fewest(), setup.most())
                .withLobbyLimit(Duration.ofMillis(setup.lobbyLimit()))
                .withWinRule(WinRule.valueOf(setup.winRule()));
        rules = setup.timeLimit() == 0 ? rules : rules.withTimeLimit(Duration.ofMillis(setup.timeLimit()));
        rules = setup.countdown() == 0 ? rules : rules.withCountdown(Duration.ofMillis(setup.countdown()));
        rules = setup.quitOnTurnLimit() ? rules.withQuitOnTurnLimit() : rules;
        rules = setup.lastStanding() ? rules.withLastStanding() : rules;
        rules = setup.shuffle() ? rules.withShuffle(setup.spaces().hashCode()) : rules;
        return setup.maxSkip() < 0 ? rules : rules.withMaxSkip(setup.maxSkip());
    }

    private static <T> T pick(List<T> list, int number) {
        return list.get(number % list.size());
    }

    /** Time creeps, runs backward, jumps, and stops on a deadline or just short of it. */
    private void passTime(int number) {
        long deadline = round.deadline().map(Instant::toEpochMilli).orElse(now);
        now = pick(
                List.of(now + 1, now + 2, now + 5, now + 10, now - 7, now - 3, now + 35, deadline, deadline - 1),
                number);
    }

    private Instant time() {
        return Instant.ofEpochMilli(now).plusNanos(999_999);
    }

    private void join(String player) {
        call((r, time) -> r.join(player, time), () -> model.join(player));
    }

    private void leave(String player) {
        call((r, time) -> r.leave(player, time), () -> model.leave(player));
    }

    private void start() {
        call((r, time) -> r.start(time), model::start);
    }

    private void quit(String player) {
        call((r, time) -> r.quit(player, time), () -> model.quit(player));
    }

    private void tick() {
        call((r, time) -> r.tick(time), () -> "");
        assertThat(round.tick(time()).changed()).as("a repeated tick").isFalse();
    }

    /** It can only be the first call. */
    private void openAndStart(int number) {
        if (calls.isEmpty()) {
            int size = Math.min(setup.fewest() + number % 4, Math.min(setup.most(), PEOPLE.size()));
            List<String> players = PEOPLE.subList(0, size);
            now = T0.toEpochMilli();
            check(
                    (r, time) -> Round.openAndStart(r.id(), r.match().bridge(), r.rules(), players, time),
                    () -> model.openAndStart(players));
        }
    }

    /** An outage may have no length, and may begin or even end before the last change. */
    private void outage(int number) {
        int length = pick(List.of(0, 1, 4, 12, 100), number);
        now += pick(List.of(length, length, length / 2, 0), number / 5);
        check((r, to) -> r.postpone(to.minusMillis(length), to), () -> model.postpone(now - length, now));
        assertThat(round.postpone(time().minusMillis(length), time()).round())
                .as("a repeated outage")
                .isSameAs(round);
    }

    private void cancel(int number) {
        if (number % 2 == 0) {
            check((r, time) -> r.cancel(), () -> model.callWithNoTime(model::cancel));
        }
    }

    private void reveal(int number) {
        int space = number % setup.spaces().size();
        call((r, time) -> r.reveal(space, time), () -> model.reveal(space));
    }

    private void clickOwnButton(int number) {
        List<Button> onOffer = buttons.stream()
                .filter(button ->
                        button.owner != null && round.choices(button.owner).contains(button.choice))
                .toList();
        if (!onOffer.isEmpty()) {
            Button button = pick(onOffer, number);
            click(button.owner, button);
        }
    }

    private void clickAnyButton(int number) {
        click(pick(PEOPLE, number), pick(buttons, number / PEOPLE.size()));
    }

    private void click(String player, Button button) {
        RoundChoice choice = RoundChoice.parse(button.choice.text()).orElseThrow();
        RoundResult result = call(
                (r, time) -> r.move(player, choice, time),
                () -> model.move(player, button.owner, button.era, choice.lane().index()));
        assertThat(result.refusal().isPresent() || used.add(choice))
                .as("nothing counts twice")
                .isTrue();
    }

    private void report(int number) {
        if (!setup.order().isEmpty()) {
            return;
        }
        String player = pick(PEOPLE, number);
        int space = number / 100 % setup.spaces().size();
        int lane = number / 1000 % setup.spaces().get(0).length();
        switch (number / 10 % 10) {
            case 0 -> call((r, time) -> r.fall(player, time), () -> model.fall(player));
            case 1, 2, 3 -> call((r, time) -> r.retry(player, time), () -> model.retry(player));
            case 4 ->
                call((r, time) -> r.strike(player, space, Lane.of(lane), time), () -> {
                    noteTested(model.phase.equals("PLAYING"), space, lane);
                    return model.strike(player, space, lane);
                });
            default ->
                call((r, time) -> r.land(player, space, Lane.of(lane), time), () -> {
                    noteTested(model.isStanding(player), space, lane);
                    return model.step(player, space, lane);
                });
        }
    }

    private void noteTested(boolean counts, int space, int lane) {
        if (counts) {
            stoodOn.add(List.of(space, lane));
        }
    }

    boolean wasStoodOn(int space, Lane lane) {
        return stoodOn.contains(List.of(space, lane.index()));
    }

    private RoundResult call(BiFunction<Round, Instant, RoundResult> real, Supplier<String> naive) {
        return check(real, () -> model.call(now, naive));
    }

    private RoundResult check(BiFunction<Round, Instant, RoundResult> real, Supplier<String> naive) {
        Round before = round;
        RoundResult result = real.apply(before, time());
        round = result.round();
        calls.add(new Call(real, time(), result));
        model.drawnSeating = round.match().players();

        assertThat(result.refusal().map(Refusal::name).orElse("")).isEqualTo(naive.get());
        assertThat(told(result)).isEqualTo(model.events);
        assertAgreesWithTheModel();
        assertStatusesAgreeWithVerdicts();

        assertThat(real.apply(Round.restore(before.save()), time()))
                .as("after a save")
                .isEqualTo(result)
                .hasSameHashCodeAs(result);
        assertThat(result.changed()).isEqualTo(round.revision() > before.revision());
        if (result.changed()) {
            assertEndsAndSettlesEveryone(round);
        } else {
            assertThat(round).isSameAs(before);
            assertThat(result.events()).isEmpty();
        }
        assertSettlesOnce(result, unsettled);
        return result;
    }

    private void assertAgreesWithTheModel() {
        assertThat(round.phase().name()).isEqualTo(model.phase);
        assertThat(round.revision()).isEqualTo(model.revision);
        assertThat(millis(round.deadline())).isEqualTo(model.deadline());
        assertThat(millis(round.endsAt())).isEqualTo(model.endsAt);
        assertThat(round.stillIn()).isEqualTo(model.stillIn());
        assertThat(round.winners()).isEqualTo(model.winners);
        assertThat(round.current().orElse(null)).isEqualTo(model.current());
        assertThat(round.match().isFinished()).isEqualTo(model.isOver());
        assertThat(round.match().discovered().layout()).isEqualTo(model.map());
        assertThat(round.match().players())
                .isEqualTo(model.seats.stream().map(seat -> seat.id).toList());
        for (String id : PEOPLE) {
            RoundModel.Player player = model.find(id);
            assertThat(round.verdict(id).map(Verdict::name).orElse("")).isEqualTo(player == null ? "" : player.verdict);
            assertThat(round.choices(id))
                    .hasSize(model.mayMove(id) ? setup.spaces().get(0).length() : 0);
            round.choices(id).stream()
                    .map(choice -> new Button(choice, id, player.era))
                    .filter(button -> !buttons.contains(button))
                    .forEach(buttons::add);
            if (player != null) {
                BridgeGame game = round.match().game(id);
                assertThat(game.position()).isEqualTo(player.position);
                game.livesLeft().ifPresent(left -> assertThat(left).isEqualTo(setup.lives() - player.falls));
            }
        }
    }

    /** Apart from the status, a round shows each player as its match does. */
    private void assertStatusesAgreeWithVerdicts() {
        JsonArray wanted = toJson(MatchView.of(round.match()).getPlayers());
        for (int seat = 0; seat < wanted.size(); seat++) {
            String verdict = model.seats.get(seat).verdict;
            if (!verdict.isEmpty()) {
                wanted.get(seat).getAsJsonObject().addProperty("status", verdict.replace("RELEASED", "QUIT"));
            }
        }
        assertThat(toJson(RoundView.of(round).getPlayers())).isEqualTo(wanted);
    }

    private static JsonArray toJson(List<PlayerView> players) {
        return JsonParser.parseString(Json.GSON.write(players)).getAsJsonArray();
    }

    private static long millis(Optional<Instant> time) {
        return time.map(Instant::toEpochMilli).orElse(RoundModel.NONE);
    }

    /** Plays a round out with its timer alone. */
    static void assertEndsAndSettlesEveryone(Round from) {
        Set<String> unsettled = new HashSet<>(from.stillIn());
        Round round = from;
        for (int ticks = 0; !round.phase().isOver(); ticks++) {
            assertThat(ticks).isLessThan(100);
            RoundResult result = round.tick(round.deadline().orElseThrow());
            assertSettlesOnce(result, unsettled);
            round = result.round();
        }
        assertThat(round.deadline()).isEmpty();
        assertThat(unsettled).isEmpty();
    }

    private static void assertSettlesOnce(RoundResult result, Set<String> unsettled) {
        for (RoundEvent event : result.events()) {
            switch (event.kind()) {
                case JOINED -> assertThat(unsettled.add(event.player())).isTrue();
                case WON, LOST, QUIT, RELEASED ->
                    assertThat(unsettled.remove(event.player())).isTrue();
                default -> {}
            }
        }
        assertThat(unsettled).isEqualTo(Set.copyOf(result.round().stillIn()));
    }
}
