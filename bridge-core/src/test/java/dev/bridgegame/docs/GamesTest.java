package dev.bridgegame.docs;

import static dev.bridgegame.round.Rounds.T0;
import static dev.bridgegame.round.Rounds.after;
import static dev.bridgegame.round.Rounds.click;
import static dev.bridgegame.round.Rounds.lobby;
import static dev.bridgegame.round.Rounds.started;
import static dev.bridgegame.round.Rounds.told;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.recipes.Pot;
import dev.bridgegame.recipes.Referee;
import dev.bridgegame.recipes.Show;
import dev.bridgegame.recipes.Tower;
import dev.bridgegame.round.Phase;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundRules;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays each game of the table in docs/recipes.md, under the rules that are compiled from its row. */
class GamesTest {
    private static final Path PAGE = Path.of("../docs/recipes.md");

    @TempDir
    private Path folder;

    @Test
    void inTheShowEachInTheQueueGoesOnUntilTheyFallAndAllWhoCrossInTimeWin() throws Exception {
        RoundRules rules = rulesOf("television show");
        Round round = click(started("UD", rules, "a", "b", "c"), "a", Lane.DOWN).round();
        round = click(click(round, "b", Lane.UP).round(), "b", Lane.DOWN).round();

        assertThat(round.winners()).containsExactly("b");
        assertThat(round.stillIn()).containsExactly("c");
        assertThat(round.endsAt()).contains(after(16 * 60));
        assertThat(rules).isEqualTo(Show.RULES);
    }

    @Test
    void inARaceAFallLeadsBackToTheStartAndTheFirstAcrossWinsAlone() throws Exception {
        Round round =
                click(started("UD", rulesOf("race"), "a", "b"), "a", Lane.UP).round();
        round = click(click(round, "b", Lane.UP).round(), "a", Lane.UP).round();

        assertThat(round.match().game("a").position()).isZero();
        assertThat(round.choices("a")).isNotEmpty();
        assertThat(told(click(round, "b", Lane.DOWN))).endsWith("WON b", "LOST a");
    }

    @Test
    void inATeamRelayTheNextTakesOverAtTheFrontAndTheSurvivorsWinTogether() throws Exception {
        Round round = lobby("UD", rulesOf("team relay"), "a", "b", "c")
                .tick(after(30))
                .round();
        round = click(click(round, "a", Lane.UP).round(), "a", Lane.UP).round();
        String next = round.current().orElseThrow();

        assertThat(round.match().game(next).position()).isOne();
        assertThat(click(round, next, Lane.DOWN).round().winners()).containsExactly("b", "c");
    }

    @Test
    void inATowerWalkingAwayIsACashOut() throws Exception {
        RoundRules rules = rulesOf("tower");
        Round round = click(lobby("UD", rules, "a"), "a", Lane.UP).round();

        assertThat(told(round.tick(after(600)))).containsExactly("TIMED_OUT a", "QUIT a");
        assertThat(Tower.open("climb", Bridge.parse("U"), "a", 1, (save, coins) -> {}, T0)
                        .round()
                        .rules())
                .isEqualTo(rules);
    }

    @Test
    void inATowerThatForfeitsWalkingAwayIsALoss() throws Exception {
        Round round = click(lobby("UD", rulesOf("forfeits"), "a"), "a", Lane.UP).round();

        assertThat(told(round.tick(after(600)))).endsWith("LOST a");
        assertThat(told(round.quit("a", after(599)))).containsExactly("QUIT a");
    }

    @Test
    void againstTheClockEachTimeoutCostsALife() throws Exception {
        Round round = lobby("UD", rulesOf("against the clock"), "a");

        assertThat(told(round.tick(after(15)))).containsExactly("TIMED_OUT a", "FELL a", "TURN a");
        round = round.tick(after(15)).round().tick(after(30)).round();
        assertThat(told(round.tick(after(45)))).endsWith("LOST a");
    }

    @Test
    void theNextLevelBeginsWithTheLivesThatAreLeft() throws Exception {
        Round first =
                click(lobby("U", rulesOf("Levels", 3), "a"), "a", Lane.DOWN).round();
        first = click(first, "a", Lane.UP).round();
        int livesLeft = first.match().game("a").livesLeft().getAsInt();
        Round second = lobby("UD", rulesOf("Levels", livesLeft), "a");

        assertThat(first.winners()).containsExactly("a");
        assertThat(second.match().game("a").livesLeft()).hasValue(2);
    }

    @Test
    void aMinigameCountsDownFromItsFirstPlayerAndPunishesALongJump() throws Exception {
        Round round = lobby("XO/XO/XO/OO", rulesOf("Minecraft minigame"))
                .join("a", after(100))
                .round();
        round = round.join("b", after(110)).round().tick(after(120)).round();

        assertThat(told(round.land("a", 2, Lane.UP, after(121)))).containsExactly("FELL a");
        assertThat(told(round.land("b", 1, Lane.UP, after(121)))).containsExactly("ADVANCED b 1/1");
        assertThat(round.tick(after(420)).round().phase()).isEqualTo(Phase.TIME_UP);
    }

    @Test
    void theRulesOfAPotAreTheRecipes() throws Exception {
        assertThat(rulesOf("A pot")).isEqualTo(Pot.RULES);
    }

    @Test
    void wherePhysicsDecidesTheRulesAreTheReferees() throws Exception {
        assertThat(rulesOf("physics decides")).isEqualTo(Referee.RULES);
    }

    private RoundRules rulesOf(String game) throws Exception {
        return rulesOf(game, 0);
    }

    /** The rules are all the code in the third cell of a row. */
    private RoundRules rulesOf(String game, int livesLeft) throws Exception {
        String page = Files.readString(PAGE);
        String[] cells = page.lines()
                .map(line -> line.split("\\|", -1))
                .filter(row -> row.length > 3 && row[1].contains(game))
                .findFirst()
                .orElseThrow();
        String imports = String.join(
                "\n",
                page.lines().filter(line -> line.startsWith("import static ")).toList());
        String source = imports + "public class Row { public static Object rules(int livesLeft) { return "
                + cells[3].replace("`", "").replace("<br>", "") + "; } }";
        Class<?> row = new Example(PAGE, "Row", source, List.of()).compile(folder);
        return (RoundRules) row.getMethod("rules", int.class).invoke(null, livesLeft);
    }
}
