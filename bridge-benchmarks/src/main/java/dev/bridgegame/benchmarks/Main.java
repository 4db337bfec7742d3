package dev.bridgegame.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs every benchmark and prints the {@link Report}. */
public final class Main {
    private static final int PASSES = 5;

    private Main() {}

    /**
     * Takes {@code [--quick] [--against JAR]}, and runs five passes or one. The jar is that of release 1.1.0, for the
     * clicks to be compared with. Other arguments go to JMH's own command line.
     *
     * <p>Whole passes, not forks of one benchmark after another, keep the two sides of a ratio close in time.
     */
    public static void main(String[] args) throws IOException, RunnerException {
        List<String> rest = new ArrayList<>(List.of(args));
        int count = rest.remove("--quick") ? 1 : PASSES;
        boolean compares = rest.size() == 2 && rest.get(0).equals("--against");
        if (!rest.isEmpty() && !compares) {
            org.openjdk.jmh.Main.main(args);
            return;
        }
        List<Pass> passes = new ArrayList<>();
        while (passes.size() < count) {
            Pass earlier = compares ? measureClicksOf(rest.get(1)) : new Pass(Map.of());
            passes.add(Pass.measure(options()).withEarlierRelease(earlier));
        }
        System.out.println("\n" + Report.of(passes));
    }

    /** Classes on the boot class path come before ours. The JVM would pass over a wrong path there without a word. */
    private static Pass measureClicksOf(String jar) throws IOException, RunnerException {
        try (JarFile core = new JarFile(jar)) {
            if (core.getEntry("dev/bridgegame/turns/TurnMatch.class") == null) {
                throw new IllegalArgumentException(jar + " is not a jar of bridge-core 1.1.0 or later");
            }
        }
        return Pass.measure(
                options().include(ClickBenchmark.class.getName()).jvmArgsPrepend("-Xbootclasspath/a:" + jar));
    }

    private static ChainedOptionsBuilder options() {
        return new OptionsBuilder()
                .forks(1)
                .jvmArgsAppend("-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch")
                .warmupIterations(3)
                .warmupTime(TimeValue.seconds(1))
                .measurementIterations(5)
                .measurementTime(TimeValue.seconds(1));
    }
}
