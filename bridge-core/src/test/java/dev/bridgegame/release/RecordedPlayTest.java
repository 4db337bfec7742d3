package dev.bridgegame.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.round.Round;
import java.util.function.IntFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.aggregator.ArgumentsAccessor;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Today's code against the {@link Recording} of each release. */
class RecordedPlayTest {
    @ParameterizedTest(name = "seed {0}")
    @CsvFileSource(resources = "/released/play-1.0.0.tsv", delimiter = '\t', numLinesToSkip = 1, maxCharsPerColumn = -1)
    void gamesAndMatchesPlayAndSaveAsReleased(ArgumentsAccessor row) {
        assertRepeats(RecordedGames::new, row);
    }

    @ParameterizedTest(name = "seed {0}")
    @CsvFileSource(resources = "/released/play-1.1.0.tsv", delimiter = '\t', numLinesToSkip = 1, maxCharsPerColumn = -1)
    void turnsPlayAndSaveAsReleased(ArgumentsAccessor row) {
        assertRepeats(RecordedTurns::new, row);
    }

    @ParameterizedTest(name = "seed {0}")
    @CsvFileSource(resources = "/released/play-1.2.0.tsv", delimiter = '\t', numLinesToSkip = 1, maxCharsPerColumn = -1)
    void roundsPlayAndSaveAsReleased(ArgumentsAccessor row) {
        assertRepeats(RecordedRounds::new, row);
    }

    @ParameterizedTest(name = "seed {0}")
    @CsvFileSource(resources = "/released/play-1.3.0.tsv", delimiter = '\t', numLinesToSkip = 1, maxCharsPerColumn = -1)
    void countdownsIdleLimitsAndOutagesPlayAndSaveAsReleased(ArgumentsAccessor row) {
        assertRepeats(RecordedTimers::new, row);
    }

    private static void assertRepeats(IntFunction<Recording> release, ArgumentsAccessor row) {
        Recording today = release.apply(row.getInteger(0));
        String releasedSave = row.getString(4);

        assertThat(today.allShown()).as("all that was shown").isEqualTo(row.getString(1));
        assertThat(today.shownBy(releasedSave))
                .as("the released save, restored")
                .isEqualTo(row.getString(3));
        if (releasedSave.startsWith("br")) { // Earlier releases wrote most rounds in the older version.
            Round released = Round.restore(releasedSave);
            // Today's recording has the seed 0 in its rules, where the released one has no seed.
            assertThat(released)
                    .usingRecursiveComparison()
                    .ignoringFields("rules.shuffleSeed")
                    .isEqualTo(Round.restore(today.lastSave()));
        } else {
            assertThat(today.lastSave()).as("the last save").isEqualTo(releasedSave);
            assertThat(today.allSaves()).as("all saves").isEqualTo(row.getString(2));
        }
    }
}
