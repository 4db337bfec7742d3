package dev.bridgegame.examples.store;

import static dev.bridgegame.examples.store.Database.query;
import static dev.bridgegame.examples.store.Database.update;

import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundResult;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;

/**
 * Brings a database of the releases 1.2.0 to 1.6.0 up to date. If you have none, delete this class and the line that calls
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

    private record Outage(Instant began, Instant ended) {}

    private static final int LONGEST_MILLIS = 600_000;

    private Migration() {}

    /**
     * Runs a step on an old database, unless the table that it makes is there. It is one transaction under a lock, so a
     * process that is killed changes nothing, and a second process waits for the first. A host's own steps go before the
     * store's.
     */
    public static void once(Database database, String newTable, Step step) throws SQLException {
        Database.Transaction<Boolean> isDue = transaction -> has(transaction, "rounds", "id")
                && !has(transaction, "play_time", "highest")
                && columnsOf(newTable, transaction).isEmpty();
        if (!database.transact(isDue)) {
            return;
        }
        database.transact(transaction -> {
            if (database.isSqlite()) {
                query(transaction, "PRAGMA busy_timeout = " + LONGEST_MILLIS, row -> 1);
                update(transaction, "DELETE FROM rounds WHERE FALSE");
            } else {
                update(transaction, "SET LOCAL statement_timeout = " + LONGEST_MILLIS);
                transaction.setNetworkTimeout(Runnable::run, LONGEST_MILLIS + 500);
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

    /** The play time goes on from where it was, and each round first gets the outages that it was still owed. */
    static void ofTheStore(Database database, InstantSource date) throws SQLException {
        once(database, "owed", transaction -> {
            update(transaction, "CREATE TABLE owed (round_id TEXT, began BIGINT, ended BIGINT)");
            long start = has(transaction, "play_time", "millis")
                    ? listWhatIsOwedIn160(transaction)
                    : listWhatIsOwedBefore160(date, transaction);
            update(transaction, "CREATE INDEX owed_by_round ON owed (round_id)");
            forEachRound(
                    transaction,
                    "is_over = FALSE AND EXISTS (SELECT 1 FROM owed WHERE round_id = id)",
                    round -> postpone(round, start, transaction));
            for (String table : List.of("owed", "service", "outages", "service_outages", "stalls", "play_time")) {
                update(transaction, "DROP TABLE IF EXISTS " + table);
            }
            update(transaction, "CREATE TABLE play_time (id INT PRIMARY KEY, millis BIGINT, highest BIGINT)");
            update(transaction, "INSERT INTO play_time VALUES (1, ?, ?)", start, start);
        });
    }

    /** Returns the play time. That of 1.6.0 began at 0, so it may have to move on before it can be set back. */
    private static long listWhatIsOwedIn160(Connection transaction) throws SQLException {
        long millis = number("SELECT millis FROM play_time", transaction);
        update(transaction, "INSERT INTO owed SELECT round_id, began, ended FROM stalls");
        if (millis < PlayClock.SET_BACK) {
            update(transaction, "INSERT INTO owed SELECT id, ?, ? FROM rounds", millis, PlayClock.SET_BACK);
        }
        return Math.max(millis, PlayClock.SET_BACK);
    }

    /** Returns the play time, which begins at the date of the last heartbeat. */
    private static long listWhatIsOwedBefore160(InstantSource date, Connection transaction) throws SQLException {
        long heartbeat = has(transaction, "service", "served_at")
                ? number("SELECT MAX(served_at) FROM service", transaction)
                : 0;
        long start = heartbeat > 0 ? heartbeat : date.millis();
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
        return start;
    }

    private static long number(String sql, Connection transaction) throws SQLException {
        return query(transaction, sql, row -> row.getLong(1)).get(0);
    }

    /** No outage goes past the start, which sets the clock back by the time to return. */
    private static void postpone(Round round, long start, Connection transaction) throws SQLException {
        List<Outage> outages = query(
                transaction,
                "SELECT began, ended FROM owed WHERE round_id = ? ORDER BY began",
                row -> new Outage(
                        Instant.ofEpochMilli(Math.min(row.getLong(1), start)),
                        Instant.ofEpochMilli(Math.min(row.getLong(2), start))),
                round.id());
        for (Outage outage : outages) {
            RoundResult result = round.postpone(outage.began(), outage.ended());
            if (!result.events()
                    .isEmpty()) { // A deadline had passed. That is for the tick, which runs the host's work.
                break;
            }
            round = result.round();
        }
        String sql = "UPDATE rounds SET revision = ?, deadline = ?, save = ? WHERE id = ?";
        long deadline = round.deadline().orElseThrow().toEpochMilli();
        update(transaction, sql, round.revision(), deadline, round.save(), round.id());
    }
}
