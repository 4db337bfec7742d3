package dev.bridgegame.examples.store;

import static dev.bridgegame.examples.store.Database.query;
import static dev.bridgegame.examples.store.Database.update;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.bridgegame.examples.store.Database.RowReader;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundResult;
import java.sql.Connection;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** Rounds in SQL. It keeps no round in memory, so any number of threads and processes may share one database. */
public final class RoundStore {
    /**
     * The host's work on a change, such as paying coins. It is committed once for each change, together with the round. To
     * refuse the change, throw an unchecked exception, or let a statement violate a constraint.
     */
    public interface Work {
        void on(RoundResult change, Connection transaction) throws SQLException;
    }

    private record Stored(Round round, Instant now) {}

    /** What the players get after any trouble, since a page or a bot has to connect again first. */
    public static final Duration TIME_TO_RETURN = Duration.ofMillis(PlayClock.SET_BACK);

    private static final Work NOTHING = (change, transaction) -> {};

    private final Database database;
    private final InstantSource date;
    private final Work work;
    private final PlayClock clock;
    private volatile BooleanSupplier isTicking = () -> false;

    /** Creates the tables. Call {@link #keepTicking} next. The date decides only when a finished round is deleted. */
    public RoundStore(Database database, InstantSource date, Work work) throws SQLException {
        this(database, date, System::nanoTime, work);
    }

    /** The same, for a test that decides how time passes. */
    public RoundStore(Database database, InstantSource date, LongSupplier nanoTime, Work work) throws SQLException {
        Migration.ofTheStore(database, date);
        this.database = database;
        this.date = date;
        this.work = work;
        this.clock = new PlayClock(database.pool(), "SELECT 1 FROM rounds WHERE is_over = FALSE", nanoTime);
        // The deadline is a play time. Once the round is over, it is the date on which to delete it.
        database.create("""
                CREATE TABLE IF NOT EXISTS rounds (id TEXT PRIMARY KEY, revision BIGINT NOT NULL,
                    is_over BOOLEAN NOT NULL, deadline BIGINT NOT NULL, save TEXT NOT NULL)""");
        database.create("CREATE INDEX IF NOT EXISTS rounds_by_deadline ON rounds (is_over, deadline)");
        clock.beat();
    }

    /** Starts the loop that stands in for all timers, and the clock. The listener gets each tick that changed a round. */
    public ScheduledFuture<?> keepTicking(ScheduledExecutorService timer, Consumer<RoundResult> listener) {
        return keepTicking(timer, Round::tick, listener);
    }

    /** The same, for a host that has something other than a tick for some of the rounds that are due. */
    public ScheduledFuture<?> keepTicking(
            ScheduledExecutorService timer,
            BiFunction<Round, Instant, RoundResult> tick,
            Consumer<RoundResult> listener) {
        Ticker.Task tickOne =
                id -> change(id, tick, NOTHING).filter(RoundResult::changed).ifPresent(listener);
        Ticker ticker = new Ticker(database, date, clock, tickOne, new HashMap<>());
        isTicking = () -> !timer.isShutdown(); // The first pass may begin before the timer has returned the loop.
        ScheduledFuture<?> loop = timer.scheduleWithFixedDelay(ticker::pass, 0, 200, MILLISECONDS);
        isTicking = () -> !loop.isDone() && !timer.isShutdown();
        clock.keepBeating(isTicking);
        return loop;
    }

    public PlayClock clock() {
        return clock;
    }

    /** Stores the result of a new round's first call, such as its owner's join. If the id is taken, it returns empty. */
    public Optional<RoundResult> open(Function<Instant, RoundResult> first) throws SQLException {
        return open(first, NOTHING);
    }

    /** The same, with work for this round alone, which runs just before the store's own. */
    public Optional<RoundResult> open(Function<Instant, RoundResult> first, Work alongside) throws SQLException {
        checkTheLoop();
        Instant now = clock.now();
        RoundResult result = first.apply(now);
        String sql =
                "INSERT INTO rounds (revision, is_over, deadline, save, id) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING";
        return write(result, now, alongside, sql, result.round().id()) ? Optional.of(result) : Optional.empty();
    }

