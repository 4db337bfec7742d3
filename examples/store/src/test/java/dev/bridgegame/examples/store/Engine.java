package dev.bridgegame.examples.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** The real databases. PostgreSQL is a cluster of the tests' own, in a temporary folder and on loopback. */
enum Engine {
    SQLITE,
    POSTGRESQL;

    private static String server;

    /** Returns the address of a new, empty database. */
    String newDatabase(Path folder) throws IOException, InterruptedException, SQLException {
        String name = "test" + UUID.randomUUID().toString().replace("-", "");
        if (this == SQLITE) {
            return "jdbc:sqlite:" + folder.resolve(name + ".db");
        }
        try (Connection connection = DriverManager.getConnection(server() + "postgres?user=test")) {
            Database.update(connection, "CREATE DATABASE " + name);
        }
        return server() + name + "?user=test";
    }

    private static synchronized String server() throws IOException, InterruptedException {
        if (server == null) {
            int port;
            try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
                port = free.getLocalPort();
            }
            Path bin = programs();
            String data = run("mktemp", "-d").strip();
            run(bin + "/initdb", "-D", data, "-U", "test", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
            run(bin + "/pg_ctl", "-D", data, "-l", data + "/log", "-o", "-h 127.0.0.1 -k '' -p " + port, "start");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                try {
                    run(bin + "/pg_ctl", "-D", data, "-m", "immediate", "stop");
                    run("rm", "-r", data);
                } catch (IOException | InterruptedException failure) {
                    throw new IllegalStateException(failure);
                }
            }));
            server = "jdbc:postgresql://127.0.0.1:" + port + "/";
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
