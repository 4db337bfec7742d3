package dev.bridgegame.examples.minecraft;

import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordedMethod;
import jdk.jfr.consumer.RecordingStream;
import net.minestom.server.MinecraftServer;
import net.minestom.server.event.server.ServerTickMonitorEvent;

/** Prints the figures in the README. For a minute, the flight recorder times the example's calls to the library. */
final class TickShare {
    /** Some of these call others, and so count twice. The share is an upper bound. */
    private static final String CALLS = Stream.of(
                    methods(
                            "round.Round",
                            "open join leave land fall retry tick save verdict stillIn winners deadline endsAt"),
                    methods("game.BridgeMatch", "has game players discovered"),
                    methods("game.BridgeGame", "status position livesLeft lastSafeLane"),
                    methods("game.BridgeMap", "mark"))
            .collect(Collectors.joining(";"));

    private TickShare() {}

    private static String methods(String type, String names) {
        return Stream.of(names.split(" "))
                .map(name -> "dev.bridgegame." + type + "::" + name)
                .collect(Collectors.joining(";"));
    }

    static void print() throws InterruptedException {
        Map<String, Double> millis = new TreeMap<>();
        DoubleAdder busy = new DoubleAdder();
        LongAdder ticks = new LongAdder();
        try (RecordingStream recorder = new RecordingStream()) {
            recorder.enable("jdk.MethodTiming").with("filter", CALLS).with("period", "endChunk");
            recorder.onEvent("jdk.MethodTiming", event -> {
                RecordedMethod method = event.getValue("method");
                if (event.getLong("invocations") > 0) {
                    millis.put(
                            method.getType().getName() + "." + method.getName(),
                            event.getLong("invocations")
                                    * (event.getDuration("average").toNanos() / 1e6));
                }
            });
            recorder.startAsync();
            MinecraftServer.getGlobalEventHandler().addListener(ServerTickMonitorEvent.class, event -> {
                busy.add(event.getTickMonitor().getTickTime());
                ticks.increment();
            });
            Thread.sleep(Duration.ofMinutes(1));
            double tick = busy.sum() / ticks.sum();
            long count = ticks.sum();
            recorder.stop();
            double library =
                    millis.values().stream().mapToDouble(Double::doubleValue).sum() / count;
            millis.forEach((method, total) -> System.out.printf("%8.1f ms in %s%n", total, method));
            System.out.printf(
                    "measured %d ticks: %.3f ms of work each, %.3f ms or %.1f%% of it in the library%n",
                    count, tick, library, 100 * library / tick);
        }
    }
}
