package dev.bridgegame.recipes;

import static dev.bridgegame.bridge.Lane.DOWN;
import static dev.bridgegame.bridge.Lane.UP;
import static dev.bridgegame.round.Rounds.ONE_LIFE;
import static dev.bridgegame.round.Rounds.T0;
import static dev.bridgegame.round.Rounds.TWO_LIVES;
import static dev.bridgegame.round.Rounds.after;
import static dev.bridgegame.round.Rounds.inTurns;
import static dev.bridgegame.round.Rounds.lobby;
import static dev.bridgegame.round.Rounds.told;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.round.Refusal;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundChoice;
import dev.bridgegame.round.RoundResult;
import dev.bridgegame.round.RoundRules;
import dev.bridgegame.round.WinRule;
import dev.bridgegame.turns.TurnOrder;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

/** Only the stored string is kept between calls, as after a restart. */
class LeaderboardTest {
    private static final RoundRules RACE = RoundRules.atOnce(TWO_LIVES).withTimeLimit(ofSeconds(60));

    private String stored = "";

    @Test
    void thoseWhoCrossedRankByTimeAndTheRestByHowFarTheyGot() throws IOException {
        start("UD", RACE, "idle", "far", "slow", "fast");
        click("slow", 1, UP);
        click("far", 2, UP);
        click("fast", 3, UP, DOWN);
        click("slow", 9, DOWN);

        assertThat(board().ranking()).containsExactly("fast", "slow", "far", "idle");
        assertThat(board().time("fast")).contains(ofSeconds(3));
        assertThat(board().time("slow")).contains(ofSeconds(9));
        assertThat(board().time("far")).isEmpty();
    }

    @Test
    void theTimeCountsFromTheStartAndNotFromTheLobbyOrItsDeadline() throws IOException {
        stored = Leaderboard.record("", lobby("U", RACE.withShuffle()).join("a", T0), T0.toEpochMilli());
        call(5, (round, now) -> round.join("gone", now));
        call(6, (round, now) -> round.leave("gone", now));
        call(7, (round, now) -> round.join("b", now));
        call(125, Round::tick);
        click("a", 129, UP);

        assertThat(board().time("a")).contains(ofSeconds(4));
        assertThat(board().ranking()).containsExactly("a", "b");
    }

    @Test
    void aRepeatedClickAndAStrangersClickChangeNoScore() throws IOException {
        start("UU", RACE, "a", "b");
        RoundChoice first = choice("a", UP);
        for (String who : List.of("stranger", "b", "a", "a")) {
            call(1, (round, now) -> round.move(who, first, now));
        }
        assertThat(board().best("a")).isOne();

        RoundChoice last = choice("a", UP);
        call(2, (round, now) -> round.move("a", last, now));
        call(8, (round, now) -> round.move("a", last, now));

        assertThat(board().time("a")).contains(ofSeconds(2));
        assertThat(board().best("b")).isZero();
        assertThat(board().ranking()).containsExactly("a", "b");
    }

    @Test
    void aClickAfterTheTimeLimitEarnsNothing() throws IOException {
        start("UD", RACE, "a", "b");
        click("a", 1, UP);
        RoundChoice last = choice("a", DOWN);

        assertThat(call(60, (round, now) -> round.move("a", last, now)).refusal())
                .contains(Refusal.OVER);
        assertThat(board().time("a")).isEmpty();
        assertThat(board().best("a")).isOne();
    }

    @Test
    void aFallKeepsTheBestPositionAndTheClockRunsOn() throws IOException {
        start("UUD", RACE, "a", "b");
        click("a", 1, UP, UP, UP);
        click("a", 2, UP);

        assertThat(board().round().match().game("a").position()).isOne();
        assertThat(board().best("a")).isEqualTo(2);

        click("a", 7, UP, DOWN);
        assertThat(board().time("a")).contains(ofSeconds(7));
    }

    @Test
    void aTeamMateWhoWinsWithoutCrossingHasNoTime() throws IOException {
        start("U", RACE.withWinRule(WinRule.ALL_STILL_IN), "a", "b");
        click("b", 3, UP);

        assertThat(board().round().winners()).containsExactly("b", "a");
        assertThat(board().time("b")).contains(ofSeconds(3));
        assertThat(board().time("a")).isEmpty();
        assertThat(board().best("a")).isZero();
    }

