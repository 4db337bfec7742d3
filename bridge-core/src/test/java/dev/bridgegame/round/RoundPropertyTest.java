package dev.bridgegame.round;

import static dev.bridgegame.round.Rounds.T0;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.game.BridgeMap;
import dev.bridgegame.game.Mark;
import dev.bridgegame.testing.Forgery;
import dev.bridgegame.testing.Json;
import dev.bridgegame.testing.Shapes;
import dev.bridgegame.view.EventView;
import dev.bridgegame.view.RoundView;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.state.ActionChain;
import net.jqwik.api.statistics.Statistics;

class RoundPropertyTest {
    @Property(tries = 600)
    void everyCallAgreesWithTheModelAndKeepsThePromises(@ForAll("plays") ActionChain<RoundPlay> chain) {
        RoundPlay play = chain.run();
        Statistics.label("seen").collect(play.round.phase());
        for (RoundPlay.Call call : play.calls) {
            call.result().events().forEach(event -> Statistics.label("seen").collect(event.kind()));
            call.result().refusal().ifPresent(Statistics.label("seen")::collect);
        }
        Statistics.label("seen")
                .coverage(seen -> Stream.<Object[]>of(Phase.values(), RoundEvent.Kind.values(), Refusal.values())
                        .flatMap(Stream::of)
                        .filter(value -> value != Phase.LOBBY)
                        .forEach(value -> seen.check(value).count(times -> times > 5)));
    }

    @Property(tries = 200)
    void aStartFromAListIsOpeningJoiningAndStartingInOneResult(@ForAll Random random) {
        RoundRules rules = RoundPlay.rulesOf(RoundPlay.setUp(random));
        List<String> players = IntStream.range(0, random.nextInt(rules.fewestPlayers(), rules.mostPlayers() + 1))
                .mapToObj(seat -> "player " + seat)
                .toList();
        List<RoundEvent> events = new ArrayList<>();
        Round round = Round.open("r1", Bridge.parse("UD"), rules, T0);
        for (String player : players) {
            round = roundOf(round.join(player, T0), events);
        }
        round = roundOf(round.start(T0), events);

        RoundResult result = Round.openAndStart("r1", Bridge.parse("UD"), rules, players, T0);

        assertThat(result.round()).isEqualTo(round);
        assertThat(result.events()).isEqualTo(events);
        assertThat(result).returns(true, RoundResult::changed).returns(Optional.empty(), RoundResult::refusal);
    }

    /** A shuffle follows from the time of the start, so a lobby that will draw one has no outage here. */
    @Property(tries = 300)
    void aGameWithOutagesHasTheEventsOfTheGameWithout(
            @ForAll("playsWithNoOutage") ActionChain<RoundPlay> chain, @ForAll Random random) {
        RoundPlay play = chain.run();
        Round plain = Round.open("r1", play.round.match().bridge(), play.round.rules(), T0);
        Round interrupted = plain;
        List<RoundEvent> plainEvents = new ArrayList<>();
        List<RoundEvent> events = new ArrayList<>();
        long last = T0.toEpochMilli();
        long lost = 0;
        for (RoundPlay.Call call : play.calls) {
            long now = Math.max(last, call.time().toEpochMilli());
            boolean mayStop = plain.phase() == Phase.PLAYING
                    || (plain.revision() > 0 && !plain.rules().hasShuffle());
            if (mayStop && random.nextInt(3) == 0) {
                long from = random.nextLong(last, now + 1);
                // A deadline that has passed must apply at the same moment in both games.
                boolean hasPassed = plain.tick(Instant.ofEpochMilli(from)).changed();
                Instant down = Instant.ofEpochMilli((hasPassed ? now : from) + lost);
                int length = random.nextInt(200);
                interrupted = roundOf(interrupted.postpone(down, down.plusMillis(length)), events);
                lost += length;
            }
            plain = roundAfter(call, plain, Instant.ofEpochMilli(now), plainEvents);
            interrupted = roundAfter(call, interrupted, Instant.ofEpochMilli(now + lost), events);
            last = now;

            assertThat(events).isEqualTo(plainEvents);
            assertThat(interrupted.match()).isEqualTo(plain.match());
            assertThat(interrupted.deadline()).isEqualTo(plain.deadline().map(Duration.ofMillis(lost)::addTo));
        }
        Statistics.collect(lost > 100 && events.size() > 5);
        Statistics.coverage(seen -> seen.check(true).percentage(share -> share > 30));
    }

    /** It ticks first, since {@code cancel} would not apply the deadlines that an outage before it does. */
    private static Round roundAfter(RoundPlay.Call call, Round round, Instant now, List<RoundEvent> events) {
        return roundOf(call.on().apply(roundOf(round.tick(now), events), now), events);
    }

    private static Round roundOf(RoundResult result, List<RoundEvent> events) {
        events.addAll(result.events());
        return result.round();
    }

