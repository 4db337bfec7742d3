package dev.bridgegame.examples.discord;

import dev.bridgegame.bridge.BridgeNumberGenerator;
import dev.bridgegame.examples.store.Database;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.Callable;
import net.dv8tion.jda.api.JDABuilder;
import net.dv8tion.jda.api.requests.CloseCode;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Reads the options and the token, and starts the bot. */
@Command(name = "examples/run discord", showDefaultValues = true, footer = "The bot's token goes in DISCORD_TOKEN.")
public final class Main implements Callable<Integer> {
    @Option(names = "--database", paramLabel = "JDBC_URL", description = "SQLite or PostgreSQL.")
    String database = "jdbc:sqlite:bridge-discord.db";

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
    public Integer call() throws SQLException, InterruptedException {
        String token = System.getenv().getOrDefault("DISCORD_TOKEN", "").strip();
        if (token.isEmpty()) {
            System.err.println(
                    "[ERROR] Put your bot's token in DISCORD_TOKEN. examples/discord/README.md says how to get one.");
            return 2;
        }
        // Commands and buttons need no intent.
        return run(JDABuilder.createLight(token, List.of()));
    }

    int run(JDABuilder login) throws SQLException, InterruptedException {
        try (Database opened = new Database(Database.connect(database));
                Bot bot = new Bot(
                        login, opened, InstantSource.system(), System::nanoTime, BridgeNumberGenerator.secure())) {
            opened.closeAtExit(bot::close);
            System.out.println("The bot is online. If it is not in your server yet, invite it: " + bot.invitation());
            CloseCode cause = bot.awaitEnd().getCloseCode();
            if (cause == CloseCode.GRACEFUL_CLOSE) {
                return 0;
            }
            System.err.println("[ERROR] Discord has closed the connection for good: " + cause);
            return 1;
        }
    }
}
