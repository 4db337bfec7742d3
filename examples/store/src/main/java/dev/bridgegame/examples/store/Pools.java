package dev.bridgegame.examples.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool.PoolInitializationException;
import java.sql.SQLException;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Turns a URL into a pool. A URL may hold a password anywhere, so no word of a driver's about it is passed on. */
final class Pools {
    private static final String FORMS =
            "The URL must be jdbc:sqlite:FILE or jdbc:postgresql://HOST/DATABASE?user=NAME&password=PASSWORD.";

    /** The driver would log a URL that it cannot parse. The field keeps the logger, and so its level, alive. */
    private static final Logger DRIVERS_LOG = Logger.getLogger("org.postgresql");

    private Pools() {}

    static HikariDataSource open(String url) {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(url);
        config.setConnectionTimeout(2000);
        config.setValidationTimeout(500);
        if (url.matches("jdbc:sqlite:.+")) {
            // SQLite has one writer at a time, and a queue for one connection is fairer than its own waiting.
            config.setMaximumPoolSize(1);
            config.addDataSourceProperty("busy_timeout", "2500");
            config.addDataSourceProperty("journal_mode", "WAL");
            config.addDataSourceProperty("foreign_keys", "true");
            // Of two processes that switch a new file to WAL, one may be refused. The pool then tries again.
            config.setInitializationFailTimeout(3000);
        } else if (url.startsWith("jdbc:postgresql:")) {
            DRIVERS_LOG.setLevel(Level.OFF);
            config.addDataSourceProperty("socketTimeout", "2"); // In seconds. The driver would wait for ever.
            // A process that freezes in a transaction would otherwise keep its locks from all the others.
            // The server must give up before the driver, or each call that meets a lock leaves a connection waiting.
            config.setConnectionInitSql(
                    "SET idle_in_transaction_session_timeout = '1min'; SET statement_timeout = '1500ms'");
        } else {
            throw new IllegalArgumentException("That is not a database's URL. " + FORMS);
        }
        try {
            return new HikariDataSource(config);
        } catch (RuntimeException failure) {
            throw new IllegalArgumentException(causeOf(url, failure) + " " + FORMS);
        }
    }

    private static String causeOf(String url, RuntimeException failure) {
        if (url.startsWith("jdbc:sqlite:")) {
            return "The SQLite file cannot be opened: its folder is missing or read-only, or it is locked or no database.";
        }
        String state = failure.getCause() instanceof SQLException cause ? String.valueOf(cause.getSQLState()) : "";
        if (!(failure instanceof PoolInitializationException)) {
            return "PostgreSQL's driver is missing, or cannot read the URL. A password needs %26 for & and %25 for %.";
        }
        return switch (state) {
            case "08001" -> "No PostgreSQL server answers at that host and port.";
            case "08004", "28000", "28P01" -> "PostgreSQL does not accept that user and password.";
            case "3D000" -> "PostgreSQL has no database of that name.";
            default -> "PostgreSQL refuses the connection, with the SQL state " + state + ".";
        };
    }
}
