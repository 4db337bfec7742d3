package dev.bridgegame.recipes;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.turns.TurnMatch;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import javax.sql.DataSource;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** In a relay on {@code UD}, red and blue have joined, and it is red's turn 2. */
class ChatBotTest {
    private interface Event {
        String sendTo(ChatBot bot) throws SQLException;
    }

    private static final String GAME = "game";

    private final JdbcDataSource database = new JdbcDataSource();
    private final List<Long> timers = new CopyOnWriteArrayList<>();
    private ChatBot bot;

    @BeforeEach
    void openAGame(@TempDir Path folder) throws SQLException {
        database.setURL("jdbc:h2:" + folder.resolve("bot") + ";DB_CLOSE_DELAY=-1;LOCK_TIMEOUT=60000");
        bot = botOn(database);
        bot.open(GAME, Bridge.parse("UD"));
        bot.join(GAME, "red");
        bot.join(GAME, "blue");
    }

    @AfterEach
    void shutDown() throws SQLException {
        execute("SHUTDOWN");
    }

    private ChatBot botOn(DataSource source) throws SQLException {
        return new ChatBot(source, (game, turn) -> timers.add(turn));
    }

    @Test
    void twoThreadsWithOneWinningClickMoveOnceAndPayOnce() throws Exception {
        bot.click(GAME, 2, Lane.UP, "red");
        Event click = racer -> racer.click(GAME, 3, Lane.DOWN, "red");

        assertThat(race(click, click)).allMatch(message -> message.endsWith("Turn 4: blue, up or down?"));
        assertThat(column("SELECT player FROM prizes")).containsExactly("red");
    }

    @Test
    void aClickThatRacesWithAJoinLosesNeither() throws Exception {
        race(racer -> racer.click(GAME, 2, Lane.UP, "red"), racer -> racer.join(GAME, "green"));

        assertThat(stored().line()).containsExactly("red", "blue", "green");
        assertThat(stored().match().game("red").position()).isEqualTo(1);
    }

    @Test
    void anOldButtonALateTimerAndARepeatedCommandChangeNothing() throws SQLException {
        bot.click(GAME, 2, Lane.DOWN, "red");
        String message = bot.timeOut(GAME, 3);
        TurnMatch before = stored();
        assertThat(before.current()).hasValue("red");

        assertThat(List.of(
                        bot.click(GAME, 2, Lane.DOWN, "red"),
                        bot.timeOut(GAME, 2),
                        bot.timeOut(GAME, 3),
                        bot.join(GAME, "red"),
                        bot.open(GAME, Bridge.parse("DDD"))))
                .containsOnly(message);
        assertThat(stored()).isEqualTo(before);
        assertThat(before.match().game("blue").livesLeft()).hasValue(2);
    }

    @Test
    void someoneElsesEventChangesNothing() throws SQLException {
        TurnMatch before = stored();
        bot.click(GAME, 2, Lane.DOWN, "blue");
        bot.click(GAME, 2, Lane.DOWN, "stranger");
        bot.leave(GAME, "stranger");

        assertThat(stored()).isEqualTo(before);
    }

    @Test
    void aDeletedGameGetsAPoliteAnswer() throws SQLException {
        execute("DELETE FROM games");

        assertThat(List.of(
                        bot.click(GAME, 2, Lane.UP, "red"),
                        bot.timeOut(GAME, 2),
                        bot.join(GAME, "green"),
                        bot.leave(GAME, "red"),
                        bot.show(GAME)))
                .containsOnly("Sorry, that game is gone.");
    }

    @Test
    void playGoesOnAfterARestartBetweenAnyTwoEvents() throws SQLException {
        List<Event> events = List.of(
                next -> next.click(GAME, 2, Lane.DOWN, "red"),
                next -> next.click(GAME, 3, Lane.UP, "blue"),
                next -> next.timeOut(GAME, 4),
                next -> next.click(GAME, 5, Lane.DOWN, "red"),
                next -> next.leave(GAME, "blue"));
        for (Event event : events) {
            shutDown();
            timers.clear();
            bot = botOn(database);
            bot.show(GAME);
            assertThat(timers).containsExactly(stored().turn());
            event.sendTo(bot);
        }

        assertThat(bot.show(GAME)).endsWith("Winners: [red]");
        assertThat(stored().match().game("red").livesLeft()).hasValue(2);
        assertThat(column("SELECT player FROM prizes")).containsExactly("red");
    }

    @Test
    void aWinWhosePrizeCannotBeWrittenIsNotStoredEither() throws SQLException {
        bot.click(GAME, 2, Lane.UP, "red");
        execute("DROP TABLE prizes");
        assertThatThrownBy(() -> bot.click(GAME, 3, Lane.DOWN, "red")).isInstanceOf(SQLException.class);

        botOn(database).click(GAME, 3, Lane.DOWN, "red");
        assertThat(column("SELECT player FROM prizes")).containsExactly("red");
    }

    @Test
    void nobodyComesBackAfterLeavingOrJoinsAfterTheEnd() throws SQLException {
        bot.leave(GAME, "red");
        bot.join(GAME, "red");
        assertThat(stored().line()).containsExactly("blue");

        bot.leave(GAME, "blue");
        timers.clear();
        assertThat(bot.join(GAME, "late")).endsWith("Winners: []");
        assertThat(timers).isEmpty();
    }

    @Test
    void aFullGameTakesNobodyMore() throws SQLException {
        for (int number = 0; number < 100; number++) {
            bot.join(GAME, "player" + number);
        }

        assertThat(stored().line()).hasSize(100).endsWith("player97");
    }

    /** Forces the worst order: neither thread begins to write until both have read the row. */
    private List<String> race(Event first, Event second) throws Exception {
        CountDownLatch bothRead = new CountDownLatch(2);
        ChatBot racer = botOn(proxy(DataSource.class, (source, getConnection, none) -> {
            Connection real = database.getConnection();
            return proxy(Connection.class, (connection, method, arguments) -> {
                if (method.getName().equals("setAutoCommit")) {
                    bothRead.countDown();
                    assertThat(bothRead.await(1, MINUTES)).isTrue();
                }
                return method.invoke(real, arguments);
            });
        }));
        FutureTask<String> rival = new FutureTask<>(() -> second.sendTo(racer));
        new Thread(rival).start();
        return List.of(first.sendTo(racer), rival.get(1, MINUTES));
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(ChatBotTest.class.getClassLoader(), new Class<?>[] {type}, handler));
    }

    private TurnMatch stored() throws SQLException {
        return TurnMatch.restore(column("SELECT save FROM games").get(0));
    }

    private List<String> column(String query) throws SQLException {
        try (Connection db = database.getConnection();
                Statement statement = db.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            List<String> values = new ArrayList<>();
            while (rows.next()) {
                values.add(rows.getString(1));
            }
            return values;
        }
    }

    private void execute(String sql) throws SQLException {
        try (Connection db = database.getConnection();
                Statement statement = db.createStatement()) {
            statement.execute(sql);
        }
    }
}
