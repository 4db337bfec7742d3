package dev.bridgegame.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tutorial.PrizeGame;

/** The tutorial's host, which is made anew for every call, as after a restart. */
class TutorialTest {
    private static final Instant NOW = Instant.parse("2027-01-01T12:00:00Z");
    private static final String RED = "빨강 =\n#red";

    private final List<String> chat = new ArrayList<>();

    @TempDir
    private Path folder;

    @Test
    void prizesAddUpOverRoundsAndAnOldButtonDoesNotFitANewRound() throws IOException {
        String first = startAndGetTheWinningButton();
        game().click(RED, first, NOW);
        game().click(RED, first, NOW);
        game().apply(round -> round.cancel());
        String second = startAndGetTheWinningButton();

        game().click(RED, first, NOW);
        assertThat(chat).last().isEqualTo("Refused: STALE");
        assertThat(game().coins(RED)).isEqualTo(100);

        game().click(RED, second, NOW);
        assertThat(game().coins(RED)).isEqualTo(200);
    }

    @Test
    void aLateClickIsLateThoughNoTimerRang() throws IOException {
        String button = startAndGetTheWinningButton();

        game().click(RED, button, NOW.plusSeconds(30));

        assertThat(chat).endsWith("LOST " + RED, "TURN blue", "Refused: SETTLED");
        assertThat(game().round().orElseThrow().current()).contains("blue");
        assertThat(game().coins(RED)).isZero();
    }

    @Test
    void aClickThatCannotBeStoredIsNeitherAnnouncedNorLost() throws IOException {
        String button = startAndGetTheWinningButton();
        Path obstacle = Files.createDirectory(folder.resolve("game.new"));
        chat.clear();

        assertThatIOException().isThrownBy(() -> game().click(RED, button, NOW));
        assertThat(chat).isEmpty();

        Files.delete(obstacle);
        game().click(RED, button, NOW);
        assertThat(game().coins(RED)).isEqualTo(100);
    }

    @Test
    void aTickWithNoRoundASecondOpeningAndAnotherFeaturesButtonDoNothing() throws IOException {
        game().apply(round -> round.tick(NOW));
        assertThat(game().round()).isEmpty();
        startAndGetTheWinningButton();
        String stored = Files.readString(folder.resolve("game"));

        game().open(Bridge.parse("D"), NOW);
        game().click(RED, "poll:yes", NOW);

        assertThat(Files.readString(folder.resolve("game"))).isEqualTo(stored);
    }

    private String startAndGetTheWinningButton() throws IOException {
        game().open(Bridge.parse("U"), NOW);
        game().apply(round -> round.join(RED, NOW));
        game().apply(round -> round.join("blue", NOW));
        game().apply(round -> round.start(NOW));
        return game().round().orElseThrow().choices(RED).get(Lane.UP.index()).text();
    }

    private PrizeGame game() {
        return new PrizeGame(folder.resolve("game"), chat::add);
    }
}
