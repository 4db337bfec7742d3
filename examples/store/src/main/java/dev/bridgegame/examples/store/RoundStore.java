package dev.bridgegame.examples.store;

import static dev.bridgegame.examples.store.Database.query;
import static dev.bridgegame.examples.store.Database.update;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.bridgegame.examples.store.Database.Transaction;
import dev.bridgegame.examples.store.Stalls.Stall;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundResult;
import java.sql.Connection;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;

/** Rounds in SQL. It keeps no round in memory, so any number of threads and processes may share one database. */
public final class RoundStore {
    /**
     * The host's work on a change, such as paying coins. It is committed once for each change, together with the round. To
     * refuse the change, throw an unchecked exception, or let a statement violate a constraint. Any other
     * {@code SQLException} counts as a failure of the database.
     */
    public interface Work {
        void on(RoundResult change, Connection transaction) throws SQLException;
    }

    private record Stored(Round round, Optional<Stall> stall) {}

    /** The rounds wait for this long after an outage, since a page or a bot has to connect again first. */
    public static final Duration TIME_TO_RETURN = Duration.ofSeconds(10);

    private static final Duration KEEP_WHEN_OVER = Duration.ofDays(1);
    private static final Work NOTHING = (change, transaction) -> {};

    private final Database database;
    private final InstantSource date;
    private final Work work;
    private final PlayClock clock;
    private final Stalls stalls;
    private final Queue<RoundResult> forTheListener = new ConcurrentLinkedQueue<>();
    private volatile BooleanSupplier isTicking = () -> false;

    /**
     * Creates the tables. Call {@link #keepTicking} next, since no round can be used without it. The date decides only
     * when a finished round is deleted.
     */
    public RoundStore(Database database, InstantSource date, Work work) throws SQLException {
        this(database, date, System::nanoTime, work);
    }

    /** The same, for a test that decides how time passes. */
    public RoundStore(Database database, InstantSource date, LongSupplier nanoTime, Work work) throws SQLException {
        Migration.ofTheStore(database, date);
        this.database = database;
        this.date = date;
        this.work = work;
        this.clock = new PlayClock(database, nanoTime);
        this.stalls = new Stalls(database, clock);
        // The deadline is a play time. Once the round is over, it is the date on which to delete it.
        database.create("""
                CREATE TABLE IF NOT EXISTS rounds (
                    id TEXT PRIMARY KEY, revision BIGINT NOT NULL, is_over BOOLEAN NOT NULL,
                    deadline BIGINT NOT NULL, save TEXT NOT NULL)""");
        database.create("CREATE INDEX IF NOT EXISTS rounds_by_deadline ON rounds (is_over, deadline)");
        clock.beat();
    }

    /**
     * Starts the one loop that stands in for all timers, and the clock, which runs for as long as the loop does. The
     * listener is called on the timer's thread, with each change that the store has made by itself: a tick or a
     * postponement.
     */
    public ScheduledFuture<?> keepTicking(ScheduledExecutorService timer, Consumer<RoundResult> listener) {
        return keepTicking(timer, Round::tick, listener);
    }

    /** The same, for a host that has something other than a tick for some of the rounds that are due. */
    public ScheduledFuture<?> keepTicking(
            ScheduledExecutorService timer,
            BiFunction<Round, Instant, RoundResult> tick,
            Consumer<RoundResult> listener) {
        Ticker.Task tickOne = id -> change(id, tick, clock.now(), work, true)
                .filter(RoundResult::changed)
                .ifPresent(forTheListener::add);
        Ticker ticker = new Ticker(database, date, clock, stalls, tickOne, forTheListener, listener);
        isTicking = () -> !timer.isShutdown(); // The first pass may begin before the timer has returned the loop.
        ScheduledFuture<?> loop = timer.scheduleWithFixedDelay(ticker, 0, 200, MILLISECONDS);
        isTicking = () -> !loop.isDone() && !timer.isShutdown();
        clock.keepBeating(isTicking);
        return loop;
    }

    /** Returns the clock by which the rounds run. Use it for whatever you compare with a deadline. */
    public PlayClock clock() {
        return clock;
    }

    private Instant now() throws SQLException {
        if (!isTicking.getAsBoolean()) {
            throw new IllegalStateException("the store's loop is not running, so no round would ever time out: call"
                    + " keepTicking first, and keep its timer running");
        }
        return clock.now();
    }

    /**
     * Stores a new round. The function opens it at the given time, and returns the result of its first call, such as the
     * owner's join. If the id is taken, this returns empty and changes nothing.
     */
    public Optional<RoundResult> open(Function<Instant, RoundResult> first) throws SQLException {
        return open(first, NOTHING);
    }

    /** The same, with work for this round alone, which runs just before the store's own. */
    public Optional<RoundResult> open(Function<Instant, RoundResult> first, Work alongside) throws SQLException {
        RoundResult result = first.apply(now());
        Round round = result.round();
        String sql = "INSERT INTO rounds (id, revision, is_over, deadline, save) VALUES (?, ?, ?, ?, ?)"
                + " ON CONFLICT (id) DO NOTHING";
        Object[] values = {round.id(), round.revision(), round.phase().isOver(), dueAt(round), round.save()};
        Optional<RoundResult> opened = database.transact(transaction -> {
            if (update(transaction, sql, values) == 0) {
                return Optional.empty();
            }
            doWork(result, withOwnWork(alongside), transaction);
            return Optional.of(result);
        });
        clock.wake();
        return opened;
    }

