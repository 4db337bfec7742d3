package dev.bridgegame.examples.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/**
 * The real databases. PostgreSQL is a cluster of the tests' own, in a temporary folder and on loopback. Only its user
 * {@code guarded} needs a password.
 */
public enum Engine {
    SQLITE,
    POSTGRESQL;

    /** A failure that lasts until it is ended. */
    public interface Trouble {
        void end() throws IOException, InterruptedException, SQLException;
    }

    private static String server;
    private static String data;
    private static int port;

    /** Returns the address of a new, empty database, which in PostgreSQL is a schema. */
    public String newDatabase(Path folder) throws IOException, InterruptedException, SQLException {
        String name = "test" + UUID.randomUUID().toString().replace("-", "");
        if (this == SQLITE) {
            return "jdbc:sqlite:" + folder.resolve(name + ".db");
        }
        try (Connection connection = DriverManager.getConnection(server())) {
            Database.update(connection, "CREATE SCHEMA " + name);
        }
        return server() + "&currentSchema=" + name;
    }

    /** Takes a database away. PostgreSQL is stopped, and SQLite's file is locked by someone who does not let go. */
    public Trouble takeAway(String url) throws IOException, InterruptedException, SQLException {
        if (this == POSTGRESQL) {
            stop();
            return Engine::start;
        }
        Connection stranger = DriverManager.getConnection(url + "?busy_timeout=20000");
        Database.update(stranger, "BEGIN EXCLUSIVE");
        return stranger::close;
    }

    /** Makes a call until the database is back. */
    static <T> T patiently(Callable<T> call) {
        return await().pollDelay(Duration.ZERO)
                .atMost(Duration.ofSeconds(30))
                .ignoreExceptions()
                .until(call, result -> true);
    }

    /** Makes PostgreSQL stop answering, with its connections left open. */
    public static Trouble freezePostgresql() throws IOException, InterruptedException {
        String parent = Files.readAllLines(Path.of(data, "postmaster.pid")).get(0);
        run("kill", "-STOP", parent);
        run("pkill", "-STOP", "-P", parent);
        return () -> {
            run("pkill", "-CONT", "-P", parent);
            run("kill", "-CONT", parent);
        };
    }

    /**
     * Makes a write that fails as on a full disk. SQLite really meets its limit of pages, and rolls back by itself.
     * PostgreSQL has no such limit, and is made to raise the error.
     */
    public static void fillDisk(Connection transaction) throws SQLException {
        try (Statement statement = transaction.createStatement()) {
            if (transaction.getMetaData().getURL().startsWith("jdbc:sqlite:")) {
                statement.execute("CREATE TABLE ballast (bytes BLOB)");
                statement.execute("PRAGMA max_page_count = 1");
                statement.execute("INSERT INTO ballast VALUES (zeroblob(10000000))");
            } else {
                statement.execute("DO $$ BEGIN RAISE disk_full USING MESSAGE = 'the disk is full'; END $$");
            }
        }
    }

    private static void start() throws IOException, InterruptedException {
        // No test cuts the power, and to sync every file would take a restart half a minute.
        String options = "-c fsync=off -h 127.0.0.1 -k '' -p " + port;
        run(programs() + "/pg_ctl", "-D", data, "-l", data + "/log", "-o", options, "start");
    }

    private static void stop() throws IOException, InterruptedException {
        run(programs() + "/pg_ctl", "-D", data, "-m", "immediate", "stop");
    }

    private static synchronized String server() throws IOException, InterruptedException {
        if (server == null) {
            try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
                port = free.getLocalPort();
            }
            Path bin = programs();
            data = run("mktemp", "-d").strip();
            run(bin + "/initdb", "-D", data, "-U", "test", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
            run("sed", "-i", "1i host all guarded 127.0.0.1/32 scram-sha-256", data + "/pg_hba.conf");
            start();
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                try {
                    stop();
                    run("rm", "-r", data);
                } catch (IOException | InterruptedException failure) {
                    throw new IllegalStateException(failure);
                }
            }));
            server = "jdbc:postgresql://127.0.0.1:" + port + "/postgres?user=test";
        }
        return server;
    }

    /** Debian keeps the server's programs off the PATH. */
    private static Path programs() {
        File[] versions = new File("/usr/lib/postgresql").listFiles();
        Stream<Path> debian = Stream.ofNullable(versions)
                .flatMap(Stream::of)
                .map(version -> version.toPath().resolve("bin"));
        return Stream.concat(
                        debian,
                        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                                .map(Path::of))
                .filter(folder -> Files.isExecutable(folder.resolve("initdb")))
                .findFirst()
                .orElseThrow(() -> new AssertionError("These tests need PostgreSQL's initdb on the PATH."));
    }

    /** PostgreSQL refuses to run as root. */
    private static String run(String... command) throws IOException, InterruptedException {
        List<String> line = new ArrayList<>(List.of(command));
        if (System.getProperty("user.name").equals("root")) {
            line.addAll(0, List.of("runuser", "-u", "nobody", "--"));
        }
        Process process = new ProcessBuilder(line)
                .directory(new File("/"))
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(line + " failed: " + output);
        }
        return output;
    }
}
