package dev.bridgegame.examples.store;

import static dev.bridgegame.examples.store.Database.update;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.bridgegame.examples.store.Database.Transaction;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundResult;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Rounds in SQL. It keeps nothing in memory, so any number of threads and processes may share one database. */
public final class RoundStore {
    /** The host's work on a change, such as paying coins. It is stored together with the round, or not at all. */
    public interface Work {
        void on(RoundResult change, Connection transaction) throws SQLException;
    }

    private static final Logger LOG = LoggerFactory.getLogger(RoundStore.class);
    private static final Duration KEEP_WHEN_OVER = Duration.ofDays(1);
    private static final Duration WAIT_AFTER_FAILURE = Duration.ofSeconds(10);

    private final Database database;
    private final InstantSource clock;
    private final Work work;

    public RoundStore(Database database, InstantSource clock, Work work) throws SQLException {
        this.database = database;
        this.clock = clock;
        this.work = work;
        // The deadline of a round that is over is the time to delete it.
        database.create("""
                CREATE TABLE IF NOT EXISTS rounds (
                    id TEXT PRIMARY KEY, revision BIGINT NOT NULL, is_over BOOLEAN NOT NULL,
                    deadline BIGINT NOT NULL, save TEXT NOT NULL)""");
        database.create("CREATE INDEX IF NOT EXISTS rounds_by_deadline ON rounds (is_over, deadline)");
    }

    /** Stores a new round. If its id is taken, it returns false and changes nothing. */
    public boolean open(Round round) throws SQLException {
        return open(round, transaction -> 0);
    }

    /** The same, with rows of the host's own in the same transaction. */
    public boolean open(Round round, Transaction<Integer> alongside) throws SQLException {
        return database.transact(transaction -> {
            String sql = "INSERT INTO rounds VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING";
            if (update(
                            transaction,
                            sql,
                            round.id(),
                            round.revision(),
                            round.phase().isOver(),
                            deadlineOf(round),
                            round.save())
                    == 0) {
                return false;
            }
            alongside.run(transaction);
            return true;
        });
    }

    public Optional<Round> load(String id) throws SQLException {
        return database.query("SELECT save FROM rounds WHERE id = ?", row -> row.getString(1), id).stream()
                .findAny()
                .map(Round::restore);
    }

    public int countOpen() throws SQLException {
        return database.query("SELECT COUNT(*) FROM rounds WHERE is_over = FALSE", row -> row.getInt(1))
                .get(0);
    }

    /**
     * Makes one call on a round, and returns its result, or empty if there is no such round. If someone else changes the
     * round meanwhile, the call is made again on theirs.
     */
    public Optional<RoundResult> apply(String id, BiFunction<Round, Instant, RoundResult> call) throws SQLException {
        Instant now = clock.instant();
        for (Optional<Round> before = load(id); before.isPresent(); before = load(id)) {
            RoundResult result = call.apply(before.get(), now);
            if (!result.changed() || replace(before.get(), result)) {
                return Optional.of(result);
            }
        }
        return Optional.empty();
    }

    private boolean replace(Round before, RoundResult change) throws SQLException {
        Round after = change.round();
        return database.transact(transaction -> {
            String sql =
                    "UPDATE rounds SET revision = ?, is_over = ?, deadline = ?, save = ? WHERE id = ? AND revision = ?";
            if (update(
                            transaction,
                            sql,
                            after.revision(),
                            after.phase().isOver(),
                            deadlineOf(after),
                            after.save(),
                            before.id(),
                            before.revision())
                    == 0) {
                return false;
            }
            work.on(change, transaction);
            return true;
        });
    }

    private long deadlineOf(Round round) {
        return round.deadline()
                .orElseGet(() -> clock.instant().plus(KEEP_WHEN_OVER))
                .toEpochMilli();
    }

    /** The one loop that stands in for all timers. The listener hears of each change once it is stored. */
    public ScheduledFuture<?> keepTicking(ScheduledExecutorService timer, Consumer<RoundResult> listener) {
        Runnable tickOrLog = () -> {
            try {
                tickWhatIsDue(listener);
            } catch (SQLException | RuntimeException failure) {
                LOG.error("Cannot look for rounds that are due", failure); // To throw would end the loop.
            }
        };
        return timer.scheduleWithFixedDelay(tickOrLog, 0, 200, MILLISECONDS);
    }

    void tickWhatIsDue(Consumer<RoundResult> listener) throws SQLException {
        for (String id : due(false)) {
            try {
                apply(id, Round::tick).filter(RoundResult::changed).ifPresent(listener);
            } catch (SQLException | RuntimeException failure) {
                LOG.error("Cannot tick round {}, which is tried again later", id, failure);
                long now = clock.millis();
                String sql = "UPDATE rounds SET deadline = ? WHERE id = ? AND deadline <= ?";
                database.transact(
                        transaction -> update(transaction, sql, now + WAIT_AFTER_FAILURE.toMillis(), id, now));
            }
        }
        for (String id : due(true)) {
            database.transact(transaction -> update(transaction, "DELETE FROM rounds WHERE id = ?", id));
        }
    }

    private List<String> due(boolean over) throws SQLException {
        String sql = "SELECT id FROM rounds WHERE is_over = ? AND deadline <= ? ORDER BY deadline LIMIT 500";
        return database.query(sql, row -> row.getString(1), over, clock.millis());
    }
}
