package dev.bridgegame.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The {@code play} script in an empty project, with stand-ins for {@code mvn} and {@code java}. */
@DisabledOnOs(OS.WINDOWS)
class PlayScriptTest {
    private static final String JAR = "bridge-console-example/target/bridge-console.jar";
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
        Files.createDirectories(project.resolve(JAR).getParent());
        Files.createDirectories(folder.resolve("bin"));
        Files.copy(Path.of("../play"), project.resolve("play"));
        Files.createSymbolicLink(folder.resolve("link"), Path.of("my project/play"));
        standIn("mvn", "cat; echo noise; touch " + JAR);
        standIn("java", "test -f \"$2\" && shift 2 && printf '[%s]' \"$@\" && cat");
    }

    private void standIn(String name, String commands) throws IOException {
        Path script = Files.writeString(folder.resolve("bin").resolve(name), "#!/bin/sh\n" + commands + "\n");
        assertThat(script.toFile().setExecutable(true)).isTrue();
    }

    private Run play() throws IOException, InterruptedException {
        ProcessBuilder play = new ProcessBuilder("./link", "--seed", "two words").directory(folder.toFile());
        play.environment().put("JAVA_HOME", folder.toString());
        play.environment().put("PATH", folder.resolve("bin") + File.pathSeparator + System.getenv("PATH"));
        return Run.of(play, "typed\n", UTF_8, folder);
    }

    @Test
    void itBuildsOnceAndLeavesInputAndOptionsToTheGame() throws Exception {
        assertThat(play()).isEqualTo(new Run(0, PLAYED, BUILDING));
        assertThat(play()).isEqualTo(new Run(0, PLAYED, ""));
    }

    @Test
    void itBuildsAgainWhenASourceIsNewerThanTheJar() throws Exception {
        Files.setLastModifiedTime(Files.createFile(project.resolve(JAR)), FileTime.from(Instant.EPOCH));

        assertThat(play()).isEqualTo(new Run(0, PLAYED, BUILDING));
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