    public Optional<Round> load(String id) throws SQLException {
        return read(id).map(Stored::round);
    }

    /**
     * Makes a player's call on a round, and returns its result, or empty if there is no such round. If someone else
     * changes the round meanwhile, the call is made again on theirs. If the database fails, the clock is set back.
     */
    public Optional<RoundResult> apply(String id, BiFunction<Round, Instant, RoundResult> call) throws SQLException {
        return apply(id, call, NOTHING);
    }

    /** The same, with work for this call alone, which runs just before the store's own if the round changed. */
    public Optional<RoundResult> apply(String id, BiFunction<Round, Instant, RoundResult> call, Work alongside)
            throws SQLException {
        try {
            return change(id, call, alongside);
        } catch (SQLException failure) {
            if (!Database.isRefusal(failure)) { // Or a player with no coins could hold every round open.
                clock.noteTrouble();
            }
            throw failure;
        }
    }

    /** The same, for a call that no player waits for. Its failure gives no time, so a loop may repeat it. */
    public Optional<RoundResult> applyInBackground(String id, BiFunction<Round, Instant, RoundResult> call)
            throws SQLException {
        return change(id, call, NOTHING);
    }

    private Optional<RoundResult> change(String id, BiFunction<Round, Instant, RoundResult> call, Work alongside)
            throws SQLException {
        String sql =
                "UPDATE rounds SET revision = ?, is_over = ?, deadline = ?, save = ? WHERE id = ? AND revision = ?";
        for (int attempt = 0; attempt < 1000; attempt++) { // That many players of one round may press at once.
            Optional<Stored> found = read(id);
            if (found.isEmpty()) {
                return Optional.empty();
            }
            Round before = found.get().round();
            RoundResult result = call.apply(before, found.get().now());
            if (!result.changed() || write(result, found.get().now(), alongside, sql, id, before.revision())) {
                return Optional.of(result);
            }
        }
        throw new SQLException("round " + id + " changes too fast for this call to be stored");
    }

    /** The time comes with the round, so a process that has slept cannot act in the others' past. */
    private Optional<Stored> read(String id) throws SQLException {
        checkTheLoop();
        String sql = "SELECT save, millis FROM rounds, play_time WHERE rounds.id = ?";
        RowReader<Stored> reader =
                row -> new Stored(restore(id, row.getString(1)), Instant.ofEpochMilli(row.getLong(2)));
        return database.queryInNewTransaction(sql, reader, id).stream().findAny();
    }

    /** Reads the column {@code save}. For a damaged round it throws, as {@link #load} and {@link #apply} then do. */
    public static Round restore(String id, String save) throws SQLDataException {
        try {
            return Round.restore(save);
        } catch (IllegalArgumentException unreadable) {
            throw new SQLDataException("round " + id + " cannot be read: " + unreadable.getMessage(), unreadable);
        }
    }

    private boolean write(RoundResult result, Instant now, Work alongside, String sql, Object... key)
            throws SQLException {
        Round round = result.round();
        Instant due = round.deadline().orElse(date.instant().plus(Duration.ofDays(1)));
        Stream<Object> columns = Stream.of(round.revision(), round.phase().isOver(), due.toEpochMilli(), round.save());
        Object[] values = Stream.concat(columns, Stream.of(key)).toArray();
        return database.transact(transaction -> {
            if (update(transaction, sql, values) == 0) {
                return false;
            }
            alongside.on(result, transaction);
            work.on(result, transaction);
            // This also fails if the work has caught an SQLException, after which PostgreSQL would commit nothing.
            String inTime = "SELECT 1 FROM play_time WHERE millis < ? + " + PlayClock.SET_BACK;
            if (query(transaction, inTime, row -> 1, now.toEpochMilli()).isEmpty()) {
                throw new SQLException("a call on round " + round.id() + " took ten seconds, and is not stored");
            }
            return true;
        });
    }

    private void checkTheLoop() {
        if (!isTicking.getAsBoolean()) {
            throw new IllegalStateException("no round would time out: call keepTicking, and keep its timer running");
        }
    }
}
