package dev.bridgegame.examples.discord;

import static dev.bridgegame.examples.store.Database.update;
import static java.util.stream.Collectors.toMap;

import dev.bridgegame.examples.store.Database;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundResult;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/** Where each round's message is, and which revision it shows. It is in the database, so a restart loses no edit. */
final class Messages {
    /** The deadline is a play time, and empty once the round is over. */
    record Message(
            String roundId, long channel, long id, String news, boolean isUpToDate, Optional<Instant> deadline) {}

    private final Database database;

    Messages(Database database) throws SQLException {
        this.database = database;
        database.create("""
                CREATE TABLE IF NOT EXISTS messages (
                    round_id TEXT PRIMARY KEY REFERENCES rounds ON DELETE CASCADE, channel BIGINT NOT NULL,
                    message BIGINT NOT NULL, shown_revision BIGINT NOT NULL, news TEXT NOT NULL)""");
    }

    static void add(String roundId, long channel, long message, Connection transaction) throws SQLException {
        update(transaction, "INSERT INTO messages VALUES (?, ?, ?, -1, '')", roundId, channel, message);
    }

    /** A round does not save its events, so the line that tells of the last ones is stored beside it. */
    static void keepNews(RoundResult change, Connection transaction) throws SQLException {
        if (!change.events().isEmpty()) {
            String sql = "UPDATE messages SET news = ? WHERE round_id = ?";
            update(transaction, sql, Board.news(change.events()), change.round().id());
        }
    }

    /** Returns the messages that may need an edit: all but those that show a round's end. */
    Map<String, Message> unfinished() throws SQLException {
        String sql = "SELECT id, channel, message, news, shown_revision = revision, is_over, deadline"
                + " FROM messages JOIN rounds ON id = round_id WHERE is_over = FALSE OR shown_revision < revision";
        return database.queryInNewTransaction(sql, Messages::read).stream()
                .collect(toMap(Message::roundId, message -> message));
    }

    private static Message read(ResultSet row) throws SQLException {
        Optional<Instant> deadline =
                row.getBoolean(6) ? Optional.empty() : Optional.of(Instant.ofEpochMilli(row.getLong(7)));
        return new Message(
                row.getString(1), row.getLong(2), row.getLong(3), row.getString(4), row.getBoolean(5), deadline);
    }

    void markShown(Round round) throws SQLException {
        String sql = "UPDATE messages SET shown_revision = ? WHERE round_id = ?";
        database.transact(transaction -> update(transaction, sql, round.revision(), round.id()));
    }

    void forget(String roundId) throws SQLException {
        database.transact(transaction -> update(transaction, "DELETE FROM messages WHERE round_id = ?", roundId));
    }
}
