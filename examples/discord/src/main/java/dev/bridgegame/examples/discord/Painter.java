package dev.bridgegame.examples.discord;

import static dev.bridgegame.examples.store.Database.update;

import dev.bridgegame.examples.store.Database;
import dev.bridgegame.examples.store.RoundStore;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundResult;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.entities.channel.middleman.MessageChannel;
import net.dv8tion.jda.api.exceptions.ErrorHandler;
import net.dv8tion.jda.api.requests.ErrorResponse;
import org.slf4j.LoggerFactory;

/**
 * Keeps each round's message up to date, on the worker's thread.
 *
 * <p>The database says which revision a message shows, so a restart loses no edit. A message has one edit under way at
 * most, so none overtakes another. Edits go through the channel, since an interaction's token lasts only 15 minutes.
 */
final class Painter {
    private record Behind(String roundId, long channel, long message, String news) {}

    private interface Step {
        void run() throws SQLException;
    }

    private final Set<String> underWay = new HashSet<>();
    private final Database database;
    private final RoundStore store;
    private final ScheduledExecutorService worker;

    Painter(Database database, RoundStore store, ScheduledExecutorService worker) throws SQLException {
        this.database = database;
        this.store = store;
        this.worker = worker;
        database.create("""
                CREATE TABLE IF NOT EXISTS messages (
                    round_id TEXT PRIMARY KEY REFERENCES rounds ON DELETE CASCADE, channel BIGINT NOT NULL,
                    message BIGINT NOT NULL, shown_revision BIGINT NOT NULL, news TEXT NOT NULL)""");
    }

    static int follow(String roundId, long channel, long message, Connection transaction) throws SQLException {
        return update(transaction, "INSERT INTO messages VALUES (?, ?, ?, -1, '')", roundId, channel, message);
    }

    /** A round does not save its events, so the line that tells of the last ones is stored beside it. */
    static void keepNews(RoundResult change, Connection transaction) throws SQLException {
        update(
                transaction,
                "UPDATE messages SET news = ? WHERE round_id = ?",
                Board.news(change.events()),
                change.round().id());
    }

    void paintWhatChanged(JDA jda) {
        String sql =
                "SELECT id, channel, message, news FROM messages JOIN rounds ON id = round_id WHERE shown_revision < revision";
        try {
            for (Behind behind : database.query(
                    sql, row -> new Behind(row.getString(1), row.getLong(2), row.getLong(3), row.getString(4)))) {
                // JDA knows no channel while it connects anew.
                if (jda.getStatus() == JDA.Status.CONNECTED && underWay.add(behind.roundId())) {
                    attempt(behind, () -> paint(jda, behind));
                }
            }
        } catch (SQLException failure) {
            LoggerFactory.getLogger(Painter.class).error("Cannot look for messages to edit", failure);
        }
    }

    private void paint(JDA jda, Behind behind) throws SQLException {
        Round round = store.load(behind.roundId()).orElseThrow();
        MessageChannel channel = jda.getChannelById(MessageChannel.class, behind.channel());
        if (channel == null || !channel.canTalk()) {
            giveUp(behind);
            return;
        }
        channel.editMessageById(behind.message(), Board.of(round, behind.news()))
                .queue(
                        edited -> worker.execute(() -> attempt(behind, () -> markShown(round))),
                        new ErrorHandler(failure -> tryAgainLater(behind, failure))
                                .handle(
                                        Set.of(ErrorResponse.UNKNOWN_MESSAGE, ErrorResponse.UNKNOWN_CHANNEL),
                                        gone -> worker.execute(() -> attempt(behind, () -> giveUp(behind)))));
    }

    private void markShown(Round round) throws SQLException {
        String sql = "UPDATE messages SET shown_revision = ? WHERE round_id = ?";
        database.transact(transaction -> update(transaction, sql, round.revision(), round.id()));
        underWay.remove(round.id());
    }

    /** Nobody can play without the message, so the round is called off rather than lost by all. */
    private void giveUp(Behind behind) throws SQLException {
        store.apply(behind.roundId(), (round, now) -> round.cancel());
        database.transact(
                transaction -> update(transaction, "DELETE FROM messages WHERE round_id = ?", behind.roundId()));
        underWay.remove(behind.roundId());
    }

    private void attempt(Behind behind, Step step) {
        try {
            step.run();
        } catch (SQLException | RuntimeException failure) {
            tryAgainLater(behind, failure);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The task cannot fail.
    private void tryAgainLater(Behind behind, Throwable failure) {
        LoggerFactory.getLogger(Painter.class).error("Cannot show round {}", behind.roundId(), failure);
        worker.schedule(() -> underWay.remove(behind.roundId()), 3, TimeUnit.SECONDS);
    }
}
