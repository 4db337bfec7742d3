package dev.bridgegame.round;

import static dev.bridgegame.round.Rounds.T0;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.game.BridgeMap;
import dev.bridgegame.game.Mark;
import dev.bridgegame.testing.Forgery;
import dev.bridgegame.testing.Json;
import dev.bridgegame.testing.Shapes;
import dev.bridgegame.view.RoundView;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Random;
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

    /** A panel on which a body stood counts as known: everyone saw that it held, even if it marked nothing. */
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
            RoundResult result = call.on().apply(twin);
            assertThat(shown(result)).isEqualTo(shown(call.result()));
            twin = result.round();
        }
    }

    private static List<Object> shown(RoundResult result) {
        Round round = result.round();
        List<Object> shown = new ArrayList<>(List.of(
                result.events(),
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
        assertThat(save).matches("br1\\.[A-Za-z0-9_.-]+");

        Forgery.assertDamageIsRefused(
                save, random, text -> assertThat(Round.restore(text)).isNull());
    }

    @Property(tries = 100, shrinking = ShrinkingMode.OFF)
    void aForgedSaveIsRefusedOrIsARoundThatGoesOnAndCanBeSavedAgain(
            @ForAll("saves") String save, @ForAll Random random) {
        Forgery.assertRefusedOrSound(() -> forge(save, random), forged -> {
            Round round = Round.restore(forged);
            assertThat(round.save()).isEqualTo(forged);
            Round next = round.tick(round.deadline().orElse(T0)).round();
            assertThat(next.phase().isOver() || next.revision() > round.revision())
                    .isTrue();
            assertThat(next)
                    .satisfies(sound -> assertThat(Round.restore(sound.save())).isEqualTo(sound));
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
