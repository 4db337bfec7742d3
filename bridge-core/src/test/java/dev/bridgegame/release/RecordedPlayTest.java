package dev.bridgegame.release;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Today's code against a {@link Recording} of release 1.0.0. */
@ParameterizedClass(name = "seed {0}")
@CsvFileSource(resources = "/released/play-1.0.0.tsv", delimiter = '\t', numLinesToSkip = 1, maxCharsPerColumn = 20_000)
record RecordedPlayTest(int seed, String allShown, String allSaves, String lastShown, String lastSave) {
    @Test
    void playsAsTheReleaseDid() {
        assertThat(new Recording(seed).allShown()).isEqualTo(allShown);
    }

    @Test
    void readsVersionOne() {
        assertThat(Recording.shownBy(lastSave)).isEqualTo(lastShown);
    }

    @Test
    void writesVersionOne() {
        assertThat(new Recording(seed)).returns(allSaves, Recording::allSaves).returns(lastSave, Recording::lastSave);
    }
}
