package dev.bridgegame.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The {@code play} script in an empty project, with stand-ins for {@code mvn} and {@code java}. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(120)
class PlayScriptTest {
    private static final String JAR = "bridge-console-example/target/play.jar";
    private static final String BUILT = "bridge-console-example/target/bridge-console.jar";

    /** Writes the first and the last record of a jar, 26 bytes in all, in two steps. */
    private static final String BEGIN_JAR = "mkdir -p $(dirname " + BUILT + "); printf 'PK\\3\\4' >" + BUILT + "; ";

    private static final String END_JAR = "{ printf 'PK\\5\\6'; head -c 18 /dev/zero; } >>" + BUILT;
    private static final String BUILDING = "Building the game...\n";
    private static final String PLAYED = "[--seed][two words]typed\n";

    @TempDir
    Path folder;

    private Path project;

    @BeforeEach
    void layOutAProject() throws IOException {
        project = folder.resolve("my project");
        for (String module : List.of("bridge-core", "bridge-console-example")) {
            Files.createDirectories(project.resolve(module + "/src/main"));
            Files.createFile(project.resolve(module + "/pom.xml"));
        }
        Files.createFile(project.resolve("pom.xml"));
        Files.createFile(project.resolve("LICENSE"));
        Files.createDirectories(project.resolve(".mvn"));
        Files.createDirectories(folder.resolve("bin"));
        Files.copy(Path.of("../play"), project.resolve("play"));
        Files.createSymbolicLink(folder.resolve("link"), Path.of("my project/play"));
        standIn("mvn", "cat; echo noise; test -f pom.xml || exit 9; " + BEGIN_JAR + END_JAR);
        standIn("java", "test $(wc -c <\"$2\") -eq 26 && shift 2 && printf '[%s]' \"$@\" && cat");
    }

    private void standIn(String name, String commands) throws IOException {
        Path script = Files.writeString(folder.resolve("bin").resolve(name), "#!/bin/sh\n" + commands + "\n");
        assertThat(script.toFile().setExecutable(true)).isTrue();
    }

    private Run play() throws IOException, InterruptedException {
        ProcessBuilder play = new ProcessBuilder("./link", "--seed", "two words").directory(folder.toFile());
        play.environment().put("JAVA_HOME", folder.toString());
        play.environment().put("PATH", folder.resolve("bin") + File.pathSeparator + System.getenv("PATH"));
        return Run.of(play, "typed\n", UTF_8, Files.createTempDirectory(folder, "streams"));
    }

    @Test
    void itBuildsOnceAndLeavesInputAndOptionsToTheGame() throws Exception {
        assertThat(play()).isEqualTo(new Run(0, PLAYED, BUILDING));
        assertThat(play()).isEqualTo(new Run(0, PLAYED, ""));
    }

    @Test
    void itBuildsAgainWhenASourceIsNewerThanTheJar() throws Exception {
        play();
        Files.setLastModifiedTime(project.resolve(JAR), FileTime.from(Instant.EPOCH));

        assertThat(play()).isEqualTo(new Run(0, PLAYED, BUILDING));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4, 25})
    void aJarThatIsCutShortIsBuiltAgain(int bytesLeft) throws Exception {
        play();
        Files.write(project.resolve(JAR), Arrays.copyOf(Files.readAllBytes(project.resolve(JAR)), bytesLeft));

        assertThat(play()).isEqualTo(new Run(0, PLAYED, BUILDING));
    }

    @ParameterizedTest
    @ValueSource(strings = {"TERM", "KILL"})
    void aRunThatIsKilledWhileTheJarIsWrittenDoesNotHinderTheNext(String signal) throws Exception {
        standIn("mvn", BEGIN_JAR + "kill -" + signal + " $PPID");
        assertThat(play().status()).isNotZero();

        standIn("mvn", BEGIN_JAR + END_JAR);
        assertThat(play()).isEqualTo(new Run(0, PLAYED, BUILDING));
    }

    @Test
    void twoFirstRunsAtOnceBothPlayAndLeaveOnlyTheJar() throws Exception {
        String meet =
                "touch \"$JAVA_HOME/began.$$\"; until [ $(ls \"$JAVA_HOME\" | grep -c began) -eq 2 ]; do sleep 0.05; done; ";
        standIn("mvn", BEGIN_JAR + meet + END_JAR);
        FutureTask<Run> other = new FutureTask<>(this::play);
        new Thread(other).start();

        assertThat(List.of(play(), other.get())).containsOnly(new Run(0, PLAYED, BUILDING));
        assertThat(project.resolve(JAR).getParent().toFile().list()).containsExactly("play.jar");
    }

    @Test
    void aRebuildLeavesTheJarOfAnOpenGameAsItWas() throws Exception {
        play();
        Files.setLastModifiedTime(project.resolve(JAR), FileTime.from(Instant.EPOCH));
        standIn("mvn", BEGIN_JAR + "echo longer >>" + BUILT);
        try (InputStream open = Files.newInputStream(project.resolve(JAR))) {
            play();

            assertThat(open.readAllBytes()).hasSize(26);
            assertThat(project.resolve(JAR)).content().endsWith("longer\n");
        }
    }

    @Test
    void aFailedBuildIsShownAndNoGameStarts() throws Exception {
        standIn("mvn", "echo it broke; exit 3");
        Run run = play();

        assertThat(run.status()).isOne();
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).startsWith(BUILDING + "it broke\n[ERROR] The build failed.");
    }

    @Test
    void aMissingJavaIsNamed() throws Exception {
        Files.delete(folder.resolve("bin/java"));

        assertThat(play().err()).startsWith("[ERROR] Cannot find " + folder.resolve("bin/java"));
    }
}
