package dev.bridgegame.round;

import static dev.bridgegame.round.Rounds.ONE_LIFE;
import static dev.bridgegame.round.Rounds.T0;
import static dev.bridgegame.round.Rounds.after;
import static dev.bridgegame.round.Rounds.lobby;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.testing.Json;
import dev.bridgegame.view.RoundView;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShuffleTest {
    private static final RoundRules PLAIN = RoundRules.atOnce(ONE_LIFE);
    private static final RoundRules SECRET = PLAIN.withShuffle();
    private static final List<String> THREE = List.of("a", "b", "c");
    private static final String[] EIGHT = {"a", "b", "c", "d", "e", "f", "g", "h"};

    /** The bounds are over seven standard deviations from the mean, since this draw has no seed. */
    @Test
    void theSameIdAndTheSameTimeGiveEveryOrderAboutEquallyOften() {
        assertEven(150, draw -> Round.openAndStart("r", Bridge.parse("U"), SECRET, THREE, T0));
    }

    @Test
    void aSeedGivesEveryOrderAboutEquallyOftenOverSeedsTimesAndIds() {
        Bridge bridge = Bridge.parse("U");
        RoundRules seeded = PLAIN.withShuffle(7);

        assertEven(80, draw -> Round.openAndStart("r", bridge, PLAIN.withShuffle(draw), THREE, T0));
        assertEven(80, draw -> Round.openAndStart("r", bridge, seeded, THREE, T0.plusMillis(draw)));
        assertEven(80, draw -> Round.openAndStart("r" + draw, bridge, seeded, THREE, T0));
    }

    private static void assertEven(int margin, IntFunction<RoundResult> start) {
        Map<List<String>, Long> counts = IntStream.range(0, 3000)
                .mapToObj(start)
                .collect(Collectors.groupingBy(result -> result.round().stillIn(), Collectors.counting()));

        assertThat(counts.values()).hasSize(6).allMatch(count -> Math.abs(count - 500) < margin);
    }

    @Test
    void aReplayFromTheFirstSaveGivesTheSameRound() {
        Round opened = lobby("UD", SECRET);
        Round replayed = Round.restore(opened.save());
        for (String player : EIGHT) {
            opened = opened.join(player, T0).round();
            replayed = Round.restore(replayed.join(player, T0).round().save());
        }

        assertThat(replayed.start(after(1))).isEqualTo(opened.start(after(1)));
    }

    @Test
    void onlyTheSaveAndEqualityTellTwoLobbiesApart() {
        Round one = lobby("UD", SECRET, EIGHT);
        Round other = lobby("UD", SECRET, EIGHT);

        assertThat(one).isNotEqualTo(other).hasSameHashCodeAs(other).hasToString(other.toString());
        assertThat(RoundView.of(one)).isEqualTo(RoundView.of(other));
        assertThat(Json.FIELD_COPIER.toJson(one)).isEqualTo(Json.FIELD_COPIER.toJson(other));
        assertThat(PLAIN.withShuffle(1))
                .isNotEqualTo(PLAIN.withShuffle(2))
                .hasSameHashCodeAs(SECRET)
                .hasToString(SECRET.toString());
    }

    @Test
    void theSecretGoesWithTheLobby() {
        Round called = lobby("UD", SECRET, "a").cancel().round();

        assertThat(called).isEqualTo(lobby("UD", SECRET, "a").cancel().round());
        assertThat(lobby("UD", SECRET, EIGHT).start(T0).round().save()).startsWith("br2.");
    }

    @Test
    void aRoundHasTheRulesThatWerePassed() {
        for (RoundRules rules : List.of(PLAIN.withShuffle(), PLAIN.withShuffle(0), PLAIN.withShuffle(-1))) {
            Round lobby = lobby("UD", rules, EIGHT);
            for (Round round :
                    List.of(lobby, lobby.start(T0).round(), lobby.cancel().round())) {
                assertThat(round.rules())
                        .isEqualTo(rules)
                        .isEqualTo(Round.restore(round.save()).rules());
            }
        }
        assertThat(PLAIN.withShuffle(5).withShuffle()).isEqualTo(SECRET);
    }

    @Test
    void aLobbyThatAnEarlierReleaseSavedKeepsItsRulesAndItsOrder() {
        Round old = Round.restore(
                "br2.AAIAcgAxAAAAAAAAAAAAAAIAZAAAAAAAAdTAAAAAAAAbd0AAAv____8AAAAAAAAAAAgAAAGizovUAAAAAaLOjajAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA."
                        + "bm1.AgACBgAAAAEAAAAIAAEAYQAAAAABAAAAAQAAAQBiAAAAAAEAAAABAAABAGMAAAAAAQAAAAEAAAEAZAAAAAABAAAAAQAAAQBlAAAAAAEAAAAB"
                        + "AAABAGYAAAAAAQAAAAEAAAEAZwAAAAABAAAAAQAAAQBoAAAAAAEAAAABAA522cfd54608f939a");
        List<String> released = List.of("a", "e", "h", "c", "b", "f", "d", "g");

        assertThat(old.rules()).isEqualTo(SECRET);
        assertThat(old.start(after(1)).round().stillIn()).isEqualTo(released);
        assertThat(orderWithSeed(0)).isEqualTo(released);
    }

    @Test
    void aSeedGivesItsOrderInEveryRelease() {
        assertThat(orderWithSeed(42)).containsExactly("c", "f", "b", "d", "e", "g", "h", "a");
    }

    private static List<String> orderWithSeed(long seed) {
        return lobby("UD", PLAIN.withShuffle(seed), EIGHT)
                .start(after(1))
                .round()
                .stillIn();
    }
}
