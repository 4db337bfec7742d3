package dev.bridgegame.examples.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.examples.store.Database;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The program as an operator starts and stops it. */
@Timeout(60)
class MainTest {
    @TempDir
    Path folder;

    private Process start(String... options) throws IOException {
        String java = System.getProperty("java.home") + "/bin/java";
        ProcessBuilder command = new ProcessBuilder(
                java, "-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path"), Main.class.getName());
        command.command().addAll(List.of(options));
        return command.directory(folder.toFile()).redirectErrorStream(true).start();
    }

    @Test
    void afterANormalStopTheOneFileHasEverything(@TempDir Path backup) throws Exception {
        Process server = start("--port", "0");
        try {
            URI rounds = URI.create(server.inputReader().readLine().replace("Play at ", "") + "api/rounds");
            Site.ask(HttpRequest.newBuilder(rounds)
                    .header("Cookie", "visitor=red")
                    .POST(HttpRequest.BodyPublishers.ofString("{\"mode\": \"SOLO\", \"name\": \"Red\"}")));
        } finally {
            server.destroy();
            server.waitFor();
        }

        assertThat(folder.toFile().list()).containsExactly("bridge-web.db");
        Path copy = Files.copy(folder.resolve("bridge-web.db"), backup.resolve("copy.db"));
        try (Database database = new Database(Database.connect("jdbc:sqlite:" + copy))) {
            assertThat(database.queryInNewTransaction("SELECT 1 FROM rounds JOIN own_games ON id = round_id", row -> 1))
                    .hasSize(1);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--database postgres://name:secret%zz@localhost/db",
                "--database jdbc:postgresql://name:secret@localhost/db",
                "postgres://name:secret@localhost/db",
                "--database host=localhost password=secret"
            })
    void noPasswordReachesTheOutput(String options) throws Exception {
        Process server = start(options.split(" ", -1));

        assertThat(new String(server.getInputStream().readAllBytes(), UTF_8))
                .contains("jdbc:sqlite:")
                .doesNotContain("secret");
        assertThat(server.waitFor()).isNotZero();
    }
}
