package dev.bridgegame.examples.minecraft;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bridgegame.bridge.BridgeNumberGenerator;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The real server with two seats, for the clients' tests. Its first bridge is safe in lane 0, the next in lane 1, and so on. Its clock
 * stands at the second that it is given, but for those that it reads from its input. It ends with that input.
 */
public final class TestServer {
    private TestServer() {}

    public static void main(String[] args) throws IOException {
        AtomicLong seconds = new AtomicLong(Long.parseLong(args[1]));
        AtomicInteger draws = new AtomicInteger();
        BridgeNumberGenerator inTurn = bound -> draws.getAndIncrement() / 8 % 2;
        InetSocketAddress anyPort = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
        System.out.println("port "
                + Server.start(
                        anyPort,
                        2,
                        new SaveFile(Path.of(args[0])),
                        () -> Instant.ofEpochSecond(seconds.get()),
                        inTurn));
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            seconds.addAndGet(Long.parseLong(line));
        }
        System.exit(0);
    }
}
