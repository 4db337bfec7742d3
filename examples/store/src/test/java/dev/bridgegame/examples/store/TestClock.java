package dev.bridgegame.examples.store;

import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;

/** A machine's date and its monotonic time. Both stand still until a test moves them. */
public final class TestClock implements InstantSource {
    private volatile Instant now;
    private volatile long nanoTime = -123_456_000_000L; // Its origin is arbitrary.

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

    public long nanoTime() {
        return nanoTime;
    }

    /** Lets time pass as if another process had served this store's database all along. */
    public void pass(Duration time, RoundStore store, Database database) throws SQLException {
        store.clock().beat();
        database.transact(transaction -> {
            Database.update(transaction, "UPDATE play_time SET millis = millis + ?", time.toMillis());
            return Database.update(transaction, "UPDATE play_time SET highest = millis WHERE highest < millis");
        });
        setDateBy(time);
        store.clock().beat();
    }

    /** Lets time pass all at once, as it does for a process that pauses or is not running. */
    public synchronized void away(Duration time) {
        nanoTime += time.toNanos();
        setDateBy(time);
    }

    public synchronized void setDateBy(Duration step) {
        now = now.plus(step);
    }
}
