package dev.bridgegame.benchmarks;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;

/** Runs JMH with its own arguments. Then it divides the score of each {@code xCore} by that of its {@code xPlain}. */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws CommandLineOptionException, RunnerException {
        System.out.print(run(args));
    }

    static String run(String... args) throws CommandLineOptionException, RunnerException {
        Map<String, Double> scores = new HashMap<>();
        for (RunResult result : new Runner(new CommandLineOptions(args)).run()) {
            scores.put(
                    result.getPrimaryResult().getLabel(),
                    result.getPrimaryResult().getScore());
        }
        StringBuilder ratios = new StringBuilder();
        scores.forEach((name, score) -> {
            Double plain = scores.get(name.replace("Core", "Plain"));
            if (name.endsWith("Core") && plain != null) {
                ratios.append(String.format(Locale.ROOT, "%s: %.2f times the plain game%n", name, score / plain));
            }
        });
        return ratios.toString();
    }
}
