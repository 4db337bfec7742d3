package dev.bridgegame.examples.store;

import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/**
 * The play time, by which the rounds run. It is one number in the database, which advances only while a round is open and
 * a process serves. So an outage moves no deadline. It is not the date: to show a deadline, use {@link #timeLeft}.
 *
 * <p>Each process adds the time that passes, and shares the sum with the others in a <i>beat</i>. All numbers here are
 * milliseconds.
 */
public final class PlayClock implements InstantSource {
    private record Stored(long time, boolean hasOpenRounds) {}

    static final String TABLE = "CREATE TABLE IF NOT EXISTS play_time (id INT PRIMARY KEY, millis BIGINT NOT NULL)";

    private static final long BEAT_EVERY = 500;
    private static final long MOST_BETWEEN_BEATS = 2000;
    private static final long LONGEST_PAUSE = 5000;

    private final Database database;
    private final LongSupplier nanoTime;

    /** The play time at the last beat. */
    private long time;

    private boolean isIdle;

    /** A start, a freeze or a lost database has stopped the clock until the next beat. */
    private boolean isCutOff = true;

    // These three are uptimes: of the last beat, of the last attempt at one, and of the end of the time to return.
    private long beatAt;
    private long awakeAt;
    private long waitsUntil;

    PlayClock(Database database, LongSupplier nanoTime) throws SQLException {
        this.database = database;
        this.nanoTime = nanoTime;
        database.create(TABLE);
        database.create("INSERT INTO play_time VALUES (1, 0) ON CONFLICT DO NOTHING");
    }

    @Override
    public synchronized Instant instant() {
        long since = Math.min(uptime(), beatAt + MOST_BETWEEN_BEATS) - Math.max(beatAt, waitsUntil);
        return Instant.ofEpochMilli(isCutOff || isIdle ? time : time + Math.max(0, since));
    }

    /** Returns the real time until a deadline, including any time for which the clock still waits. */
    public synchronized Duration timeLeft(Instant deadline) {
        return Duration.between(instant(), deadline).plusMillis(waitLeft());
    }

    /** Returns the play time at which players who are back now have had their time to return. */
    public synchronized Instant afterTimeToReturn() {
        return instant().plus(RoundStore.TIME_TO_RETURN).minusMillis(waitLeft());
    }

    private long waitLeft() {
        return Math.max(0, waitsUntil - uptime());
    }

    /** Returns the time for a call on a round. A process that has slept beats first, or it would act in the others' past. */
    Instant now() throws SQLException {
        if (isStale()) {
            beat();
        }
        return instant();
    }

    private synchronized boolean isStale() {
        return isCutOff || uptime() - beatAt > MOST_BETWEEN_BEATS;
    }

    /** The clock runs from the opening of a round, and not only from the next beat. */
    synchronized void wake() {
        if (isIdle) {
            isIdle = false;
            waitsUntil = uptime();
        }
    }

    /** The beats have a thread of their own, so that the host's code cannot hold them up. */
    void keepBeating(BooleanSupplier isServing) {
        Thread thread = new Thread(() -> beatWhile(isServing), "play-clock");
        thread.setDaemon(true);
        thread.start();
    }

    private void beatWhile(BooleanSupplier isServing) {
        while (isServing.getAsBoolean()) {
            try {
                Thread.sleep(BEAT_EVERY);
                if (isServing.getAsBoolean()) {
                    beat();
                }
            } catch (SQLException | RuntimeException failure) {
                // The loop that ticks meets the same failure, and logs it.
            } catch (InterruptedException stopped) {
                return;
            }
        }
    }

    void beat() throws SQLException {
        long own = timeToShare();
        try {
            goOnFrom(share(own), own);
        } catch (SQLException failure) {
            noteFailure(failure);
            throw failure;
        }
    }

    void noteFailure(SQLException failure) {
        noteAttempt(!Database.isOnlyBusy(failure));
    }

    private synchronized long timeToShare() {
        noteAttempt(false);
        return isCutOff ? 0 : millis();
    }

    /** It opens no transaction, so a process that freezes here holds no lock. */
    private Stored share(long own) throws SQLException {
        String read = "SELECT millis, EXISTS (SELECT 1 FROM rounds WHERE is_over = FALSE) FROM play_time";
        String raise = "UPDATE play_time SET millis = CASE WHEN millis < ? THEN ? ELSE millis END RETURNING millis";
        return database.withAutoCommit(connection -> {
            Stored stored = Database.query(connection, read, row -> new Stored(row.getLong(1), row.getBoolean(2)))
                    .get(0);
            return stored.hasOpenRounds()
                    ? Database.query(connection, raise, row -> new Stored(row.getLong(1), true), own, own)
                            .get(0)
                    : stored;
        });
    }

    private synchronized void goOnFrom(Stored stored, long shared) {
        noteAttempt(false);
        long own = isCutOff ? stored.time() : millis();
        boolean anotherServes = stored.time() > Math.max(own, shared);
        time = Math.max(own, stored.time());
        beatAt = awakeAt;
        isIdle = !stored.hasOpenRounds();
        if (isIdle || anotherServes) {
            waitsUntil = beatAt;
        } else if (isCutOff) {
            waitsUntil = beatAt + RoundStore.TIME_TO_RETURN.toMillis();
        }
        isCutOff = false;
    }

    private synchronized void noteAttempt(boolean isDatabaseLost) {
        long uptime = uptime();
        isCutOff |= isDatabaseLost || uptime - awakeAt > LONGEST_PAUSE;
        awakeAt = uptime;
    }

    /** The machine's monotonic time, which no change of its date moves. */
    long uptime() {
        return TimeUnit.NANOSECONDS.toMillis(nanoTime.getAsLong());
    }
}
