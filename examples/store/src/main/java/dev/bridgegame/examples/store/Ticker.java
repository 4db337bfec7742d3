package dev.bridgegame.examples.store;

import static dev.bridgegame.examples.store.Database.update;

import java.sql.SQLException;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import org.slf4j.LoggerFactory;

/** The loop that ticks the rounds that are due, and deletes old ones. One that fails waits until a later play time. */
record Ticker(Database database, InstantSource date, PlayClock clock, Task tick, Map<String, Long> retryAt) {
    interface Task {
        void on(String roundId) throws SQLException;
    }

    private static final int BATCH = 50;

    /** A backlog is read in small batches, the latest deadline first, so that a live turn does not wait behind it. */
    void pass() {
        Task delete = id -> database.transact(connection -> update(connection, "DELETE FROM rounds WHERE id = ?", id));
        try {
            for (int batch = 0, done = BATCH; batch < 10 && done >= BATCH; batch++) {
                long now = clock.now().toEpochMilli();
                retryAt.values().removeIf(time -> time <= now);
                done = forEachDue(false, now, tick) + forEachDue(true, date.millis(), delete);
            }
        } catch (SQLException | RuntimeException failure) { // To throw would end the loop.
            LoggerFactory.getLogger(Ticker.class).error("Cannot look for rounds that are due: {}", failure.toString());
        }
    }

    private int forEachDue(boolean isOver, long time, Task task) throws SQLException {
        String sql = "SELECT id FROM rounds WHERE is_over = ? AND deadline <= ? ORDER BY deadline DESC LIMIT "
                + (BATCH + retryAt.size() + (database.isSqlite() ? "" : " FOR UPDATE SKIP LOCKED"));
        List<String> ids = database.queryInNewTransaction(sql, row -> row.getString(1), isOver, time);
        ids.removeIf(retryAt::containsKey);
        for (String id : ids) {
            try {
                task.on(id);
            } catch (SQLException | RuntimeException | Error failure) {
                LoggerFactory.getLogger(Ticker.class).error("The loop fails on round {}", id, failure);
                retryAt.put(id, clock.now().toEpochMilli() + 10_000); // It throws if the whole database has failed.
            }
        }
        return ids.size();
    }
}
