package dev.bridgegame.examples.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs what the README gives to copy. */
@Timeout(60)
class ReadmeTest {
    @TempDir
    Path folder;

    private String run(String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output.strip();
    }

    /** A host that halts leaves its latest changes in the -wal file, as one that is killed does. */
    private String runTheFirstHost(boolean crashes) throws IOException, InterruptedException {
        String source =
                Files.readString(Path.of("README.md")).split("```java\n", -1)[1].split("```", -1)[0];
        Files.writeString(
                folder.resolve("FirstHost.java"),
                crashes ? source.replace("System.exit(0)", "Runtime.getRuntime().halt(0)") : source);
        return run(
                System.getProperty("java.home") + "/bin/java",
                "-XX:TieredStopAtLevel=1",
                "-Dorg.sqlite.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                "FirstHost.java");
    }

    @Test
    void theFirstHostPaysANewPlayerAndItsBackupCanBeMadeTwiceAndRestoredAfterACrash() throws Exception {
        assertThat(runTheFirstHost(false)).endsWith("Coins of red: [10]");
        runTheLineWith(".backup");
        runTheLineWith(".backup");
        assertThat(runTheFirstHost(true)).endsWith("Coins of red: [20]");
        assertThat(folder.resolve("rounds.db-wal")).isNotEmptyFile();

        runTheLineWith(".restore");
        assertThat(run("sqlite3", "rounds.db", "PRAGMA integrity_check; SELECT coins FROM wallets"))
                .isEqualTo("ok\n10");
    }

    private void runTheLineWith(String command) throws IOException, InterruptedException {
        String line = Files.readAllLines(Path.of("README.md")).stream()
                .filter(each -> each.startsWith("sqlite3") && each.contains(command))
                .findAny()
                .orElseThrow();
        run("sh", "-c", line);
    }
}
