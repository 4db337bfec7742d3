package dev.bridgegame.examples.store;

import static dev.bridgegame.examples.store.Database.update;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/**
 * Writes a heartbeat, and finds the outages of the whole service: a gap of over a second between two heartbeats, a broken
 * connection, and a start while no other process serves. Each outage is one numbered row, which is written in the same
 * transaction as the heartbeat that ends it, so no process can see the one without the other.
 */
final class Service {
    private record Heartbeat(long at, long lastOutage) {}

    private static final long BEAT_EVERY_MILLIS = 100;
    private static final long LONGEST_GAP_MILLIS = 1000;

    private final Database database;
    private final StoreClock clock;
    private volatile Heartbeat known;

    Service(Database database, StoreClock clock) throws SQLException {
        this.database = database;
        this.clock = clock;
        this.known = read();
        long last = known.at();
        if (clock.millis() - last <= LONGEST_GAP_MILLIS) {
            // A quick restart looks like a second process, until the first has had the time to beat again.
            try {
                Thread.sleep(LONGEST_GAP_MILLIS);
            } catch (InterruptedException stopped) {
                Thread.currentThread().interrupt();
            }
            beat(last, true);
            this.known = read();
        }
    }

    /** When this returns, every outage up to the time of the call is stored. It returns the number of the last. */
    long serve() throws SQLException {
        long now = clock.millis();
        Heartbeat last = known;
        while (now - last.at() >= BEAT_EVERY_MILLIS || database.lostAConnection) {
            boolean wasCutOff = database.lostAConnection;
            last = read();
            if (now - last.at() >= BEAT_EVERY_MILLIS || wasCutOff) {
                if (beat(last.at(), wasCutOff) && wasCutOff) {
                    database.lostAConnection = false;
                }
                last = read();
            }
            known = last;
        }
        return last.lastOutage();
    }

    /** Returns the outages whose numbers are above the first of these, up to the second. */
    List<Outage> outages(long after, long upTo) throws SQLException {
        String sql = "SELECT began, ended FROM service_outages WHERE number > ? AND number <= ? ORDER BY number";
        return database.query(sql, row -> new Outage(row.getLong(1), row.getLong(2)), after, upTo);
    }

    private Heartbeat read() throws SQLException {
        String sql = "SELECT served_at, (SELECT MAX(number) FROM service_outages) FROM service";
        Heartbeat last = database.query(sql, row -> new Heartbeat(row.getLong(1), row.getLong(2)))
                .get(0);
        clock.reach(last.at());
        return last;
    }

    /** Returns false if someone else has written a heartbeat since. */
    private boolean beat(long last, boolean isOutage) throws SQLException {
        return database.transact(transaction -> {
            long now = clock.millis(); // It is read only here, after any wait for a connection.
            if (update(transaction, "UPDATE service SET served_at = ? WHERE served_at = ?", now, last) == 0) {
                return false;
            }
            if (isOutage || now - last > LONGEST_GAP_MILLIS) {
                add(Outage.endingNow(last, clock), transaction);
            }
            return true;
        });
    }

    /** The caller has locked the row in {@code service}, so the numbers are committed in their order. */
    static void add(Outage outage, Connection transaction) throws SQLException {
        String sql = "INSERT INTO service_outages SELECT COALESCE(MAX(number), 0) + 1, ?, ? FROM service_outages";
        update(transaction, sql, outage.began(), outage.ended());
    }
}
