package dev.bridgegame.view;

import static com.google.gson.JsonParser.parseString;
import static dev.bridgegame.game.Status.FALLEN;
import static dev.bridgegame.game.Status.LOST;
import static dev.bridgegame.game.Status.PLAYING;
import static dev.bridgegame.game.Status.QUIT;
import static dev.bridgegame.game.Status.WON;
import static dev.bridgegame.round.Rounds.T0;
import static dev.bridgegame.round.Rounds.TWO_LIVES;
import static dev.bridgegame.round.Rounds.click;
import static dev.bridgegame.round.Rounds.inTurns;
import static dev.bridgegame.round.Rounds.lobby;
import static dev.bridgegame.round.Rounds.started;
import static dev.bridgegame.testing.Values.assertDistinctValues;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.Status;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundResult;
import dev.bridgegame.round.RoundRules;
import dev.bridgegame.round.WinRule;
import dev.bridgegame.testing.Json;
import dev.bridgegame.turns.TurnOrder;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Clients depend on these keys: add to the texts, and never change them. */
class RoundViewTest {
    private static final RoundRules RULES =
            inTurns(TWO_LIVES, TurnOrder.ROUND_ROBIN).withTimeLimit(Duration.ofMinutes(1));

    private static Round wonBy(String first, String second) {
        Round round = started("UD", RULES, first, second);
        round = click(click(round, first, Lane.UP).round(), second, Lane.UP).round();
        return click(round, first, Lane.DOWN).round();
    }

    @ParameterizedTest
    @EnumSource
    void aRoundHasTheseKeys(Json library) {
        assertThat(parseString(library.write(RoundView.of(wonBy("<\"a\">", "b"), "b"))))
                .isEqualTo(parseString("""
                {"id": "r1", "phase": "PLAYING", "revision": 6, "deadline": 1798761610000, "endsAt": 1798761660000,
                 "current": "b", "stillIn": ["b"], "winners": ["<\\"a\\">"], "verdicts": {"<\\"a\\">": "WON"},
                 "discovered": "?O/O?", "choices": ["bc1.r1.1.4.0", "bc1.r1.1.4.1"], "players": [
                  {"id": "<\\"a\\">", "status": "WON", "position": 2, "lane": 0, "attempts": 1, "livesLeft": 2, "turn": 10},
                  {"id": "b", "status": "PLAYING", "position": 1, "lane": 1, "attempts": 1, "livesLeft": 2, "turn": 4}
                ]}"""));
    }

    @ParameterizedTest
    @EnumSource
    void noTimeAndNoTurnAreNullOrLeftOut(Json library) {
        String nulls = library.writesNulls() ? "\"deadline\": null, \"endsAt\": null, \"current\": null," : "";

        assertThat(parseString(
                        library.write(RoundView.of(lobby("U", RULES).cancel().round()))))
                .isEqualTo(parseString("{" + nulls + """
                "id": "r1", "phase": "CALLED_OFF", "revision": 1, "stillIn": [], "winners": [], "verdicts": {},
                "players": [], "discovered": "??", "choices": []}"""));
    }

    @ParameterizedTest
    @EnumSource
    void anEventHasTheseKeys(Json library) {
        String nulls = library.writesNulls() ? "\"space\": null, \"lane\": null," : "";

        assertThat(parseString(library.write(eventsOfAWin()))).isEqualTo(parseString("""
                [{"kind": "ADVANCED", "player": "b", "space": 1, "lane": 0}, {%s "kind": "WON", "player": "b"}]""".formatted(nulls)));
        assertDistinctValues(RoundViewTest::eventsOfAWin);
    }

    private static List<EventView> eventsOfAWin() {
        return click(wonBy("a", "b"), "b", Lane.DOWN).events().stream()
                .map(EventView::of)
                .toList();
    }

    @Test
    void onlyWhoeverMayMoveHasChoices() {
        Round round = wonBy("a", "b");

        assertThat(RoundView.of(round).getChoices()).isEmpty();
        assertThat(List.of(RoundView.of(round, "a"), RoundView.of(round, ""))).containsOnly(RoundView.of(round));
    }

    @Test
    void noIdCanForgeALineOfALog() {
        RoundResult result = click(wonBy("a\n", "b\n"), "b\n", Lane.DOWN);
        List<Object> logged = List.of(
                result,
                EventView.of(result.events().get(0)),
                RoundView.of(wonBy("a\n", "b\n")),
                MatchView.of(result.round().match()));

        assertThat(logged)
                .allSatisfy(
                        value -> assertThat(value.toString()).hasLineCount(1).contains("b\\u000a"));
    }

    @Test
    void aPlayersStatusIsTheirVerdict() {
        RoundRules atOnce = RoundRules.atOnce(TWO_LIVES);
        Round round = started("U", atOnce, "a", "b");
        Round race = started("U", atOnce.withWinRule(WinRule.FIRST_ACROSS), "a", "b");
        Round team = started("U", atOnce.withWinRule(WinRule.ALL_STILL_IN), "a", "b");
        Round duel = started("U", atOnce.withLastStanding(), "a", "b");

        assertThat(statuses(round.fall("a", T0))).containsExactly(FALLEN, PLAYING);
        assertThat(statuses(round.quit("a", T0))).containsExactly(QUIT, PLAYING);
        assertThat(statuses(round.tick(round.endsAt().orElseThrow()))).containsExactly(LOST, LOST);
        assertThat(statuses(click(race, "a", Lane.UP))).containsExactly(WON, LOST);
        assertThat(statuses(click(team, "a", Lane.UP))).containsExactly(WON, WON);
        assertThat(statuses(duel.quit("a", T0))).containsExactly(QUIT, WON);
        assertThat(statuses(round.fall("a", T0).round().cancel())).containsExactly(QUIT, QUIT);
    }

    private static List<Status> statuses(RoundResult result) {
        return RoundView.of(result.round()).getPlayers().stream()
                .map(player -> player.getStatus())
                .toList();
    }

    @Test
    void aViewIsAValueThatCannotBeChanged() {
        Round round = wonBy("a", "b");
        RoundView view = RoundView.of(round, "b");

        assertDistinctValues(() -> List.of(
                RoundView.of(round),
                RoundView.of(round, "b"),
                RoundView.of(round.quit("b", T0).round()),
                RoundView.of(round.cancel().round())));
        assertThat(view.getVerdicts()).isUnmodifiable();
        assertThat(List.of(view.getStillIn(), view.getWinners(), view.getChoices(), view.getPlayers()))
                .allSatisfy(list -> assertThat(list).isUnmodifiable());
    }
}
