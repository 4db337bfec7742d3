package dev.bridgegame.examples.store;

import static java.lang.System.Logger.Level.ERROR;
import static java.util.concurrent.locks.LockSupport.parkNanos;
import static java.util.concurrent.locks.LockSupport.unpark;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import javax.sql.DataSource;

/**
 * The play time, which rounds get as their {@code now}. It is one row in the database, and advances only while a process
 * serves. After any trouble it is set back to ten seconds before the highest time that it has reached.
 */
public final class PlayClock {
    /** The play time that this process saw last, and its own uptime at that moment. All numbers are milliseconds. */
    private record Seen(long millis, long uptime) {
        long unspent(long now) {
            return Math.min(now - uptime, 2000); // A pause costs no more than this.
        }
    }

    static final long SET_BACK = 10_000;

    private final AtomicBoolean hadTrouble = new AtomicBoolean(true); // A start counts as trouble.
    private final DataSource database;
    private final String openRounds;
    private final LongSupplier uptime;
    private volatile Runnable beatSoon = () -> {};
    private volatile Seen seen;
    private long lastBeat;

    /** Creates the table. Call {@link #keepBeating} next. */
    public PlayClock(DataSource database) throws SQLException {
        this(database, "SELECT 1", System::nanoTime);
    }

    /** The same, for a clock that stands still and writes nothing while the given query finds no open round. */
    public PlayClock(DataSource database, String openRounds, LongSupplier nanoTime) throws SQLException {
        this.database = database;
        this.openRounds = openRounds;
        this.uptime = () -> Duration.ofNanos(nanoTime.getAsLong()).toMillis();
        try {
            createTheRow();
        } catch (SQLException collision) { // Another process is doing the same.
            createTheRow();
        }
        this.seen = new Seen(now().toEpochMilli(), uptime.getAsLong());
    }

    /** It begins ten seconds in, since a round refuses a time before 1970. */
    private void createTheRow() throws SQLException {
        update("CREATE TABLE IF NOT EXISTS play_time (id INT PRIMARY KEY, millis BIGINT, highest BIGINT)");
        update("INSERT INTO play_time SELECT 1, 10000, 10000 WHERE NOT EXISTS (SELECT 1 FROM play_time)");
    }

    /** Reads the time for a call on a round. It takes a connection, so call it before your transaction begins. */
    public Instant now() throws SQLException {
        try (Connection connection = database.getConnection();
                Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("SELECT millis FROM play_time")) {
            row.next();
            return Instant.ofEpochMilli(row.getLong(1));
        }
    }

    /** Returns the time until a deadline, for display. It goes by the last beat, and needs no query. */
    public Duration timeLeft(Instant deadline) {
        Seen last = seen;
        return Duration.ofMillis(deadline.toEpochMilli() - last.millis() - last.unspent(uptime.getAsLong()));
    }

    /** Call it when the database could not take a player's press. */
    public void noteTrouble() {
        hadTrouble.set(true);
        beatSoon.run();
    }

    /** Beats four times a second while the host serves, on a thread that the host's code cannot hold up. */
    public void keepBeating(BooleanSupplier isServing) {
        Thread thread = new Thread(() -> {
            for (parkNanos(250_000_000); isServing.getAsBoolean(); parkNanos(250_000_000)) {
                beat();
            }
        });
        thread.setDaemon(true);
        beatSoon = () -> unpark(thread);
        thread.start();
    }

    /** Time is added only to the value that this process saw last, so no two processes count the same moment. */
    synchronized void beat() {
        long now = uptime.getAsLong();
        boolean setsBack = hadTrouble.getAndSet(false) || now - lastBeat > 5000;
        long next = seen.millis() + seen.unspent(now);
        String change = setsBack
                ? "millis = highest - " + SET_BACK + " WHERE TRUE"
                : "millis = " + next + ", highest = CASE WHEN highest < " + next + " THEN " + next
                        + " ELSE highest END WHERE millis = " + seen.millis();
        lastBeat = now;
        try {
            boolean isWritten = update("UPDATE play_time SET " + change + " AND EXISTS (" + openRounds + ")") > 0;
            seen = isWritten && !setsBack ? new Seen(next, now) : new Seen(now().toEpochMilli(), uptime.getAsLong());
        } catch (SQLException | RuntimeException failure) {
            if (setsBack) {
                hadTrouble.set(true);
            } else if (!(failure instanceof SQLException cause && "40001".equals(cause.getSQLState()))) {
                hadTrouble.set(true); // Under strict isolation, 40001 only says that another transaction came first.
                System.getLogger("play-clock").log(ERROR, "The database fails, so the rounds wait", failure);
            }
        }
    }

    /** It opens no transaction, so a process that freezes here holds no lock. */
    private int update(String sql) throws SQLException {
        try (Connection connection = database.getConnection();
                Statement statement = connection.createStatement()) {
            connection.setAutoCommit(true);
            return statement.executeUpdate(sql);
        }
    }
}
