package dev.bridgegame.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs every benchmark and prints the {@link Report}. */
public final class Main {
    private static final int ROUNDS = 5;

    private Main() {}

    /**
     * Runs five rounds, or one with {@code --quick}. Other arguments go to JMH's own command line.
     *
     * <p>Whole rounds, not forks of one benchmark after another, keep the two sides of a ratio close in time.
     */
    public static void main(String[] args) throws IOException, RunnerException {
        boolean quick = List.of(args).equals(List.of("--quick"));
        if (args.length > 0 && !quick) {
            org.openjdk.jmh.Main.main(args);
            return;
        }
        List<Round> rounds = new ArrayList<>();
        while (rounds.size() < (quick ? 1 : ROUNDS)) {
            rounds.add(Round.measure(new OptionsBuilder()
                    .forks(1)
                    .jvmArgsAppend("-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch")
                    .warmupIterations(3)
                    .warmupTime(TimeValue.seconds(1))
                    .measurementIterations(5)
                    .measurementTime(TimeValue.seconds(1))));
        }
        System.out.println("\n" + Report.of(rounds));
    }
}
