package dev.bridgegame.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.benchmarks.Round.Score;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs each benchmark for a moment, with the checks of its set-up. No assertion depends on a measured time. */
class ReportIT {
    private static Round brief;

    @BeforeAll
    static void runEveryBenchmark() throws RunnerException {
        brief = Round.measure(new OptionsBuilder()
                .forks(0)
                .warmupIterations(0)
                .measurementIterations(1)
                .measurementTime(TimeValue.milliseconds(20))
                .verbosity(VerboseMode.SILENT));
    }

    private static Round roundWhere(String name, Score score) {
        Map<String, Score> scores = new HashMap<>(brief.scores());
        scores.replaceAll((any, measured) -> new Score(1000, 0));
        scores.put(name, score);
        return new Round(scores);
    }

    @Test
    void everyRowOfTheReportFindsItsBenchmarks() {
        assertThat(Report.of(List.of(brief)).lines()).hasSize(14);
    }

    @Test
    void aRatioIsTheMedianOfTheRoundsAndIsHeldAgainstItsTarget() {
        String report = Report.of(List.of(
                roundWhere("drawCore", new Score(900, 0)),
                roundWhere("drawCore", new Score(200, 0)),
                roundWhere("drawCore", new Score(510, 0))));

        assertThat(report.lines())
                .contains(
                        "| make a bridge | 1.0 us | 1.0 us | 1.00x | 1.00-1.00 | 1.0x | met |",
                        "| draw a 20-space map | 510 ns | 1.0 us | 0.51x | 0.20-0.90 | 0.5x | missed |");
    }

    @Test
    void allocationIsSharedAmongTheMovesOfAGame() {
        double moves = new GameBenchmark().movesPerGame();

        assertThat(moves).isBetween(124.0, 127.0);
        assertThat(Report.of(List.of(roundWhere("undrawnCore", new Score(1000, 97 * moves)))))
                .contains("| 97 B | 0 B |  |  | 96 B | missed |");
    }
}
