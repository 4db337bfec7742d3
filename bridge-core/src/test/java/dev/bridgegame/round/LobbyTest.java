package dev.bridgegame.round;

import static dev.bridgegame.round.Rounds.T0;
import static dev.bridgegame.round.Rounds.TWO_LIVES;
import static dev.bridgegame.round.Rounds.lobby;
import static dev.bridgegame.testing.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.bridgegame.bridge.Bridge;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LobbyTest {
    private static final RoundRules RULES = RoundRules.atOnce(TWO_LIVES);

    @Test
    void aBadListIsNamed() {
        RoundRules rules = RULES.withPlayers(2, 3);

        assertRefused(() -> startWith(rules, "a"), "number of players", "1");
        assertRefused(() -> startWith(rules, "a", "b", "c", "d"), "number of players", "4");
        assertRefused(() -> startWith(rules, "a", "a"), "\"a\"", "repeated");
        assertRefused(() -> startWith(rules, "a", ""), "player's id", "0");
        assertThatNullPointerException().isThrownBy(() -> startWith(rules, "a", null));
    }

    @Test
    void aRoundKeepsNoHoldOnTheListThatItStartedFrom() {
        String[] players = {"a", "b"};
        Round round = startWith(RULES, players).round();
        players[0] = "c";

        assertThat(round.stillIn()).containsExactly("a", "b");
    }

    private static RoundResult startWith(RoundRules rules, String... players) {
        return Round.openAndStart("r1", Bridge.parse("UD"), rules, Arrays.asList(players), T0);
    }

    @Test
    void aShuffleGivesEachOrderAboutEquallyOftenOverTimesAndOverIds() {
        Map<List<String>, Integer> byTime = new HashMap<>();
        Map<List<String>, Integer> byId = new HashMap<>();
        for (int draw = 0; draw < 3000; draw++) {
            byTime.merge(seating("r", T0.plusMillis(draw)), 1, Integer::sum);
            byId.merge(seating("r" + draw, T0), 1, Integer::sum);
        }

        assertThat(List.of(byTime, byId))
                .allSatisfy(
                        counts -> assertThat(counts.values()).hasSize(6).allMatch(count -> count > 420 && count < 580));
    }

    private static List<String> seating(String id, Instant start) {
        Round round = Round.open(id, Bridge.parse("U"), RULES.withShuffle(), T0);
        for (String player : List.of("a", "b", "c")) {
            round = round.join(player, T0).round();
        }
        return round.start(start).round().stillIn();
    }

    @Test
    void aBadIdIsNamed() {
        Bridge bridge = Bridge.parse("U");

        assertThat(Round.open("AZaz09_-", bridge, RULES, T0).id()).isEqualTo("AZaz09_-");
        assertRefused(() -> Round.open("", bridge, RULES, T0), "round's id", "0");
        assertRefused(() -> Round.open("x".repeat(37), bridge, RULES, T0), "round's id", "37");
        assertRefused(() -> Round.open("a\n", bridge, RULES, T0), "id", "a\\u000a");
        assertRefused(() -> lobby("U", RULES).cancel().round().join("", T0), "player's id", "0");
    }
}
