package dev.bridgegame.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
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
    private static final Instant NOW = Instant.parse("2027-01-01T12:00:00Z");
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
        game().click(RED, first, NOW);
        game().click(RED, first, NOW);
        game().apply(round -> round.cancel());
        String second = startAndGetTheWinningButton();

        game().click(RED, first, NOW);
        assertThat(chat).last().isEqualTo("Refused: STALE");
        assertThat(stored().coins(RED)).isEqualTo(100);

        game().click(RED, second, NOW);
        assertThat(stored().coins(RED)).isEqualTo(200);
    }

    @Test
    void aLateClickIsLateThoughNoTimerRang() throws IOException {
        String button = startAndGetTheWinningButton();

        game().click(RED, button, NOW.plusSeconds(30));

        assertThat(chat).endsWith("LOST " + RED, "TURN blue", "Refused: SETTLED");
        assertThat(stored().round().orElseThrow().current()).contains("blue");
        assertThat(stored().coins(RED)).isZero();
    }

    @Test
    void aRestartCostsNoTurn() throws IOException {
        String button = startAndGetTheWinningButton();

        PrizeGame.load(folder.resolve("game"), chat::add, NOW.plusSeconds(3600))
                .click(RED, button, NOW.plusSeconds(3629));

        assertThat(stored().coins(RED)).isEqualTo(100);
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
        assertThat(stored().coins(RED)).isEqualTo(100);
    }

    @Test
    void aTickWithNoRoundASecondOpeningAndAnotherFeaturesButtonDoNothing() throws IOException {
        game().apply(round -> round.tick(NOW));
        assertThat(stored().round()).isEmpty();
        startAndGetTheWinningButton();
        String before = Files.readString(folder.resolve("game"));

        game().open(Bridge.parse("D"), NOW);
        game().click(RED, "poll:yes", NOW);

        assertThat(Files.readString(folder.resolve("game"))).isEqualTo(before);
    }

    private String startAndGetTheWinningButton() throws IOException {
        game().open(Bridge.parse("U"), NOW);
        game().apply(round -> round.join(RED, NOW));
        game().apply(round -> round.join("blue", NOW));
        game().apply(round -> round.start(NOW));
        return stored().round().orElseThrow().choices(RED).get(Lane.UP.index()).text();
    }

    private GameFile stored() throws IOException {
        return new GameFile(folder.resolve("game"));
    }

    private PrizeGame game() throws IOException {
        return PrizeGame.load(folder.resolve("game"), chat::add, NOW);
    }
}
