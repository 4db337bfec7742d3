package dev.bridgegame.examples.web;

import dev.bridgegame.bridge.BridgeNumberGenerator;
import dev.bridgegame.examples.store.Database;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Reads the options, and starts the server. */
@Command(name = "examples/run web", showDefaultValues = true)
public final class Main implements Callable<Integer> {
    @Option(names = "--port", paramLabel = "N", description = "The port to listen on, or 0 for any free one.")
    int port = 7070;

    @Option(names = "--host", paramLabel = "ADDRESS", description = "Use 0.0.0.0 to let other machines in.")
    String host = "127.0.0.1";

    @Option(names = "--database", paramLabel = "JDBC_URL", description = "SQLite or PostgreSQL.")
    String database = "jdbc:sqlite:bridge-web.db";

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Print this, and exit.")
    boolean help;

    public static void main(String[] args) {
        int status = new CommandLine(new Main())
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    System.err.println("[ERROR] Cannot start: " + failure.getMessage());
                    return 1;
                })
                .setParameterExceptionHandler((mistake, given) -> {
                    // A URL in the wrong place is quoted in the message, and may have a password in it.
                    System.err.println(String.valueOf(mistake.getMessage()).replaceAll("'[^']*[:=][^']*'", "'...'"));
                    mistake.getCommandLine().usage(System.err);
                    return 2;
                })
                .execute(args);
        if (status != 0) {
            System.exit(status);
        }
    }

    @Override
    public Integer call() throws SQLException {
        Database opened = new Database(Database.connect(database));
        Games games = new Games(opened, InstantSource.system(), System::nanoTime, BridgeNumberGenerator.secure());
        Server server = new Server(games, host, port);
        opened.closeAtExit(server::close);
        System.out.println(
                "Play at http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + server.port() + "/");
        return 0;
    }
}
