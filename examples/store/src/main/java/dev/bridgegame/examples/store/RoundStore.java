package dev.bridgegame.examples.store;

import static dev.bridgegame.examples.store.Database.update;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundResult;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Rounds in SQL. It keeps no round in memory, so any number of threads and processes may share one database. */
public final class RoundStore {
    /** The host's work on a change, such as paying coins. It is stored together with the round, or not at all. */
    public interface Work {
        void on(RoundResult change, Connection transaction) throws SQLException;
    }

    private record Outage(long began, long ended) {}

    /** A round, with the oldest outage that it has not been told of. */
    private record Stored(Round round, Optional<Outage> outage) {}

    /** The clocks stand still for this long after an outage, since a page or a bot has to connect again first. */
    public static final Duration TIME_TO_RETURN = Duration.ofSeconds(10);

    private static final Logger LOG = LoggerFactory.getLogger(RoundStore.class);
    private static final Duration KEEP_WHEN_OVER = Duration.ofDays(1);
    private static final Duration WAIT_AFTER_FAILURE = Duration.ofSeconds(10);

    private final Database database;
    private final InstantSource clock;
    private final Work work;
    private final Service service;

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
        this.service = new Service(database, clock);
    }

    /**
     * Stores a new round. It takes the result of the first call, such as the owner's join, so that the work sees its
     * events. If the id is taken, it returns false and changes nothing.
     */
    public boolean open(RoundResult first) throws SQLException {
        return open(first, (change, transaction) -> {});
    }

    /** The same, with work for this round alone, which runs just before the store's own. */
    public boolean open(RoundResult first, Work alongside) throws SQLException {
        service.serve();
        String sql = "INSERT INTO rounds (revision, is_over, deadline, save, id) VALUES (?, ?, ?, ?, ?)"
                + " ON CONFLICT (id) DO NOTHING";
        return write(sql, first, alongside);
    }

    /**
     * Returns a round, postponed by any outage. Every call and every tick begins here, so none gets in before that.
     *
     * @throws SQLDataException if the round is damaged
     */
    public Optional<Round> load(String id) throws SQLException {
        service.serve();
        String sql = "SELECT id, save, began, ended FROM rounds LEFT JOIN outages ON round_id = id"
                + " WHERE id = ? ORDER BY began LIMIT 1";
        while (true) {
            Optional<Stored> stored =
                    database.query(sql, RoundStore::read, id).stream().findAny();
            if (stored.flatMap(Stored::outage).isEmpty()) {
                return stored.map(Stored::round);
            }
            postpone(stored.get().round(), stored.get().outage().orElseThrow());
        }
    }

    private static Stored read(ResultSet row) throws SQLException {
        Outage outage = new Outage(row.getLong("began"), row.getLong("ended"));
        Optional<Outage> ifAny = row.wasNull() ? Optional.empty() : Optional.of(outage);
        try {
            return new Stored(Round.restore(row.getString("save")), ifAny);
        } catch (IllegalArgumentException unreadable) {
            throw new SQLDataException(
                    "round " + row.getString("id") + " cannot be read: " + unreadable.getMessage(), unreadable);
        }
    }

    private void postpone(Round round, Outage outage) throws SQLException {
        String done = "DELETE FROM outages WHERE round_id = ? AND began = ?";
        replace(
                round,
                round.postpone(Instant.ofEpochMilli(outage.began()), Instant.ofEpochMilli(outage.ended())),
                (change, transaction) -> update(transaction, done, round.id(), outage.began()));
    }

    /**
     * Makes one call on a round, and returns its result, or empty if there is no such round. If someone else changes the
     * round meanwhile, the call is made again on theirs.
     */
    public Optional<RoundResult> apply(String id, BiFunction<Round, Instant, RoundResult> call) throws SQLException {
        return apply(id, call, (change, transaction) -> {});
    }

    /** The same, with work for this call alone, which runs just before the store's own if the round changed. */
    public Optional<RoundResult> apply(String id, BiFunction<Round, Instant, RoundResult> call, Work alongside)
            throws SQLException {
        Instant now = clock.instant();
        for (Optional<Round> before = load(id); before.isPresent(); before = load(id)) {
            RoundResult result = call.apply(before.get(), now);
            if (!result.changed() || replace(before.get(), result, alongside)) {
                return Optional.of(result);
            }
        }
        return Optional.empty();
    }

    private boolean replace(Round before, RoundResult change, Work alongside) throws SQLException {
        String sql =
                "UPDATE rounds SET revision = ?, is_over = ?, deadline = ?, save = ? WHERE id = ? AND revision = ?";
        return write(sql, change, alongside, before.revision());
    }

    /** Writes the round's row, and only if that succeeds, all that goes with it. */
    private boolean write(String sql, RoundResult change, Work alongside, Object... more) throws SQLException {
        Round round = change.round();
        Instant deadline = round.deadline().orElseGet(() -> clock.instant().plus(KEEP_WHEN_OVER));
        Object[] values = Stream.concat(
                        Stream.of(
                                round.revision(),
                                round.phase().isOver(),
                                deadline.toEpochMilli(),
                                round.save(),
                                round.id()),
                        Stream.of(more))
                .toArray();
        return database.transact(transaction -> {
            if (update(transaction, sql, values) == 0) {
                return false;
            }
            alongside.on(change, transaction);
            work.on(change, transaction);
            return true;
        });
    }

    /** The one loop that stands in for all timers. The listener hears of each tick that changed a round. */
    public ScheduledFuture<?> keepTicking(ScheduledExecutorService timer, Consumer<RoundResult> listener) {
        return keepTicking(timer, Round::tick, listener);
    }

    /** The same, for a host that has something other than a tick for some of the rounds that are due. */
    public ScheduledFuture<?> keepTicking(
            ScheduledExecutorService timer,
            BiFunction<Round, Instant, RoundResult> tick,
            Consumer<RoundResult> listener) {
        AtomicBoolean failing = new AtomicBoolean();
        Runnable tickOrLog = () -> {
            try {
                tickWhatIsDue(tick, listener);
                if (failing.getAndSet(false)) {
                    LOG.warn("The database works again");
                }
            } catch (SQLException | RuntimeException failure) { // To throw would end the loop.
                if (!failing.getAndSet(true)) {
                    LOG.error("The database fails, so the rounds wait", failure);
                }
            }
        };
        return timer.scheduleWithFixedDelay(tickOrLog, 0, 200, MILLISECONDS);
    }

    void tickWhatIsDue(BiFunction<Round, Instant, RoundResult> tick, Consumer<RoundResult> listener)
            throws SQLException {
        long asOf = clock.millis(); // If the database stalls, the clicks that wait for it go before what falls due.
        service.serve();
        for (String id : due(false, asOf)) {
            try {
                apply(id, tick).filter(RoundResult::changed).ifPresent(listener);
            } catch (SQLException | RuntimeException failure) {
                LOG.error("Cannot tick round {}, which is tried again later", id, failure);
                long now = clock.millis();
                String sql = "UPDATE rounds SET deadline = ? WHERE id = ? AND deadline <= ?";
                database.transact(
                        transaction -> update(transaction, sql, now + WAIT_AFTER_FAILURE.toMillis(), id, now));
            }
        }
        for (String id : due(true, asOf)) {
            database.transact(transaction -> update(transaction, "DELETE FROM rounds WHERE id = ?", id));
        }
    }

    private List<String> due(boolean over, long asOf) throws SQLException {
        String sql = "SELECT id FROM rounds WHERE is_over = ? AND deadline <= ? ORDER BY deadline LIMIT 500";
        return database.query(sql, row -> row.getString(1), over, asOf);
    }
}
