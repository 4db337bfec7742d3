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
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;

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

    /** A round, the numbers of the last outage that it has had and of the last that there was, and any stall. */
    private record Stored(Round round, long hadOutage, long lastOutage, OptionalLong stalledSince) {
        boolean isUpToDate() {
            return stalledSince.isEmpty()
                    && (hadOutage >= lastOutage || round.phase().isOver());
        }
    }

    /** The clocks stand still for this long after an outage, since a page or a bot has to connect again first. */
    public static final Duration TIME_TO_RETURN = Duration.ofSeconds(10);

    private static final Duration KEEP_WHEN_OVER = Duration.ofDays(1);
    private static final Work NOTHING = (change, transaction) -> {};

    private final Database database;
    private final StoreClock clock;
    private final Work work;
    private final Service service;
    private final Stalls stalls;
    private final Queue<RoundResult> forTheListener = new ConcurrentLinkedQueue<>();
    private volatile BooleanSupplier isTicking = () -> false;

    /** Creates the tables. Call {@link #keepTicking} next, since no round can be used without it. */
    public RoundStore(Database database, InstantSource machineClock, Work work) throws SQLException {
        Schema.create(database);
        this.database = database;
        this.clock = new StoreClock(machineClock);
        this.work = work;
        this.service = new Service(database, clock);
        this.stalls = new Stalls(database);
    }

    /**
     * Starts the one loop that stands in for all timers. The listener is called on the timer's thread, with each change
     * that the store has made by itself: a tick or a postponement.
     */
    public ScheduledFuture<?> keepTicking(ScheduledExecutorService timer, Consumer<RoundResult> listener) {
        return keepTicking(timer, Round::tick, listener);
    }

    /** The same, for a host that has something other than a tick for some of the rounds that are due. */
    public ScheduledFuture<?> keepTicking(
            ScheduledExecutorService timer,
            BiFunction<Round, Instant, RoundResult> tick,
            Consumer<RoundResult> listener) {
        Ticker.Task tickOne = id -> change(id, tick, clock.instant(), NOTHING, true)
                .filter(RoundResult::changed)
                .ifPresent(forTheListener::add);
        Ticker ticker = new Ticker(this, database, tickOne, forTheListener, listener);
        isTicking = () -> !timer.isShutdown(); // The first pass may begin before the timer has returned the loop.
        ScheduledFuture<?> loop = timer.scheduleWithFixedDelay(ticker, 0, 200, MILLISECONDS);
        isTicking = () -> !loop.isDone() && !timer.isShutdown();
        return loop;
    }

    /** Returns the clock by which the rounds run. Use it for whatever you compare with a deadline. */
    public StoreClock clock() {
        return clock;
    }

    /** Returns the number of the last outage. When it rises, a host that shows deadlines should load those rounds. */
    public long lastOutage() throws SQLException {
        return serve();
    }

    /** Every call and every tick begins here, so none gets in before an outage or a stall has been stored. */
    long serve() throws SQLException {
        if (!isTicking.getAsBoolean()) {
            throw new IllegalStateException("the store's loop is not running, so every quiet second would count as an"
                    + " outage: call keepTicking first, and keep its timer running");
        }
        stalls.store();
        return service.serve();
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
        long lastOutage = serve();
        RoundResult result = first.apply(clock.instant());
        Round round = result.round();
        String sql = "INSERT INTO rounds (id, revision, is_over, deadline, save, last_outage) VALUES (?, ?, ?, ?, ?, ?)"
                + " ON CONFLICT (id) DO NOTHING";
        return database.transact(transaction -> {
            boolean isOver = round.phase().isOver();
            if (update(transaction, sql, round.id(), round.revision(), isOver, dueAt(round), round.save(), lastOutage)
                    == 0) {
                return Optional.empty();
            }
            doWork(result, alongside, transaction);
            return Optional.of(result);
        });
    }

    /**
     * Returns a round, postponed by any outage. A stalled round whose row is still locked is returned as it was stored.
     *
     * @throws SQLDataException if the round is damaged
     */
    public Optional<Round> load(String id) throws SQLException {
        Optional<Stored> stored = read(id);
        while (stored.isPresent() && !stored.get().isUpToDate() && !isStillStalled(stored.get())) {
            postpone(stored.get(), false);
            stored = read(id);
        }
        return stored.map(Stored::round);
    }

    private boolean isStillStalled(Stored stored) throws SQLException {
        return stored.stalledSince().isPresent()
                && database.unlocked(
                                "SELECT id FROM rounds WHERE id = ?",
                                stored.round().id())
                        .isEmpty();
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
        Instant now = clock.instant();
        try {
            return change(id, call, now, alongside, false);
        } catch (SQLException failure) {
            stalls.beginUnlessRefused(id, now.toEpochMilli(), failure);
            throw failure;
        }
    }

    private Optional<RoundResult> change(
            String id, BiFunction<Round, Instant, RoundResult> call, Instant now, Work alongside, boolean isTick)
            throws SQLException {
        for (Optional<Stored> found = read(id); found.isPresent(); found = read(id)) {
            Stored before = found.get();
            if (!before.isUpToDate()) {
                postpone(before, isTick);
                continue;
            }
            RoundResult result = call.apply(before.round(), now);
            if (!result.changed() || replace(before, List.of(result), alongside, isTick)) {
                return Optional.of(result);
            }
        }
        return Optional.empty();
    }

    private Optional<Stored> read(String id) throws SQLException {
        serve();
        String sql = "SELECT id, save, last_outage, (SELECT MAX(number) FROM service_outages) AS latest, began"
                + " FROM rounds LEFT JOIN stalls ON round_id = id WHERE id = ?";
        return database.query(sql, RoundStore::read, id).stream().findAny();
    }

    private static Stored read(ResultSet row) throws SQLException {
        long began = row.getLong("began");
        OptionalLong stalledSince = row.wasNull() ? OptionalLong.empty() : OptionalLong.of(began);
        try {
            Round round = Round.restore(row.getString("save"));
            return new Stored(round, row.getLong("last_outage"), row.getLong("latest"), stalledSince);
        } catch (IllegalArgumentException unreadable) {
            throw new SQLDataException(
                    "round " + row.getString("id") + " cannot be read: " + unreadable.getMessage(), unreadable);
        }
    }

    /** Gives a round the outages that it has not had, and ends its stall, unless someone else changes it first. */
    private void postpone(Stored before, boolean isTick) throws SQLException {
        List<Outage> outages = new ArrayList<>(service.outages(before.hadOutage(), before.lastOutage()));
        before.stalledSince().ifPresent(since -> outages.add(Outage.endingNow(since, clock)));
        outages.sort(Comparator.comparingLong(Outage::began));
        List<RoundResult> results = new ArrayList<>();
        Round round = before.round();
        for (Outage outage : outages) {
            RoundResult result = outage.applyTo(round);
            results.add(result);
            round = result.round();
        }
        if (replace(before, results, NOTHING, isTick)) {
            results.stream().filter(RoundResult::changed).forEach(forTheListener::add);
        }
    }

    /** Stores the round of the last result with the work for each change, unless its revision or its stall has changed. */
    private boolean replace(Stored before, List<RoundResult> results, Work alongside, boolean isTick)
            throws SQLException {
        Round round = results.get(results.size() - 1).round();
        String sql = "UPDATE rounds SET revision = ?, is_over = ?, deadline = ?, save = ?, last_outage = ?"
                + " WHERE id = ? AND revision = ?";
        Object[] values = {
            round.revision(),
            round.phase().isOver(),
            dueAt(round),
            round.save(),
            before.lastOutage(),
            round.id(),
            before.round().revision()
        };
        return database.transact(transaction -> {
            if (isTick || before.stalledSince().isPresent()) {
                database.waitOnlyBrieflyForLocks(transaction); // The loop and the pool are needed for the other rounds.
            }
            if (update(transaction, sql, values) == 0) {
                return false;
            }
            if (!stalls.end(round.id(), before.stalledSince(), transaction)) {
                transaction.rollback();
                return false;
            }
            for (RoundResult result : results) {
                if (result.changed()) {
                    doWork(result, alongside, transaction);
                }
            }
            return true;
        });
    }

    private void doWork(RoundResult change, Work alongside, Connection transaction) throws SQLException {
        alongside.on(change, transaction);
        work.on(change, transaction);
        // If the work has caught an SQLException, PostgreSQL would turn the commit into a rollback, and say nothing.
        Database.query(transaction, "SELECT 1", row -> 1);
    }

    private long dueAt(Round round) {
        return round.deadline()
                .orElseGet(() -> clock.instant().plus(KEEP_WHEN_OVER))
                .toEpochMilli();
    }
}
