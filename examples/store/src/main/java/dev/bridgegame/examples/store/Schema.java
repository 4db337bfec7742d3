package dev.bridgegame.examples.store;

import static dev.bridgegame.examples.store.Database.update;

import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Creates the store's tables, and migrates those of releases 1.2.0 to 1.4.0. Several processes may run it at once. */
final class Schema {
    private record Listed(String roundId, Outage outage) {}

    private Schema() {}

    static void create(Database database) throws SQLException {
        // The deadline of a round that is over is the time to delete it.
        database.create("""
                CREATE TABLE IF NOT EXISTS rounds (
                    id TEXT PRIMARY KEY, revision BIGINT NOT NULL, is_over BOOLEAN NOT NULL,
                    deadline BIGINT NOT NULL, save TEXT NOT NULL, last_outage BIGINT NOT NULL DEFAULT 0)""");
        database.create("CREATE INDEX IF NOT EXISTS rounds_by_deadline ON rounds (is_over, deadline)");
        database.create("CREATE TABLE IF NOT EXISTS service (id INT PRIMARY KEY, served_at BIGINT NOT NULL)");
        // Where there has been no heartbeat yet, each open round gets back all the time since its last change.
        database.create("INSERT INTO service VALUES (1, 0) ON CONFLICT (id) DO NOTHING");
        database.create("""
                CREATE TABLE IF NOT EXISTS service_outages (
                    number BIGINT PRIMARY KEY, began BIGINT NOT NULL, ended BIGINT NOT NULL)""");
        // It has no foreign key, since checking one would wait for the lock on the round's row.
        database.create("CREATE TABLE IF NOT EXISTS stalls (round_id TEXT PRIMARY KEY, began BIGINT NOT NULL)");
        Database.retryAfterCollision(() -> addLastOutage(database));
        Database.retryAfterCollision(() -> numberTheOutages(database));
    }

    private static void addLastOutage(Database database) throws SQLException {
        if (!hasColumn(database, "rounds", "last_outage")) {
            String sql = "ALTER TABLE rounds ADD COLUMN last_outage BIGINT NOT NULL DEFAULT 0";
            database.transact(transaction -> update(transaction, sql));
        }
    }

    /**
     * The old table had a row for each outage and each round that had not had it yet. Every round now gets all of those
     * outages, which is safe because postpone is idempotent.
     */
    private static void numberTheOutages(Database database) throws SQLException {
        if (hasColumn(database, "outages", "round_id")) {
            Set<Outage> pending = pendingOutages(database);
            database.transact(transaction -> {
                update(transaction, "UPDATE service SET served_at = served_at");
                for (Outage outage : pending) {
                    Service.add(outage, transaction);
                }
                return update(transaction, "DROP TABLE outages");
            });
        }
    }

    /** It reads in pages, since one statement over millions of rows would time out. */
    private static Set<Outage> pendingOutages(Database database) throws SQLException {
        String sql = "SELECT round_id, began, ended FROM outages WHERE (round_id, began) > (?, ?)"
                + " ORDER BY round_id, began LIMIT 10000";
        Set<Outage> pending = new TreeSet<>(Comparator.comparingLong(Outage::began));
        Listed last = new Listed("", new Outage(0, 0));
        while (true) {
            List<Listed> page = database.query(
                    sql,
                    row -> new Listed(row.getString(1), new Outage(row.getLong(2), row.getLong(3))),
                    last.roundId(),
                    last.outage().began());
            if (page.isEmpty()) {
                return pending;
            }
            page.forEach(listed -> pending.add(listed.outage()));
            last = page.get(page.size() - 1);
        }
    }

    private static boolean hasColumn(Database database, String table, String column) throws SQLException {
        String sql = database.isSqlite()
                ? "SELECT 1 FROM pragma_table_info(?) WHERE name = ?"
                : "SELECT 1 FROM pg_attribute WHERE attrelid = to_regclass(?) AND attname = ?";
        return !database.query(sql, row -> 1, table, column).isEmpty();
    }
}
