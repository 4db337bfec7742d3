package dev.bridgegame.round;

import static dev.bridgegame.round.Rounds.T0;
import static dev.bridgegame.round.Rounds.TWO_LIVES;
import static dev.bridgegame.round.Rounds.lobby;
import static dev.bridgegame.testing.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.bridgegame.bridge.Bridge;
import java.util.Arrays;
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
    void aBadIdIsNamed() {
        Bridge bridge = Bridge.parse("U");

        assertThat(Round.open("AZaz09_-", bridge, RULES, T0).id()).isEqualTo("AZaz09_-");
        assertRefused(() -> Round.open("", bridge, RULES, T0), "round's id", "0");
        assertRefused(() -> Round.open("x".repeat(37), bridge, RULES, T0), "round's id", "37");
        assertRefused(() -> Round.open("a\n", bridge, RULES, T0), "id", "a\\u000a");
        assertRefused(() -> lobby("U", RULES).cancel().round().join("", T0), "player's id", "0");
    }
}
