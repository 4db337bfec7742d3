package dev.bridgegame.examples.minecraft;

import dev.bridgegame.bridge.BridgeNumberGenerator;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.concurrent.Callable;
import net.minestom.server.MinecraftServer;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Reads the options, and starts the server. */
@Command(name = "examples/run minecraft", showDefaultValues = true)
public final class Main implements Callable<Integer> {
    @Option(names = "--port", paramLabel = "N", description = "The port to listen on, or 0 for any free one.")
    int port = 25565;

    @Option(names = "--host", paramLabel = "ADDRESS", description = "Use 0.0.0.0 to let other machines in.")
    String host = "127.0.0.1";

    @Option(names = "--players", paramLabel = "N", description = "A round starts when this many are in.")
    int players = 8;

    @Option(names = "--save", paramLabel = "FILE", description = "Where the round is kept for a restart.")
    Path save = Path.of("bridge-minecraft.save");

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
                .execute(args);
        if (status != 0) {
            System.exit(status);
        }
    }

    @Override
    public Integer call() throws IOException {
        int bound = Server.start(
                new InetSocketAddress(InetAddress.getByName(host), port),
                players,
                new SaveFile(save),
                InstantSource.system(),
                BridgeNumberGenerator.secure());
        System.out.println(
                "Join " + host + ":" + bound + " with Minecraft " + MinecraftServer.VERSION_NAME + ", Java Edition.");
        return 0;
    }
}
