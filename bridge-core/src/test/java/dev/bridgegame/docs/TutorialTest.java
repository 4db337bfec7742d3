package dev.bridgegame.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.Rounds;
import dev.bridgegame.turns.TurnOrder;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tutorial.GameFile;
import tutorial.PrizeGame;

/** The tutorial's steps, and the host that they end in. That is made anew for every call, as after a restart. */
class TutorialTest {
    static final Path PAGE = Path.of("../docs/tutorial.md");
    private static final String RED = "빨강 =\n#red";

    private final List<String> chat = new ArrayList<>();

    @TempDir
    private Path folder;

    /** Pastes each Java block over the file of its class, and runs the project wherever the page gives an output. */
    @Test
    void eachStepPrintsWhatThePageSaysAndTheLastLeavesTheTestedHost() throws Exception {
        Set<Path> files = new TreeSet<>();
        boolean hasRun = false;
        for (Matcher block = Example.BLOCK.matcher(Files.readString(PAGE)); block.find(); ) {
            if (block.group(1).equals("java")) {
                String name = Example.CLASS
                        .matcher(block.group(2))
                        .results()
                        .findFirst()
                        .orElseThrow()
                        .group(1);
                files.add(Files.writeString(folder.resolve(name + ".java"), block.group(2)));
                hasRun = false;
            } else if (block.group(1).equals("text")) {
                assertThat(run(files))
                        .containsExactlyElementsOf(block.group(2).lines().toList());
                hasRun = true;
            }
        }

        assertThat(hasRun).isTrue();
        for (Path tested : Example.files("src/it/tutorial/src", ".java")) {
            assertThat(folder.resolve(tested.getFileName())).hasSameBinaryContentAs(tested);
        }
    }

    /** The loader must not see the tests' own copy of the finished host. */
    private List<String> run(Set<Path> files) throws Exception {
        Example.compile(List.copyOf(files), 17, folder);
        URL[] path = {folder.toUri().toURL(), Example.LIBRARY.toUri().toURL()};
        try (URLClassLoader project = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
            return Example.run(project.loadClass("tutorial.PrizeGame"));
        }
    }

    @Test
    void prizesAddUpOverRoundsAndAnOldButtonDoesNotFitANewRound() throws IOException {
        String first = startAndGetTheWinningButton();
        game().click(RED, first);
        game().click(RED, first);
        game().apply((round, now) -> round.cancel());
        String second = startAndGetTheWinningButton();

        game().click(RED, first);
        assertThat(chat).last().isEqualTo("Refused: STALE");
        assertThat(stored().coins(RED)).isEqualTo(100);

        game().click(RED, second);
        assertThat(stored().coins(RED)).isEqualTo(200);
    }

    @Test
    void aTurnEndsWithTheThirtiethTickAndALaterClickIsRefused() throws IOException {
        String button = startAndGetTheWinningButton();
        tick(29);
        assertThat(chat).last().isEqualTo("TURN " + RED);

        tick(1);
        game().click(RED, button);

        assertThat(chat).endsWith("LOST " + RED, "TURN blue", "Refused: SETTLED");
        assertThat(stored().coins(RED)).isZero();
    }

    @Test
    void anAbandonedLobbyEndsAndTheNextRoundHasItsWholeTime() throws IOException {
        game().open(Bridge.parse("U"));
        tick(120);
        startAndGetTheWinningButton();

        assertThat(stored().round().orElseThrow().deadline()).contains(Instant.ofEpochSecond(120 + 30));
    }

    @Test
    void anIdleHostWritesNothing() throws IOException {
        tick(1);
        assertThat(folder).isEmptyDirectory();

        startAndGetTheWinningButton();
        game().apply((round, now) -> round.cancel());
        Files.createDirectory(folder.resolve("game.new")); // Any write would now fail.
        tick(1);
        assertThat(stored().now()).isEqualTo(Instant.EPOCH);
    }

    @Test
    void timeStandsStillWhileTheFileCannotBeWritten() throws IOException {
        startAndGetTheWinningButton();
        Files.createDirectory(folder.resolve("game.new"));

        assertThatIOException().isThrownBy(() -> tick(1));
        assertThat(stored().now()).isEqualTo(Instant.EPOCH);
    }

    /** A host that passed dates wrote no play time, so its open round goes on from a date that is added to the file. */
    @Test
    void aRoundThatRanOnDatesGoesOnFromTheDateThatIsPutInItsFile() throws IOException {
        Round dated = Rounds.started("U", Rounds.inTurns(Rounds.ONE_LIFE, TurnOrder.QUEUE), "red", "blue");
        Files.write(
                folder.resolve("game"),
                List.of(
                        "round=" + dated.save(),
                        "coins.red=100",
                        "seconds=" + Rounds.after(4).getEpochSecond()));
        tick(5);
        assertThat(chat).isEmpty();

        tick(1);
        assertThat(chat).startsWith("TIMED_OUT red");
        assertThat(stored().coins("red")).isEqualTo(100);
    }

    @Test
    void aClickThatCannotBeStoredIsNeitherAnnouncedNorLost() throws IOException {
        String button = startAndGetTheWinningButton();
        Path obstacle = Files.createDirectory(folder.resolve("game.new"));
        chat.clear();

        assertThatIOException().isThrownBy(() -> game().click(RED, button));
        assertThat(chat).isEmpty();

        Files.delete(obstacle);
        game().click(RED, button);
        assertThat(stored().coins(RED)).isEqualTo(100);
    }

    @Test
    void aCallWithNoRoundASecondOpeningAndAnotherFeaturesButtonDoNothing() throws IOException {
        game().apply((round, now) -> round.tick(now));
        assertThat(stored().round()).isEmpty();
        startAndGetTheWinningButton();
        String before = Files.readString(folder.resolve("game"));

        game().open(Bridge.parse("D"));
        game().click(RED, "poll:yes");

        assertThat(Files.readString(folder.resolve("game"))).isEqualTo(before);
    }

    private String startAndGetTheWinningButton() throws IOException {
        game().open(Bridge.parse("U"));
        game().apply((round, now) -> round.join(RED, now));
        game().apply((round, now) -> round.join("blue", now));
        game().apply((round, now) -> round.start(now));
        return stored().round().orElseThrow().choices(RED).get(Lane.UP.index()).text();
    }

    private void tick(int seconds) throws IOException {
        for (int second = 0; second < seconds; second++) {
            game().tick();
        }
    }

    private GameFile stored() throws IOException {
        return game().read();
    }

    private PrizeGame game() {
        return new PrizeGame(folder.resolve("game"), chat::add);
    }
}
