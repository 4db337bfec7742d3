package dev.bridgegame.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** The Markdown table of ratios and targets. Each ratio is taken within one round; the table has their median. */
final class Report {
    private final List<Round> rounds;
    private final List<String> lines = new ArrayList<>();

    private Report(List<Round> rounds) {
        this.rounds = rounds;
    }

    static String of(List<Round> rounds) {
        Report report = new Report(rounds);
        report.lines.add("| work | measured | against | ratio | range | target | verdict |");
        report.lines.add("|---|--:|--:|--:|--:|--:|---|");
        report.ratio("make a bridge", "makeCore", "makePlain", 1.0);
        report.ratio("draw a 20-space map", "drawCore", "drawPlain", 0.5);
        report.ratio("hosted game: make, play, draw after every move", "hostedCore", "hostedPlain", 0.75);
        report.ratio("the same game with no drawing", "undrawnCore", "undrawnPlain", 3);
        report.bytesPerMove("its allocation for each move", "undrawnCore", "undrawnPlain", 96);
        report.ratio(
                "a move at 200 spaces, against 20", "move falls=true length=200", "move falls=true length=20", 1.5);
        report.ratio(
                "the same for a player who never falls",
                "move falls=false length=200",
                "move falls=false length=20",
                1.5);
        report.ratio("`land` with 1,000 players, against 16", "land players=1000", "land players=16", 2);
        report.ratio("save and restore 1,000 spaces, against 100", "game size=1000", "game size=100", 12);
        report.ratio("save and restore 1,000 players, against 100", "match size=1000", "match size=100", 12);
        report.ratio("the console with no options, against hello world", "console", "helloWorld", 2);
        report.row("odds of 1,000 spaces and 16 lanes", report.time("odds safeLanes=3"), "", "", "", "", "");
        return String.join("\n", report.lines);
    }

    private void ratio(String work, String measured, String against, double target) {
        double[] ratios = sorted(round ->
                round.score(measured).nanoseconds() / round.score(against).nanoseconds());
        row(
                work,
                time(measured),
                time(against),
                format("%.2fx", median(ratios)),
                format("%.2f-%.2f", ratios[0], ratios[ratios.length - 1]),
                target + "x",
                verdict(median(ratios), target));
    }

    private void bytesPerMove(String work, String measured, String against, int target) {
        double moves = new GameBenchmark().movesPerGame();
        double core = median(sorted(round -> round.score(measured).bytes())) / moves;
        double plain = median(sorted(round -> round.score(against).bytes())) / moves;
        row(work, format("%.0f B", core), format("%.0f B", plain), "", "", target + " B", verdict(core, target));
    }

    private String time(String name) {
        double nanoseconds = median(sorted(round -> round.score(name).nanoseconds()));
        if (nanoseconds < 1e3) {
            return format("%.0f ns", nanoseconds);
        }
        return nanoseconds < 1e6 ? format("%.1f us", nanoseconds / 1e3) : format("%.1f ms", nanoseconds / 1e6);
    }

    private void row(String... cells) {
        lines.add("| " + String.join(" | ", cells) + " |");
    }

    private double[] sorted(ToDoubleFunction<Round> figure) {
        return rounds.stream().mapToDouble(figure).sorted().toArray();
    }

    private static double median(double[] sorted) {
        return sorted[sorted.length / 2];
    }

    private static String verdict(double figure, double target) {
        return figure <= target ? "met" : "missed";
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
