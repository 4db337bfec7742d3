package dev.bridgegame.examples.store;

import static dev.bridgegame.examples.store.Database.query;
import static dev.bridgegame.examples.store.Database.update;

import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundResult;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * A stall is the outage of one round. It begins with a call that the database could not take, and ends when it could.
 *
 * <p>The process that met the failure keeps it, and copies it to a table for the others. Whoever next changes the round
 * postpones it first. A stall that goes on is copied again with a later end, which is safe since postpone is idempotent.
 */
final class Stalls {
    /** Both are play times, and the end includes the time to return. */
    record Stall(long began, long ended) {
        RoundResult applyTo(Round round) {
            return round.postpone(Instant.ofEpochMilli(began), Instant.ofEpochMilli(ended));
        }
    }

    /** Makes the call that failed once more, and stores nothing of it. */
    interface Trial {
        void run() throws SQLException;
    }

    /** Only a timeout, which a lock may have caused, has a trial. Any other failure is over as soon as the database answers. */
    private record Failure(long at, Optional<Trial> trial) {
        Failure and(Failure next) {
            return new Failure(Math.min(at, next.at), next.trial.or(() -> trial));
        }

        boolean goesOn() {
            try {
                if (trial.isPresent()) {
                    trial.get().run();
                }
                return false;
            } catch (SQLException | RuntimeException failure) {
                return failure instanceof SQLException cause && Database.isLocked(cause);
            }
        }
    }

    /** It has no foreign key, since checking one would wait for the lock on the round's row. */
    static final String TABLE =
            "CREATE TABLE IF NOT EXISTS stalls (round_id TEXT PRIMARY KEY, began BIGINT NOT NULL, ended BIGINT NOT NULL)";

    private final Map<String, Failure> failures = new ConcurrentHashMap<>();
    private final Database database;
    private final PlayClock clock;

    Stalls(Database database, PlayClock clock) throws SQLException {
        this.database = database;
        this.clock = clock;
        database.create(TABLE);
    }

    /** A change that the database refuses is no outage, or a player with no coins could hold a lobby open for ever. */
    void begin(String id, Instant at, SQLException cause, Trial trial) {
        if (Database.isRefusal(cause)) {
            return;
        }
        Optional<Trial> ofATimeout = Database.isTimeout(cause) ? Optional.of(trial) : Optional.empty();
        Failure failure = failures.merge(id, new Failure(at.toEpochMilli(), ofATimeout), Failure::and);
        // Other processes must know before the lock is released. A database that is down would only delay the caller.
        if (ofATimeout.isPresent()) {
            try {
                store(id, failure);
            } catch (SQLException alsoFailed) {
                cause.addSuppressed(alsoFailed);
            }
        }
    }

    /** Extends each stall of this process up to now, and forgets those that are over. */
    void renew() throws SQLException {
        for (Map.Entry<String, Failure> entry : Map.copyOf(failures).entrySet()) {
            boolean goesOn = entry.getValue().goesOn();
            store(entry.getKey(), entry.getValue());
            if (!goesOn) {
                failures.remove(entry.getKey(), entry.getValue());
            }
        }
    }

    private void store(String id, Failure failure) throws SQLException {
        String sql = """
                INSERT INTO stalls SELECT id, ?, ? FROM rounds WHERE id = ? AND is_over = FALSE
                ON CONFLICT (round_id) DO UPDATE SET ended = excluded.ended,
                    began = CASE WHEN stalls.began < excluded.began THEN stalls.began ELSE excluded.began END""";
        Stall stall = untilNow(failure);
        database.transact(transaction -> update(transaction, sql, stall.began(), stall.ended(), id));
    }

    /** After a lost database, the clock goes on from a time that may be a little before the failure. */
    private Stall untilNow(Failure failure) {
        return new Stall(
                Math.min(failure.at(), clock.millis()),
                clock.afterTimeToReturn().toEpochMilli());
    }

    Optional<Stall> find(String id, Connection transaction) throws SQLException {
        return withOwn(id, "SELECT began, ended FROM stalls WHERE round_id = ?", transaction);
    }

    /** Returns false if the stall is not the one that was found, as when one began while the caller waited for a lock. */
    boolean remove(String id, Optional<Stall> found, Connection transaction) throws SQLException {
        return withOwn(id, "DELETE FROM stalls WHERE round_id = ? RETURNING began, ended", transaction)
                .map(Stall::began)
                .equals(found.map(Stall::began));
    }

    private Optional<Stall> withOwn(String id, String sql, Connection transaction) throws SQLException {
        List<Stall> stored = query(transaction, sql, row -> new Stall(row.getLong(1), row.getLong(2)), id);
        return Stream.concat(
                        stored.stream(), Stream.ofNullable(failures.get(id)).map(this::untilNow))
                .reduce((one, other) ->
                        new Stall(Math.min(one.began(), other.began()), Math.max(one.ended(), other.ended())));
    }
}