    /** A panel on which a live player stood counts as known: everyone saw that it held, even if it marked nothing. */
    @Property(tries = 200)
    void nothingThatPlayersSeeDependsOnAnUndiscoveredPanel(@ForAll("plays") ActionChain<RoundPlay> chain) {
        RoundPlay play = chain.run();
        BridgeMap known = play.round.match().discovered();
        Bridge other = Shapes.withUndiscoveredPanelsFlipped(
                play.round.match().bridge(),
                (space, lane) -> known.mark(space, lane) != Mark.UNKNOWN || play.wasStoodOn(space, lane));
        Statistics.collect(other.equals(play.round.match().bridge()) ? "same" : "different");
        Statistics.coverage(seen -> seen.check("different").percentage(share -> share > 30));

        Round twin = Round.open(play.round.id(), other, play.round.rules(), T0);
        for (RoundPlay.Call call : play.calls) {
            RoundResult result = call.on().apply(twin, call.time());
            assertThat(shown(result)).isEqualTo(shown(call.result()));
            twin = result.round();
        }
    }

    private static List<Object> shown(RoundResult result) {
        Round round = result.round();
        List<Object> shown = new ArrayList<>(List.of(
                result.events().stream().map(EventView::of).toList(),
                Json.FIELD_COPIER.toJson(result),
                result.toString(),
                result.hashCode(),
                round.match().players(),
                Json.ofEach(RoundView.of(round))));
        for (String player : RoundPlay.PEOPLE) {
            shown.addAll(List.of(round.choices(player), RoundView.of(round, player)));
        }
        return shown;
    }

    @Property(tries = 10, shrinking = ShrinkingMode.OFF)
    void anyCutOrChangedCharacterIsRefused(@ForAll("saves") String save, @ForAll Random random) {
        assertThat(save).matches("br[23]\\.[A-Za-z0-9_.-]+");

        Forgery.assertDamageIsRefused(save, random, Round::restore);
    }

    @Property(tries = 100, shrinking = ShrinkingMode.OFF)
    void aForgedSaveIsRefusedOrIsARoundThatGoesOnAndCanBeSavedAgain(
            @ForAll("saves") String save, @ForAll Random random) {
        Forgery.assertRefusedOrSound(() -> forge(save, random), Round::restore, (forged, round) -> {
            assertThat(round.save()).isEqualTo(forged);
            Round next = round.tick(round.deadline().orElse(T0)).round();
            assertThat(next.phase().isOver() || next.revision() > round.revision())
                    .isTrue();
            Round postponed = round.postpone(T0, T0.plusSeconds(5)).round();
            Round left = round.leave("a", T0).round();
            for (Round sound : List.of(next, postponed, left)) {
                assertThat(Round.restore(sound.save())).isEqualTo(sound);
            }
            Round over = round.cancel().round();
            assertThat(over.match().players())
                    .allMatch(player -> over.verdict(player).isPresent());
        });
    }

    /** Tampers with the round's payload or with that of its match, and makes every checksum right. */
    private static String forge(String save, Random random) {
        int dot = save.indexOf('.', 4);
        if (dot < 0) {
            return Forgery.seal(save.substring(0, 4), Forgery.tampered(Forgery.payloadOf(save), random));
        }
        String payload = save.substring(4, dot);
        String inner = save.substring(dot + 1, save.length() - 8);
        if (random.nextBoolean()) {
            payload = Forgery.base64(Forgery.tampered(Base64.getUrlDecoder().decode(payload), random));
        } else {
            inner = forge(inner, random);
        }
        return Forgery.withChecksum(save.substring(0, 4) + payload + "." + inner);
    }

    @Property
    void noTextMakesParseThrowAndAChoiceHasOneSpelling(@ForAll("buttons") String text) {
        RoundChoice.parse(text).ifPresent(choice -> assertThat(choice.text()).isEqualTo(text));
        Statistics.collect(RoundChoice.parse(text).isPresent());
        Statistics.coverage(seen -> seen.check(true).count(times -> times > 10));
    }

    @Provide
    Arbitrary<String> buttons() {
        return Arbitraries.randomValue(random -> {
            StringBuilder text = new StringBuilder("bc1.r-1.10.4194304.1");
            int at = random.nextInt(text.length());
            String noise = List.of("", ".", "0", "9", "+", "-", " ", "٣", "..", "99999999999999999999")
                    .get(random.nextInt(10));
            return text.replace(at, at + random.nextInt(4), noise).toString();
        });
    }

    @Provide
    Arbitrary<ActionChain<RoundPlay>> plays() {
        return RoundPlay.chains();
    }

    @Provide
    Arbitrary<ActionChain<RoundPlay>> playsWithNoOutage() {
        return RoundPlay.chainsWithNoOutage();
    }

    @Provide
    Arbitrary<String> saves() {
        return Combinators.combine(plays(), Arbitraries.integers().between(0, 30))
                .as((chain, stop) -> {
                    RoundPlay play = chain.run();
                    return (stop < play.calls.size()
                                    ? play.calls.get(stop).result().round()
                                    : play.round)
                            .save();
                });
    }
}
