package dev.bridgegame.examples.discord;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.examples.store.Database;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
    private static Process start(Class<?> main, Path folder) throws IOException {
        ProcessBuilder command = new ProcessBuilder(
                System.getProperty("java.home") + "/bin/java",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName());
        command.environment().remove("DISCORD_TOKEN");
        return command.directory(folder.toFile()).start();
    }

    /** The bot's program, with a Discord of its own. */
    static final class Offline {
        private Offline() {}

        public static void main(String[] args) throws Exception {
            new Main().run(new FakeDiscord().login());
        }
    }

    @Test
    @Timeout(60)
    void afterANormalStopTheOneFileHasEverything(@TempDir Path folder) throws Exception {
        Process bot = start(Offline.class, folder);
        try {
            assertThat(bot.inputReader().readLine()).contains("online");
        } finally {
            bot.destroy();
            bot.waitFor();
        }

        assertThat(folder.toFile().list()).containsExactly("bridge-discord.db");
        try (Database database = new Database(Database.connect("jdbc:sqlite:" + folder.resolve("bridge-discord.db")))) {
            assertThat(database.queryInNewTransaction("SELECT COUNT(*) FROM wallets", row -> row.getInt(1)))
                    .containsExactly(0);
        }
    }

    @Test
    void withNoTokenItSaysWhereOneGoesAndMakesNoDatabase(@TempDir Path folder) throws Exception {
        Process bot = start(Main.class, folder);

        assertThat(new String(bot.getErrorStream().readAllBytes(), UTF_8)).contains("[ERROR]", "DISCORD_TOKEN");
        assertThat(bot.waitFor()).isEqualTo(2);
        assertThat(folder).isEmptyDirectory();
    }
}
