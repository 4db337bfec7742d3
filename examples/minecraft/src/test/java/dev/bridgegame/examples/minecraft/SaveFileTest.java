package dev.bridgegame.examples.minecraft;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.game.Rules;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundRules;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaveFileTest {
    private static final Instant START = Instant.parse("2027-01-01T00:00:00Z");
    private static final RoundRules RULES =
            RoundRules.solo(Rules.classic().withLives(4)).withTimeLimit(Duration.ofMinutes(3));
    private static final Round ROUND = Round.open("round", Bridge.parse("UD"), RULES, START)
            .join("red", START)
            .round();

    private final PrintStream errors = System.err;
    private final ByteArrayOutputStream log = new ByteArrayOutputStream();
    private Path path;
    private SaveFile file;

    @BeforeEach
    void saveARound(@TempDir Path folder) {
        System.setErr(new PrintStream(log, true, UTF_8));
        path = folder.resolve("save");
        file = new SaveFile(path);
        file.keep(ROUND, START);
    }

    @AfterEach
    void stopListening() {
        System.setErr(errors);
    }

    private static Instant at(int second) {
        return START.plusSeconds(second);
    }

    private Round restartAt(int second) throws IOException {
        file = new SaveFile(path);
        return file.read(at(second)).orElseThrow();
    }

    @Test
    void onlyTheTimeInWhichTheServerRanCountsOverSeveralRestarts() throws IOException {
        file.keep(ROUND, at(50));
        Round resumed = restartAt(1000);
        assertThat(resumed.deadline()).contains(at(1130 + 60));

        file.keep(resumed, at(1000));
        file.keep(resumed, at(1030 + 60));
        assertThat(restartAt(5000).deadline()).contains(at(5100 + 60));
    }

    @ParameterizedTest
    @ValueSource(ints = {179, 180, 20})
    void aRestartInTheLastSecondLeavesAMinuteToReturnEvenIfTheClockWasSetBack(int second) throws IOException {
        file.keep(ROUND, at(179));

        assertThat(restartAt(second).deadline().orElseThrow()).isAfter(at(second + 60));
    }

    @Test
    void aFullDiskIsNamedOnceSparesTheLastSaveAndIsMadeUpForWithNoFurtherMove() throws IOException {
        Path full = Files.createSymbolicLink(
                Path.of(path + ".new"), Path.of("/dev/full").toRealPath());
        Round fallen = ROUND.fall("red", at(10)).round();
        file.keep(fallen, at(10));
        file.keep(fallen, at(11));
        assertThat(path).hasContent(ROUND.save());
        assertThat(log.toString(UTF_8).lines()).singleElement().asString().contains(path.toString(), "No space left");

        Files.delete(full);
        file.keep(fallen, at(12));
        file.keep(fallen, at(13));
        assertThat(path).hasContent(fallen.save());
        assertThat(log.toString(UTF_8).lines()).hasSize(2).last().asString().contains("again");
    }

    @Test
    void aFileThatIsDeletedComesBack() throws IOException {
        Files.delete(path);
        file.keep(ROUND, at(1));
        file.keep(ROUND, at(2));

        assertThat(path).hasContent(ROUND.save());
    }
}
