package dev.bridgegame.examples.store;

import static dev.bridgegame.examples.store.Database.query;
import static dev.bridgegame.examples.store.Database.update;

import dev.bridgegame.examples.store.Stalls.Stall;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundResult;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.List;

/**
 * Brings a database of the releases 1.2.0 to 1.5.0 up to date. If you have none, delete this class and the line that calls
 * it.
 */
public final class Migration {
    public interface Step {
        void run(Connection transaction) throws SQLException;
    }

    /** A step for one round. */
    public interface RoundStep {
        void run(Round round) throws SQLException;
    }

    private record Row(String id, String save) {}

    private static final int LONGEST_MILLIS = 600_000;

    private Migration() {}

    /**
     * Runs a step on an old database, unless the table that it makes is there. It is one transaction under a lock, so a
     * process that is killed changes nothing, and a second process waits for the first. A host's own steps go before the
     * store's.
     */
    public static void once(Database database, String newTable, Step step) throws SQLException {
        Database.Transaction<Boolean> isDue = transaction -> has(transaction, "rounds", "id")
                && !has(transaction, "play_time", "id")
                && columnsOf(newTable, transaction).isEmpty();
        if (!database.transact(isDue)) {
            return;
        }
        database.transact(transaction -> {
            if (database.isSqlite()) {
                query(transaction, "PRAGMA busy_timeout = " + LONGEST_MILLIS, row -> 1);
                update(transaction, "DELETE FROM rounds WHERE FALSE");
            } else {
                database.allowSlowStatements(LONGEST_MILLIS, transaction);
                update(transaction, "LOCK TABLE rounds");
            }
            if (isDue.run(transaction)) {
                step.run(transaction);
            }
            return true;
        });
        database.pool().getHikariPoolMXBean().softEvictConnections(); // New ones have the usual timeouts.
    }

    public static boolean has(Connection transaction, String table, String column) throws SQLException {
        return columnsOf(table, transaction).contains(column);
    }

    private static List<String> columnsOf(String table, Connection transaction) throws SQLException {
        String sql = transaction.getMetaData().getURL().startsWith("jdbc:sqlite:")
                ? "SELECT name FROM pragma_table_info(?)"
                : "SELECT attname FROM pg_attribute WHERE attrelid = to_regclass(?)";
        return query(transaction, sql, row -> row.getString(1), table);
    }

    /** Goes through the rounds that meet a condition, a page at a time. A damaged round stays as it is. */
    public static void forEachRound(Connection transaction, String condition, RoundStep step) throws SQLException {
        String sql = "SELECT id, save FROM rounds WHERE id > ? AND (" + condition + ") ORDER BY id LIMIT 1000";
        String last = "";
        List<Row> page;
        do {
            page = query(transaction, sql, row -> new Row(row.getString(1), row.getString(2)), last);
            for (Row row : page) {
                last = row.id();
                Round round;
                try {
                    round = Round.restore(row.save());
                } catch (IllegalArgumentException damaged) {
                    continue;
                }
                step.run(round);
            }
        } while (!page.isEmpty());
    }

    /** The play time begins at the last heartbeat, and each round first gets the outages that it was still owed. */
    static void ofTheStore(Database database, InstantSource date) throws SQLException {
        once(database, "play_time", transaction -> {
            long heartbeat = has(transaction, "service", "served_at")
                    ? query(transaction, "SELECT MAX(served_at) FROM service", row -> row.getLong(1))
                            .get(0)
                    : 0;
            long start = heartbeat > 0 ? heartbeat : date.millis();
            listWhatIsOwed(heartbeat, start, transaction);
            for (String table : List.of("service", "outages", "service_outages", "stalls")) {
                update(transaction, "DROP TABLE IF EXISTS " + table);
            }
            update(transaction, Stalls.TABLE);
            update(transaction, PlayClock.TABLE);
            update(transaction, "INSERT INTO play_time VALUES (1, ?)", start);
            forEachRound(
                    transaction,
                    "is_over = FALSE AND EXISTS (SELECT 1 FROM owed WHERE round_id = id)",
                    round -> postpone(round, start, transaction));
            update(transaction, "DROP TABLE owed");
        });
    }

    private static void listWhatIsOwed(long heartbeat, long start, Connection transaction) throws SQLException {
        update(transaction, "CREATE TABLE owed (round_id TEXT, began BIGINT, ended BIGINT)");
        if (heartbeat == 0) { // 1.2.0 had none, so each round gets back all the time since its last change.
            update(transaction, "INSERT INTO owed SELECT id, 0, ? FROM rounds", start);
        }
        if (has(transaction, "outages", "round_id")) { // 1.3.0 and 1.4.0
            update(transaction, "INSERT INTO owed SELECT round_id, began, ended FROM outages");
        }
        if (has(transaction, "stalls", "began")) { // 1.5.0, as are the numbered outages
            update(transaction, "INSERT INTO owed SELECT round_id, began, ? FROM stalls", start);
        }
        if (has(transaction, "rounds", "last_outage")) {
            update(transaction, """
                    INSERT INTO owed SELECT id, began, ended FROM rounds JOIN service_outages ON number > last_outage
                    WHERE is_over = FALSE""");
            update(transaction, "ALTER TABLE rounds DROP COLUMN last_outage");
        }
        update(transaction, "CREATE INDEX owed_by_round ON owed (round_id)");
    }

    /** No outage goes past the start, since the clock's own wait is the time to return from then on. */
    private static void postpone(Round round, long start, Connection transaction) throws SQLException {
        List<Stall> outages = query(
                transaction,
                "SELECT began, ended FROM owed WHERE round_id = ? ORDER BY began",
                row -> new Stall(Math.min(row.getLong(1), start), Math.min(row.getLong(2), start)),
                round.id());
        for (Stall outage : outages) {
            RoundResult result = outage.applyTo(round);
            if (!result.events().isEmpty()) { // A deadline had passed. Events need the host's work, as a stall's have.
                update(transaction, "INSERT INTO stalls VALUES (?, ?, ?)", round.id(), outage.began(), start);
                break;
            }
            round = result.round();
        }
        String sql = "UPDATE rounds SET revision = ?, deadline = ?, save = ? WHERE id = ?";
        update(
                transaction,
                sql,
                round.revision(),
                round.deadline().orElseThrow().toEpochMilli(),
                round.save(),
                round.id());
    }
}
