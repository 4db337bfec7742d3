package dev.bridgegame.examples.discord;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.bridgegame.examples.discord.FakeDiscord.Failure;
import dev.bridgegame.examples.store.Engine;
import dev.bridgegame.examples.store.Engine.Trouble;
import dev.bridgegame.round.Phase;
import dev.bridgegame.round.Round;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.FutureTask;
import net.dv8tion.jda.api.JDA;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Discord, the database or the disk fails in the middle of a game. */
class TroubleTest extends RunningBot {
    /** The seconds of a turn, and those in which to return to it. */
    private static final int WHOLE_TURN = 90 + 10;

    private final PrintStream errors = System.err;
    private final ByteArrayOutputStream log = new ByteArrayOutputStream();
    private List<String> line;

    @BeforeEach
    void listenToTheLog() {
        System.setErr(new PrintStream(log, true, UTF_8));
    }

    @AfterEach
    void stopListening() {
        System.setErr(errors);
    }

    private void beginATurn(Engine engine) throws Exception {
        openALobby(engine);
        line = startWithTwo();
        awaitTheTurnToEndIn(90);
    }

    private void takeTheServerAway() {
        discord.setServerUp(false);
        await().until(() -> discord.jda.getGuilds().isEmpty());
    }

    private void waitFor(Duration time) throws SQLException {
        pass(time);
        await().untilAsserted(() -> assertThat(stored().deadline().map(bot.store.clock()::timeLeft))
                .contains(Duration.ofSeconds(WHOLE_TURN)));
    }

    /** The message shows the new deadline, nobody has lost a life, and the clock runs again. */
    private void assertTheTurnGoesOn() throws SQLException {
        awaitTheTurnToEndIn(WHOLE_TURN);
        assertThat(stored().current()).contains(line.get(0));
        pass(Duration.ofSeconds(WHOLE_TURN));
        awaitMessage("<@" + line.get(0) + "> ran out of time.");
    }

    @ParameterizedTest
    @EnumSource
    void anUnavailableServerCostsNoTimeEvenWithARestartMeanwhile(Engine engine) throws Exception {
        beginATurn(engine);
        takeTheServerAway();
        waitFor(Duration.ofSeconds(15));
        waitFor(Duration.ofMinutes(10));

        bot.close();
        clock.away(Duration.ofMinutes(5));
        logIn();
        waitFor(Duration.ofMinutes(10));
        discord.setServerUp(true);
        await().until(() -> !discord.jda.getGuilds().isEmpty());

        assertTheTurnGoesOn();
    }

    @Test
    void aLostGatewayCostsNoTime() throws Exception {
        beginATurn(Engine.SQLITE);
        discord.disconnect(4000);
        await().until(() -> discord.jda.getStatus() != JDA.Status.CONNECTED);
        waitFor(Duration.ofMinutes(10));
        discord.resume();
        await().until(() -> discord.jda.getStatus() == JDA.Status.CONNECTED);

        assertTheTurnGoesOn();
    }

    @Test
    void aServerThatNeverReturnsHasItsRoundCalledOff() throws Exception {
        beginATurn(Engine.SQLITE);
        takeTheServerAway();
        discord.editFailure = new Failure(403, 50001);
        waitFor(Duration.ofHours(1));
        await().until(() -> log.toString(UTF_8).contains("50001"));
        waitFor(Duration.ofHours(4));
        pass(Duration.ofHours(3));

        await().until(() -> stored().phase() == Phase.CALLED_OFF);
    }

    @ParameterizedTest
    @CsvSource({"403, 50001", "404, 10003"})
    void whileAServerIsUnavailableARefusedEditIsRepeatedOnlyAfterTenMinutesOrOnItsReturn(int status, int code)
            throws Exception {
        beginATurn(Engine.SQLITE);
        discord.editFailure = new Failure(status, code);
        int edits = discord.editsBegun.get();
        takeTheServerAway();
        await().until(() -> log.toString(UTF_8).contains("" + code));
        waitFor(Duration.ofMinutes(9));
        await().during(Duration.ofSeconds(4)).until(() -> discord.editsBegun.get() == edits + 1);

        waitFor(Duration.ofMinutes(2));
        await().until(() -> log.toString(UTF_8).split("Cannot show", -1).length == 3);
        discord.editFailure = null;
        discord.setServerUp(true);
        assertTheTurnGoesOn();
    }

    @Test
    void afterTheClockIsSetBackATurnIsShownToEndByThatClock() throws Exception {
        beginATurn(Engine.SQLITE);
        clock.setDateBy(Duration.ofHours(-1));
        awaitTheTurnToEndIn(90);
        discord.click(line.get(0), button("1"));

        awaitMessage("🏃⬜");
        awaitTheTurnToEndIn(90);
    }

