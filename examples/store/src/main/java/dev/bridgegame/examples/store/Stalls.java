package dev.bridgegame.examples.store;

import static dev.bridgegame.examples.store.Database.update;

import java.sql.Connection;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A stall is the outage of one round. It begins with a call that the database could not take, as when the round's row is
 * locked, and ends when the round can be written again.
 */
final class Stalls {
    private static final String STATEMENT_TIMEOUT = "57014";
    private static final String BAD_VALUE_OR_CONSTRAINT_OR_TRIGGER = "(22|23|P0).*";
    private static final int SQLITE_CONSTRAINT = 19;

    private final Map<String, Long> notYetStored = new ConcurrentHashMap<>();
    private final Database database;

    Stalls(Database database) {
        this.database = database;
    }

    /** A change that the database refuses is no outage, or a player with no coins could hold a lobby open for ever. */
    void beginUnlessRefused(String roundId, long at, SQLException cause) {
        if (cause instanceof SQLDataException
                || String.valueOf(cause.getSQLState()).matches(BAD_VALUE_OR_CONSTRAINT_OR_TRIGGER)
                || cause.getErrorCode() == SQLITE_CONSTRAINT) {
            return;
        }
        notYetStored.merge(roundId, at, Math::min);
        // Other processes must know before the lock is released. A database that is down would only delay the caller.
        if (STATEMENT_TIMEOUT.equals(cause.getSQLState())) {
            try {
                store();
            } catch (SQLException failure) {
                cause.addSuppressed(failure);
            }
        }
    }

    /** Ends a round's stall. Returns false if that is not the expected one, as when one began while the caller waited. */
    boolean end(String roundId, OptionalLong expected, Connection transaction) throws SQLException {
        String sql = "DELETE FROM stalls WHERE round_id = ? RETURNING began";
        return !notYetStored.containsKey(roundId)
                && Database.query(transaction, sql, row -> row.getLong(1), roundId)
                        .equals(expected.stream().boxed().toList());
    }

    /** When this returns, every stall that this process has met is in the database. */
    void store() throws SQLException {
        String sql = "INSERT INTO stalls SELECT id, ? FROM rounds WHERE id = ? AND is_over = FALSE"
                + " ON CONFLICT (round_id) DO UPDATE SET began = excluded.began WHERE excluded.began < stalls.began";
        if (notYetStored.isEmpty()) {
            return;
        }
        Map<String, Long> stalls = new TreeMap<>(notYetStored); // In order, so that two threads cannot deadlock.
        database.transact(transaction -> {
            for (Map.Entry<String, Long> stall : stalls.entrySet()) {
                update(transaction, sql, stall.getValue(), stall.getKey());
            }
            return stalls.size();
        });
        stalls.forEach(notYetStored::remove);
    }
}
