package dev.bridgegame.examples.store;

import static dev.bridgegame.examples.store.Database.update;

import dev.bridgegame.round.RoundResult;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One pass of the loop that stands in for all timers. It ticks the rounds that are due or stalled, and deletes old ones.
 * It skips a row that is locked, and writes nothing when a tick fails, so one round cannot hold up the others.
 */
final class Ticker implements Runnable {
    interface Task {
        void on(String roundId) throws SQLException;
    }

    private static final Logger LOG = LoggerFactory.getLogger(Ticker.class);
    private static final Duration WAIT_AFTER_FAILURE = Duration.ofSeconds(10);
    private static final int BATCH = 500;

    private final Map<String, Long> retryAt = new HashMap<>();
    private final Database database;
    private final InstantSource date;
    private final PlayClock clock;
    private final Stalls stalls;
    private final Task tick;
    private final Queue<RoundResult> changes;
    private final Consumer<RoundResult> listener;
    private boolean isFailing;

    Ticker(
            Database database,
            InstantSource date,
            PlayClock clock,
            Stalls stalls,
            Task tick,
            Queue<RoundResult> changes,
            Consumer<RoundResult> listener) {
        this.database = database;
        this.date = date;
        this.clock = clock;
        this.stalls = stalls;
        this.tick = tick;
        this.changes = changes;
        this.listener = listener;
    }

    @Override
    public void run() {
        try {
            tellTheListener();
            tickWhatIsDue();
            if (isFailing) {
                LOG.warn("The database works again");
            }
            isFailing = false;
        } catch (SQLException | RuntimeException failure) { // To throw would end the loop.
            if (failure instanceof SQLException cause) {
                clock.noteFailure(cause); // The database may be back before the next beat.
            }
            if (!isFailing) {
                LOG.error("The database fails, so the rounds wait", failure);
            }
            isFailing = true;
        }
    }

    private void tickWhatIsDue() throws SQLException {
        long asOf = clock.now().toEpochMilli(); // If the database is slow, the clicks that wait for it go first.
        stalls.renew();
        retryAt.values().removeIf(time -> time <= clock.uptime());
        List<String> ids = new ArrayList<>(due(false, asOf));
        ids.addAll(database.unlocked("SELECT id FROM rounds WHERE id IN (SELECT round_id FROM stalls)"));
        forEach(ids, "tick", tick);
        String sql = "DELETE FROM rounds WHERE id = ?";
        forEach(
                due(true, date.millis()),
                "delete",
                id -> database.transact(transaction -> update(transaction, sql, id)));
    }

    private void forEach(List<String> ids, String verb, Task task) throws SQLException {
        for (String id : ids) {
            try {
                if (!retryAt.containsKey(id)) {
                    task.on(id);
                }
            } catch (SQLException | RuntimeException | Error failure) {
                clock.beat(); // It throws, and so ends this pass, if the whole database has failed.
                LOG.error("Cannot {} round {}, which is tried again later", verb, id, failure);
                retryAt.put(id, clock.uptime() + WAIT_AFTER_FAILURE.toMillis());
            }
            tellTheListener();
        }
    }

    private void tellTheListener() {
        for (RoundResult change = changes.poll(); change != null; change = changes.poll()) {
            try {
                listener.accept(change);
            } catch (RuntimeException | Error failure) {
                LOG.error("The listener fails on round {}", change.round().id(), failure);
            }
        }
    }

    private List<String> due(boolean over, long asOf) throws SQLException {
        String sql = "SELECT id FROM rounds WHERE is_over = ? AND deadline <= ? ORDER BY deadline LIMIT ?";
        return database.unlocked(sql, over, asOf, BATCH + retryAt.size());
    }
}