    @Test
    void theLastOneStandingHasNoTimeAndMayRankBelowALoser() throws IOException {
        start("UD", RoundRules.atOnce(ONE_LIFE).withLastStanding(), "a", "b");
        click("b", 3, UP, UP);

        assertThat(board().round().winners()).containsExactly("a");
        assertThat(board().time("a")).isEmpty();
        assertThat(board().ranking()).containsExactly("b", "a");
    }

    @Test
    void whereARelayCarriesAPlayerCountsThoughTheyNeverStep() throws IOException {
        start("UUDD", inTurns(ONE_LIFE, TurnOrder.RELAY), "a", "b", "c");
        click("a", 1, UP, UP, UP);
        assertThat(board().best("b")).isEqualTo(2);
        assertThat(board().best("c")).isZero();

        assertThat(told(call(2, (round, now) -> round.reveal(2, now)))).containsExactly("TURN b");
        assertThat(board().best("b")).isEqualTo(3);

        call(12, Round::tick);
        assertThat(board().best("c")).isEqualTo(3);
        assertThat(board().ranking()).containsExactly("b", "c", "a");
    }

    @Test
    void aJumpCountsAndAStrangerWhoBreaksAPanelIsNotRanked() throws IOException {
        start("UUD", RACE, "a", "b");
        call(1, (round, now) -> round.land("stranger", 0, DOWN, now));
        call(2, (round, now) -> round.land("a", 2, UP, now));
        call(3, (round, now) -> round.land("b", 2, DOWN, now));
        call(9, (round, now) -> round.land("b", 1, DOWN, now));

        assertThat(board().ranking()).containsExactly("b", "a");
        assertThat(board().best("a")).isZero();
        assertThat(board().time("b")).contains(ofSeconds(3));
    }

    @Test
    void anOutageCountsInTheTimeThoughThePlayTimeStandsStillOrIsSetBack() throws IOException {
        start("UD", RACE, "a", "b");
        click("a", 20, UP);
        RoundChoice last = choice("a", DOWN);
        call(602, (round, date) -> round.move("a", last, after(12)));

        assertThat(board().time("a")).contains(ofSeconds(602));
    }

    @Test
    void aClockThatIsBehindCannotPutALaterCrossingFirst() throws IOException {
        start("U", RACE, "a", "b");
        click("a", 5, UP);
        click("b", -3, UP);

        assertThat(board().time("b")).contains(ofSeconds(5));
    }

    @Test
    void aResultThatWasNotStoredLeavesNoScore() throws IOException {
        start("U", RACE, "a", "b");
        String lost = Leaderboard.record(
                stored, board().round().move("a", choice("a", UP), after(1)), after(1).toEpochMilli());
        click("a", 4, UP);

        assertThat(new Leaderboard(lost).time("a")).contains(ofSeconds(1));
        assertThat(board().time("a")).contains(ofSeconds(4));
    }

    @Test
    void anyIdSurvivesTheStore() throws IOException {
        String odd = " 빨강 =\n#\\red";
        start("U", RACE, "round", odd);
        click(odd, 2, UP);

        assertThat(board().ranking()).containsExactly(odd, "round");
        assertThat(board().time(odd)).contains(ofSeconds(2));
    }

    private void start(String layout, RoundRules rules, String... players) throws IOException {
        stored = Leaderboard.record(
                "", Round.openAndStart("r1", Bridge.parse(layout), rules, List.of(players), T0), T0.toEpochMilli());
    }

    private void click(String player, long second, Lane... lanes) throws IOException {
        for (Lane lane : lanes) {
            RoundChoice choice = choice(player, lane);
            call(second, (round, now) -> round.move(player, choice, now));
        }
    }

    private RoundChoice choice(String player, Lane lane) throws IOException {
        return board().round().choices(player).get(lane.index());
    }

    private RoundResult call(long second, BiFunction<Round, Instant, RoundResult> call) throws IOException {
        RoundResult result = call.apply(board().round(), after(second));
        if (result.changed()) {
            stored = Leaderboard.record(stored, result, after(second).toEpochMilli());
        }
        return result;
    }

    private Leaderboard board() throws IOException {
        return new Leaderboard(stored);
    }
}