    @Test
    void aGatewayThatIsSilentForAMinuteCostsNoTurnOfOneWhoChoseIn25Seconds() throws Exception {
        beginATurn(Engine.SQLITE);
        pass(Duration.ofSeconds(25 + 60));
        discord.disconnect(4000);
        discord.resume();
        discord.click(line.get(0), button("1"));

        awaitMessage("🏃⬜");
        assertThat(stored().current()).contains(line.get(0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"500", "429", "hang"})
    void aTurnWaitsUntilAnEditHasShownIt(String trouble) throws Exception {
        openALobby(Engine.SQLITE);
        if (trouble.equals("hang")) {
            discord.editing.acquire();
        } else {
            discord.editFailure = new Failure(Integer.parseInt(trouble), 0);
        }
        discord.click(RED, button("Start"));
        line = List.of(RED);
        await().until(() -> discord.editsBegun.get() > 1);
        waitFor(Duration.ofMinutes(10));
        discord.editFailure = null;
        discord.editing.release();

        assertTheTurnGoesOn();
    }

    @Test
    void aClickCountsThoughItsAnswerFails() throws Exception {
        beginATurn(Engine.SQLITE);
        discord.answerStatus = 404;
        discord.click(line.get(0), button("1"));

        awaitMessage("🏃⬜");
        assertThat(stored().match().game(line.get(0)).position()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anArchivedThreadHasItsRoundCalledOff(boolean whileTheBotRuns) throws Exception {
        connect(Engine.SQLITE);
        logIn();
        discord.setArchived(false);
        openALobby();
        discord.editFailure = new Failure(400, 50083);
        if (whileTheBotRuns) {
            discord.setArchived(true);
        } else {
            bot.close();
            clock.away(Duration.ofHours(1));
            logIn();
        }

        await().until(() -> stored().phase() == Phase.CALLED_OFF);
    }

    @Test
    void aRevokedTokenEndsTheProgramWithItsCause() throws Exception {
        connect(Engine.SQLITE);
        Main main = new Main();
        main.database = url;
        FutureTask<Integer> status = new FutureTask<>(() -> main.run(discord.login()));
        new Thread(status).start();
        await().until(() -> discord.commands.contains("coins"));
        discord.disconnect(4004);

        assertThat(status.get()).isEqualTo(1);
        assertThat(log.toString(UTF_8)).containsPattern("\\[ERROR].*4004.*token");
    }

    @ParameterizedTest
    @CsvSource({"404, 10003", "404, 10008", "403, 50001", "403, 50013", "400, 50083", "403, 160005"})
    void anEditThatCanNeverSucceedIsMadeOnceAndCallsItsRoundOff(int status, int code) throws Exception {
        openALobby(Engine.SQLITE);
        discord.editFailure = new Failure(status, code);
        discord.click(BLUE, button("Join"));
        await().until(() -> log.toString(UTF_8).contains("message: " + code));
        assertThat(stored().phase()).isEqualTo(Phase.CALLED_OFF);
        discord.editFailure = null;

        discord.command(STRANGER, "bridge", "");
        awaitMessage("Joined: <@333>");
        assertThat(discord.editsBegun).hasValue(3);
    }

    @ParameterizedTest
    @EnumSource
    void aDatabaseThatIsAwayIsNamedAndCostsNoTime(Engine engine) throws Exception {
        beginATurn(engine);
        Trouble away = engine.takeAway(url);
        try {
            clock.away(Duration.ofMinutes(10));
            assertThat(privateReplyTo(() -> discord.click(line.get(0), button("2"))))
                    .contains("database");
        } finally {
            away.end();
        }

        assertTheTurnGoesOn();
    }

    /** The next write to a table needs more pages than SQLite may have. */
    private void fillTheDiskFor(String table) throws SQLException {
        execute("CREATE TABLE ballast (bytes BLOB)");
        execute("CREATE TRIGGER fill BEFORE INSERT ON " + table
                + " BEGIN INSERT INTO ballast VALUES (zeroblob(1000000)); END");
        execute("PRAGMA max_page_count = 100");
    }

    @Test
    void aWinOnAFullDiskIsNotStoredWithoutItsPrizeAndCanBeClickedAgain() throws Exception {
        openALobby(Engine.SQLITE);
        String runner = startWithTwo().get(0);
        discord.click(runner, button("1"));
        awaitMessage("🏃⬜");
        Round before = stored();
        fillTheDiskFor("wallets");

        assertThat(privateReplyTo(() -> discord.click(runner, button("1")))).contains("full");
        assertThat(log.toString(UTF_8)).contains("SQLITE_FULL");
        assertThat(stored().match()).isEqualTo(before.match());
        assertThat(coinsOf(runner)).isEqualTo(0);

        execute("DROP TRIGGER fill");
        discord.click(runner, button("1"));
        awaitMessage("crossed!");
        assertThat(coinsOf(runner)).isEqualTo(2);
    }

    @Test
    void aLobbyThatCannotBeStoredSaysSoAndLeavesNothingBehind() throws Exception {
        connect(Engine.SQLITE);
        logIn();
        fillTheDiskFor("messages");

        assertThat(privateReplyTo(() -> discord.command(RED, "bridge", ""))).contains("full");
        await().untilAsserted(() ->
                assertThat(discord.corrections).singleElement().asString().contains("not be opened"));
        assertThat(database.queryInNewTransaction("SELECT id FROM rounds", row -> 1))
                .isEmpty();
    }
}
