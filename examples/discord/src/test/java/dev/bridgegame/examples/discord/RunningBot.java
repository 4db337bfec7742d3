package dev.bridgegame.examples.discord;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.bridgegame.examples.store.Database;
import dev.bridgegame.examples.store.Engine;
import dev.bridgegame.examples.store.TestClock;
import dev.bridgegame.round.Round;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import net.dv8tion.jda.api.entities.Message.MessageFlag;
import net.dv8tion.jda.api.utils.TimeFormat;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The whole bot, with the real JDA and a real database. On its bridges, lane 1 holds and lane 2 breaks. */
@Timeout(60)
abstract class RunningBot {
    static final String RED = "111";
    static final String BLUE = "222";
    static final String STRANGER = "333";

    static {
        Awaitility.setDefaultTimeout(Duration.ofSeconds(30));
        Awaitility.setDefaultPollInterval(Duration.ofMillis(20));
    }

    final FakeDiscord discord = new FakeDiscord();
    final TestClock clock = new TestClock();
    String url;
    Database database;
    Bot bot;
    String id;

    @TempDir
    private Path folder;

    void connect(Engine engine) throws Exception {
        url = engine.newDatabase(folder);
        database = new Database(Database.connect(url));
    }

    void logIn() throws Exception {
        bot = new Bot(discord.login(), database, clock, clock::nanoTime, bound -> 0);
    }

    /** Its bridge has two spaces, so with two lives the odds are 3 to 1 on, and the prize is 3 coins alone, and 2 for more. */
    void openALobby(Engine engine) throws Exception {
        connect(engine);
        logIn();
        openALobby();
    }

    void openALobby() {
        id = "" + discord.command(RED, "bridge", spaces(2));
        awaitMessage("Joined: <@111>");
    }

    static String spaces(int count) {
        return "{\"name\": \"spaces\", \"type\": 4, \"value\": " + count + "}";
    }

    @AfterEach
    void stop() {
        if (bot != null) {
            bot.close();
        }
        discord.close();
        database.pool().close();
    }

    void execute(String sql) throws SQLException {
        database.transact(transaction -> {
            try (Statement statement = transaction.createStatement()) {
                return statement.execute(sql);
            }
        });
    }

    int coinsOf(String player) {
        return Integer.parseInt(
                privateReplyTo(() -> discord.command(player, "coins", "")).replaceAll("\\D", ""));
    }

    DataObject message() {
        return discord.edits.get(discord.edits.size() - 1);
    }

    void awaitMessage(String text) {
        await().ignoreExceptions()
                .untilAsserted(() -> assertThat(message().getString("content")).contains(text));
    }

    /** Waits until the bot knows that its message shows this deadline, and that nobody has lost a life. */
    void awaitTheTurnToEndIn(int seconds) {
        awaitMessage(TimeFormat.RELATIVE.format(clock.instant().plusSeconds(seconds)) + ". Lives: 2");
        await().until(() -> !database.queryInNewTransaction(
                        "SELECT 1 FROM messages JOIN rounds ON shown_revision = revision", row -> 1)
                .isEmpty());
    }

    void pass(Duration time) throws SQLException {
        clock.pass(time, bot.store, database);
    }

    List<DataObject> buttons() {
        return message().getArray("components").stream(DataArray::getObject)
                .flatMap(row -> row.getArray("components").stream(DataArray::getObject))
                .toList();
    }

    String button(String label) {
        return buttons().stream()
                .filter(button -> button.getString("label").equals(label))
                .findAny()
                .orElseThrow()
                .getString("custom_id");
    }

    Round stored() throws SQLException {
        return Round.restore(
                database.queryInNewTransaction("SELECT save FROM rounds WHERE id = ?", row -> row.getString(1), id)
                        .get(0));
    }

    String privateReplyTo(Runnable action) {
        discord.followUps.clear();
        action.run();
        await().until(() -> !discord.followUps.isEmpty());
        assertThat(discord.followUps.get(0).getInt("flags")).isEqualTo(MessageFlag.EPHEMERAL.getValue());
        return discord.followUps.get(0).getString("content");
    }

    /** Returns the players in the order of their turns. */
    List<String> startWithTwo() throws SQLException {
        discord.click(BLUE, button("Join"));
        awaitMessage("<@111> <@222>");
        discord.click(RED, button("Start"));
        awaitMessage("choose a lane");
        return stored().stillIn();
    }
}
