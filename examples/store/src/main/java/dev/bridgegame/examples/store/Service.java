package dev.bridgegame.examples.store;

import static dev.bridgegame.examples.store.Database.update;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.InstantSource;

/**
 * Notes when any process last served, and finds the outages: a gap of over a second, a broken connection, and a start
 * while no other process serves. The transaction that closes the gap also lists the outage for each open round, so no
 * process can see the one without the other.
 */
final class Service {
    private static final long NOTE_EVERY_MILLIS = 100;
    private static final long LONGEST_GAP_MILLIS = 1000;

    private final Database database;
    private final InstantSource clock;
    private volatile long servedAt;

    Service(Database database, InstantSource clock) throws SQLException {
        this.database = database;
        this.clock = clock;
        database.create("CREATE TABLE IF NOT EXISTS service (id INT PRIMARY KEY, served_at BIGINT NOT NULL)");
        // Where nobody has noted a time yet, each open round gets back all the time since its last change.
        database.create("INSERT INTO service VALUES (1, 0) ON CONFLICT (id) DO NOTHING");
        database.create("""
                CREATE TABLE IF NOT EXISTS outages (
                    round_id TEXT NOT NULL REFERENCES rounds ON DELETE CASCADE, began BIGINT NOT NULL,
                    ended BIGINT NOT NULL, PRIMARY KEY (round_id, began))""");
        long last = lastServed();
        if (clock.millis() - last <= LONGEST_GAP_MILLIS) {
            // A quick restart looks like a second process, until the first has had the time to note again.
            try {
                Thread.sleep(LONGEST_GAP_MILLIS);
            } catch (InterruptedException stopped) {
                Thread.currentThread().interrupt();
            }
            database.transact(transaction -> note(last, true, transaction));
        }
    }

    /** When this returns, every outage up to the time of the call is listed. */
    void serve() throws SQLException {
        long now = clock.millis();
        while (now - servedAt >= NOTE_EVERY_MILLIS || database.lostAConnection) {
            boolean wasCutOff = database.lostAConnection;
            long last = lastServed();
            if (now - last < NOTE_EVERY_MILLIS && !wasCutOff) {
                servedAt = last;
            } else if (database.transact(transaction -> note(last, wasCutOff, transaction))) {
                servedAt = now;
                if (wasCutOff) {
                    database.lostAConnection = false;
                }
            }
        }
    }

    private long lastServed() throws SQLException {
        return database.query("SELECT served_at FROM service", row -> row.getLong(1))
                .get(0);
    }

    /** Returns false if someone else has served since. */
    private boolean note(long last, boolean isOutage, Connection transaction) throws SQLException {
        long now = Math.max(clock.millis(), last + 1); // It is read only here, after any wait for a connection.
        if (update(transaction, "UPDATE service SET served_at = ? WHERE served_at = ?", now, last) == 0) {
            return false;
        }
        if (isOutage || now - last > LONGEST_GAP_MILLIS) {
            long ended = now + RoundStore.TIME_TO_RETURN.toMillis();
            update(transaction, "INSERT INTO outages SELECT id, ?, ? FROM rounds WHERE is_over = FALSE", last, ended);
            // Makes them all due, so that even a round that nobody looks at is postponed soon.
            update(transaction, "UPDATE rounds SET deadline = 0 WHERE is_over = FALSE");
        }
        return true;
    }
}