    /**
     * Returns a round as it is stored.
     *
     * @throws SQLDataException if the round is damaged
     */
    public Optional<Round> load(String id) throws SQLException {
        now(); // The caller will ask the clock how much time is left.
        return database.transact(transaction -> read(id, transaction));
    }

    /**
     * Makes one call on a round, and returns its result, or empty if there is no such round. If someone else changes the
     * round meanwhile, the call is made again on theirs. If the database fails, the round waits from the time of this call.
     */
    public Optional<RoundResult> apply(String id, BiFunction<Round, Instant, RoundResult> call) throws SQLException {
        return apply(id, call, NOTHING);
    }

    /** The same, with work for this call alone, which runs just before the store's own if the round changed. */
    public Optional<RoundResult> apply(String id, BiFunction<Round, Instant, RoundResult> call, Work alongside)
            throws SQLException {
        Work all = withOwnWork(alongside);
        Instant pressedAt = clock.instant();
        try {
            return change(id, call, now(), all, false);
        } catch (SQLException failure) {
            stalls.begin(id, pressedAt, failure, () -> change(id, call, pressedAt, undone(all), false));
            throw failure;
        }
    }

    private Work withOwnWork(Work alongside) {
        return (change, transaction) -> {
            alongside.on(change, transaction);
            work.on(change, transaction);
        };
    }

    private static Work undone(Work work) {
        return (change, transaction) -> {
            work.on(change, transaction);
            throw new CancellationException("it was only a trial");
        };
    }

    private Optional<RoundResult> change(
            String id, BiFunction<Round, Instant, RoundResult> call, Instant now, Work itsWork, boolean isTick)
            throws SQLException {
        for (Optional<Stored> found = find(id); found.isPresent(); found = find(id)) {
            Stored before = found.get();
            boolean isStalled = before.stall().isPresent();
            Optional<RoundResult> postponed =
                    before.stall().map(stall -> stall.applyTo(before.round())).filter(RoundResult::changed);
            RoundResult result = call.apply(postponed.map(RoundResult::round).orElse(before.round()), now);
            Transaction<Boolean> store = transaction -> {
                if (isStalled || isTick) { // The loop and the pool are needed for the other rounds.
                    database.limitWaitForLocks(isStalled ? 50 : 250, transaction);
                }
                if (isTick) { // No player waits for it, and an abandoned round must end.
                    database.allowSlowStatements(60_000, transaction);
                }
                if (!replace(before, result.round(), transaction)) {
                    return false;
                }
                if (postponed.isPresent()) {
                    doWork(postponed.get(), work, transaction);
                }
                if (result.changed()) {
                    doWork(result, itsWork, transaction);
                }
                return true;
            };
            if (!(isStalled || result.changed()) || database.transact(store)) {
                postponed.ifPresent(forTheListener::add);
                return Optional.of(result);
            }
        }
        return Optional.empty();
    }

    private Optional<Stored> find(String id) throws SQLException {
        return database.transact(transaction -> {
            Optional<Stall> stall = stalls.find(id, transaction);
            return read(id, transaction).map(round -> new Stored(round, stall));
        });
    }

    private static Optional<Round> read(String id, Connection transaction) throws SQLException {
        try {
            return query(transaction, "SELECT save FROM rounds WHERE id = ?", row -> row.getString(1), id).stream()
                    .findAny()
                    .map(Round::restore);
        } catch (IllegalArgumentException unreadable) {
            throw new SQLDataException("round " + id + " cannot be read: " + unreadable.getMessage(), unreadable);
        }
    }

    /** Changes nothing and returns false if the round's revision or its stall has changed since they were read. */
    private boolean replace(Stored before, Round round, Connection transaction) throws SQLException {
        String sql =
                "UPDATE rounds SET revision = ?, is_over = ?, deadline = ?, save = ? WHERE id = ? AND revision = ?";
        Object[] values = {
            round.revision(),
            round.phase().isOver(),
            dueAt(round),
            round.save(),
            round.id(),
            before.round().revision()
        };
        if (update(transaction, sql, values) == 0) {
            return false;
        }
        if (!stalls.remove(round.id(), before.stall(), transaction)) {
            transaction.rollback();
            return false;
        }
        return true;
    }

    private static void doWork(RoundResult change, Work work, Connection transaction) throws SQLException {
        work.on(change, transaction);
        // If the work has caught an SQLException, PostgreSQL would turn the commit into a rollback, and say nothing.
        query(transaction, "SELECT 1", row -> 1);
    }

    private long dueAt(Round round) {
        return round.deadline()
                .orElseGet(() -> date.instant().plus(KEEP_WHEN_OVER))
                .toEpochMilli();
    }
}
