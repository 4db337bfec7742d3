package dev.bridgegame.examples.store;

import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;

/** A clock that stands still until a test moves it. */
public final class TestClock implements InstantSource {
    private volatile Instant now;

    public TestClock() {
        this(Instant.parse("2027-01-01T00:00:00Z"));
    }

    public TestClock(Instant start) {
        now = start;
    }

    @Override
    public Instant instant() {
        return now;
    }

    /** Lets time pass as if a host had served this database all along. */
    public void pass(Duration time, Database database) throws SQLException {
        String sql = "UPDATE service SET served_at = served_at + ?";
        database.transact(transaction -> {
            int rows = Database.update(transaction, sql, time.toMillis());
            away(time); // Before the commit, or a store could take the heartbeat for that of a clock that is ahead.
            return rows;
        });
    }

    /** Lets time pass in which nobody served, or sets the clock forward or back. */
    public synchronized void away(Duration time) {
        now = now.plus(time);
    }
}
