package dev.bridgegame.examples.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Transactions on SQLite or PostgreSQL. It knows nothing of the game. */
public final class Database {
    /** Work that may be run again after a conflict, so it must change nothing but the database. */
    public interface Transaction<T> {
        T run(Connection connection) throws SQLException;
    }

    public interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    interface SchemaChange {
        void run() throws SQLException;
    }

    private static final int ATTEMPTS = 100;

    private final HikariDataSource pool;

    /** It is set when a connection breaks, and cleared by whoever has made up for that. */
    volatile boolean lostAConnection;

    public Database(HikariDataSource pool) {
        this.pool = pool;
    }

    public HikariDataSource pool() {
        return pool;
    }

    boolean isSqlite() {
        return String.valueOf(pool.getJdbcUrl()).startsWith("jdbc:sqlite:");
    }

    /** Returns a pool on which a call fails within five seconds if the database is away, and which recovers by itself. */
    public static HikariDataSource connect(String url) {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(url);
        config.setConnectionTimeout(2000);
        config.setValidationTimeout(500);
        if (url.startsWith("jdbc:sqlite:")) {
            // SQLite has one writer at a time, and a queue for one connection is fairer than its own waiting.
            config.setMaximumPoolSize(1);
            config.addDataSourceProperty("busy_timeout", "2500");
            config.addDataSourceProperty("journal_mode", "WAL");
            config.addDataSourceProperty("foreign_keys", "true");
            // Of two processes that switch a new file to WAL, one may be refused. The pool then tries again.
            config.setInitializationFailTimeout(3000);
        } else {
            config.addDataSourceProperty("socketTimeout", "2"); // In seconds. The driver would wait for ever.
            // A process that freezes in a transaction would otherwise keep its locks from all the others.
            // The server must give up before the driver, or each call that meets a lock leaves a connection waiting.
            config.setConnectionInitSql(
                    "SET idle_in_transaction_session_timeout = '5s'; SET statement_timeout = '1500ms'");
        }
        return new HikariDataSource(config);
    }

    /** Commits all of the work or none of it, whatever the pool's auto-commit and isolation are. */
    public <T> T transact(Transaction<T> work) throws SQLException {
        for (int attempt = 1; ; attempt++) {
            try (Connection connection = pool.getConnection()) {
                connection.setAutoCommit(false);
                try {
                    T result = work.run(connection);
                    connection.commit();
                    return result;
                } catch (SQLException | RuntimeException failure) {
                    rollBack(connection, failure);
                    throw failure;
                }
            } catch (SQLException failure) {
                // Class 40 is a transaction that the database rolled back in favour of another.
                if (attempt == ATTEMPTS
                        || !String.valueOf(failure.getSQLState()).startsWith("40")) {
                    throw failure;
                }
            }
        }
    }

    /**
     * On a full disk SQLite has rolled back by itself, and refuses to do so again. Its connection would then commit each
     * statement alone, so it must not be used again.
     */
    private void rollBack(Connection connection, Exception cause) {
        try {
            connection.rollback();
        } catch (SQLException refused) {
            cause.addSuppressed(refused);
            pool.evictConnection(connection);
            lostAConnection = true;
        }
    }

    /** Runs a {@code CREATE ... IF NOT EXISTS}, which several processes may do at once. */
    public void create(String statement) throws SQLException {
        retryAfterCollision(() -> transact(connection -> update(connection, statement)));
    }

    /** Two processes that make the same change at once can collide. The loser's second try then finds it made. */
    static void retryAfterCollision(SchemaChange change) throws SQLException {
        try {
            change.run();
        } catch (SQLException collision) {
            change.run();
        }
    }

    /** Reads in a transaction of its own. SQLite refuses a write, without waiting, to a transaction that has read. */
    public <T> List<T> query(String sql, RowReader<T> reader, Object... values) throws SQLException {
        return transact(connection -> query(connection, sql, reader, values));
    }

    /** The rest of this transaction fails if it has to wait a quarter of a second for a row. */
    void waitOnlyBrieflyForLocks(Connection transaction) throws SQLException {
        if (!isSqlite()) {
            update(transaction, "SET LOCAL lock_timeout = '250ms'");
        }
    }

    /** Returns the first column of the rows that nobody has locked. SQLite has no locks on rows. */
    List<String> unlocked(String sql, Object... values) throws SQLException {
        return query(isSqlite() ? sql : sql + " FOR UPDATE SKIP LOCKED", row -> row.getString(1), values);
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
}
