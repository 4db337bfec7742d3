package dev.bridgegame.examples.web;

import static dev.bridgegame.examples.store.Database.update;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bridgegame.examples.store.Database;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.UUID;

/** A group plays one round after another. Each of its links points at its latest round, and is deleted with that one. */
final class Groups {
    static final String TABLE = """
            CREATE TABLE IF NOT EXISTS group_links (round_id TEXT PRIMARY KEY,
                latest TEXT NOT NULL REFERENCES rounds ON DELETE CASCADE, UNIQUE (latest, round_id))""";

    private Groups() {}

    /** Each round's id follows from the one before, so friends who press "Play again" at once open only one lobby. */
    static String idAfter(String id) {
        return UUID.nameUUIDFromBytes(id.getBytes(UTF_8)).toString();
    }

    /** A round that no other has followed is its own latest. */
    static String latest(Database database, String id) throws SQLException {
        String sql = "SELECT COALESCE(MAX(latest), ?) FROM group_links WHERE round_id = ?";
        return database.queryInNewTransaction(sql, row -> row.getString(1), id, id)
                .get(0);
    }

    static void moveOn(String last, Connection transaction) throws SQLException {
        String next = idAfter(last);
        String sql = "INSERT INTO group_links VALUES (?, ?), (?, ?) ON CONFLICT DO NOTHING";
        update(transaction, sql, last, next, next, next);
        update(transaction, "UPDATE group_links SET latest = ? WHERE latest = ?", next, last);
    }
}
