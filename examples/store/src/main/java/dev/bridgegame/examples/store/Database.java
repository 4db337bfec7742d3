package dev.bridgegame.examples.store;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.LoggerFactory;

/** Transactions on SQLite or PostgreSQL. It knows nothing of the game. */
public record Database(HikariDataSource pool) implements AutoCloseable {
    /** Work that may be run again after a conflict, so it must change nothing but the database. */
    public interface Transaction<T> {
        T run(Connection connection) throws SQLException;
    }

    public interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    boolean isSqlite() {
        return String.valueOf(pool.getJdbcUrl()).startsWith("jdbc:sqlite:");
    }

    /** Returns a pool on which a call fails within five seconds if the database is away, and which then recovers. */
    public static HikariDataSource connect(String url) {
        return Pools.open(url);
    }

    /** Commits all of the work or none of it, whatever the pool's auto-commit and isolation are. */
    public <T> T transact(Transaction<T> work) throws SQLException {
        for (int attempt = 1; ; attempt++) {
            // Hikari would let a busy thread take back the connection that it has just returned, ahead of all who wait.
            boolean othersWait = pool.isRunning() && pool.getHikariPoolMXBean().getThreadsAwaitingConnection() > 0;
            LockSupport.parkNanos(othersWait ? 1_000_000 : 0);
            try (Connection connection = pool.getConnection()) {
                return commit(work, connection);
            } catch (SQLException failure) {
                // Class 40 is a transaction that the database rolled back in favour of another.
                if (attempt == 100 || !String.valueOf(failure.getSQLState()).startsWith("40")) {
                    throw failure;
                }
            }
        }
    }

    private <T> T commit(Transaction<T> work, Connection connection) throws SQLException {
        connection.setAutoCommit(false);
        try {
            T result = work.run(connection);
            connection.commit();
            return result;
        } catch (SQLException | RuntimeException failure) {
            try {
                connection.rollback();
            } catch (SQLException refused) {
                // On a full disk SQLite has rolled back by itself, and would now commit each statement alone.
                pool.evictConnection(connection);
            }
            throw failure;
        }
    }

    /** Whether the data is at fault, and not the database: it is damaged, or a constraint or a trigger refuses it. */
    static boolean isRefusal(SQLException failure) {
        return failure instanceof SQLDataException
                || String.valueOf(failure.getSQLState()).matches("(22|23|P0)...")
                || failure.getErrorCode() == 19; // SQLITE_CONSTRAINT
    }

    /** Runs a {@code CREATE ... IF NOT EXISTS}, which several processes may do at once. */
    public void create(String statement) throws SQLException {
        try {
            transact(connection -> update(connection, statement));
        } catch (SQLException collision) { // The loser's second try finds it made.
            transact(connection -> update(connection, statement));
        }
    }

    /** It takes another connection, and SQLite has only one. Inside a transaction, call {@link #query} instead. */
    public <T> List<T> queryInNewTransaction(String sql, RowReader<T> reader, Object... values) throws SQLException {
        return transact(connection -> query(connection, sql, reader, values));
    }

    public static <T> List<T> query(Connection connection, String sql, RowReader<T> reader, Object... values)
            throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql);
                ResultSet rows = bind(statement, values).executeQuery()) {
            List<T> found = new ArrayList<>();
            while (rows.next()) {
                found.add(reader.read(rows));
            }
            return found;
        }
    }

    /** Returns the number of rows that were changed. */
    public static int update(Connection connection, String sql, Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            return bind(statement, values).executeUpdate();
        }
    }

    private static PreparedStatement bind(PreparedStatement statement, Object... values) throws SQLException {
        for (int index = 0; index < values.length; index++) {
            statement.setObject(index + 1, values[index]);
        }
        return statement;
    }

    /** At a normal stop, such as Ctrl-C, stops the host and then closes this database. */
    public void closeAtExit(Runnable stopTheHost) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            try (this) {
                stopTheHost.run();
            } catch (SQLException failure) {
                LoggerFactory.getLogger(Database.class).error("Cannot close the database", failure);
            }
        }));
    }

    /** Closes the pool. SQLite then moves all that is in its {@code -wal} file into the database's own. */
    @Override
    public synchronized void close() throws SQLException {
        try (pool) {
            if (isSqlite() && !pool.isClosed()) {
                // The pool would not close a connection that is in use, so this waits for the only one, and keeps it.
                try (Connection last = pool.getConnection().unwrap(Connection.class)) {
                    last.setAutoCommit(true);
                    query(last, "PRAGMA wal_checkpoint(TRUNCATE)", row -> 1);
                    pool.close();
                }
            }
        }
    }
}
