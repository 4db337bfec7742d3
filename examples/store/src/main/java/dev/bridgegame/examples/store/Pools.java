package dev.bridgegame.examples.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool.PoolInitializationException;
import java.sql.SQLException;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a URL into a pool. A URL may hold a password anywhere, so no message repeats any part of it. */
final class Pools {
    private static final String FORMS = " The URL must be jdbc:sqlite:FILE, postgres://NAME:PASSWORD@HOST/DATABASE or"
            + " jdbc:postgresql://HOST/DATABASE?user=NAME&password=PASSWORD. In a password, write %25 for % and %2F for /,"
            + " and in the last form also %26 for & and %2B for +.";
    private static final Pattern PROVIDERS_URL =
            Pattern.compile("postgres(?:ql)?://(?:([^:@/]*):?([^/]*)@)?([^?]*)\\??(.*)");

    /** The driver would log a URL that it cannot parse. The field keeps the logger, and so its level, alive. */
    private static final Logger DRIVERS_LOG = Logger.getLogger("org.postgresql");

    private Pools() {}

    static HikariDataSource open(String url) {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(forJdbc(url));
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
        } else if (config.getJdbcUrl().startsWith("jdbc:postgresql:")) {
            DRIVERS_LOG.setLevel(Level.OFF);
            config.addDataSourceProperty("socketTimeout", "2"); // In seconds. The driver would wait for ever.
            // A process that freezes in a transaction would otherwise keep its locks from all the others.
            // The server must give up before the driver, or each call that meets a lock leaves a connection waiting.
            config.setConnectionInitSql(
                    "SET idle_in_transaction_session_timeout = '1min'; SET statement_timeout = '1500ms'");
        } else {
            throw new IllegalArgumentException("That is not a database's URL." + FORMS);
        }
        try {
            return new HikariDataSource(config);
        } catch (RuntimeException failure) {
            throw new IllegalArgumentException(causeOf(failure, url) + FORMS);
        }
    }

    private static String forJdbc(String url) {
        Matcher parts = PROVIDERS_URL.matcher(url);
        if (!parts.matches()) {
            return url;
        }
        String login = parts.group(1) == null
                ? ""
                : "user=" + parts.group(1) + "&password=" + parts.group(2).replace("&", "%26") + "&";
        return "jdbc:postgresql://" + parts.group(3) + "?" + (login + parts.group(4)).replace("+", "%2B");
    }

    private static String causeOf(RuntimeException failure, String url) {
        if (!(failure instanceof PoolInitializationException && failure.getCause() instanceof SQLException cause)) {
            return "The JDBC driver is missing, or cannot read the URL.";
        }
        if (url.startsWith("jdbc:sqlite:")) {
            return "The SQLite file cannot be opened. Check its folder, and that it is a database that you may write.";
        }
        return switch (String.valueOf(cause.getSQLState())) {
            case "08001" -> "PostgreSQL cannot be reached with that host, port and options.";
            case "08004" -> String.valueOf(cause.getMessage()); // The driver's own sentence, such as on TLS.
            case "28P01" -> "PostgreSQL does not accept that user and password.";
            case "3D000" -> "PostgreSQL has no database of that name.";
            default -> "The connection to PostgreSQL fails with the SQL state " + cause.getSQLState() + ".";
        };
    }
}
