package dev.bridgegame.examples.store;

import static dev.bridgegame.examples.store.Database.update;

import java.sql.SQLException;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A stall is the outage of one round. It begins with a call that the database could not take, as when the round's row is
 * locked, and ends when the round can be written again.
 */
final class Stalls {
    private static final String STATEMENT_TIMEOUT = "57014";

    private final Map<String, Long> notYetStored = new ConcurrentHashMap<>();
    private final Database database;

    Stalls(Database database) {
        this.database = database;
    }

    void begin(String roundId, long at, SQLException cause) {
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
