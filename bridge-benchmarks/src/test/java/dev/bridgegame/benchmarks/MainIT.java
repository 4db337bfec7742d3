package dev.bridgegame.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MainIT {
    /** It measures nothing. A benchmark whose set-up finds a wrong result fails the run. */
    @Test
    void everyBenchmarkRunsAndEachPairHasItsRatio() throws Exception {
        assertThat(Main.run("-f 0 -wi 0 -i 1 -r 20ms -foe true -v SILENT".split(" "))
                        .lines())
                .hasSize(2)
                .allMatch(line -> line.matches("(hosted|undrawn)Core: \\d+\\.\\d\\d .*"));
    }
}
