package dev.bridgegame.examples.discord;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
    @Test
    void withNoTokenItSaysWhereOneGoesAndMakesNoDatabase(@TempDir Path folder) throws Exception {
        ProcessBuilder command = new ProcessBuilder(
                System.getProperty("java.home") + "/bin/java",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName());
        command.environment().remove("DISCORD_TOKEN");
        Process bot = command.directory(folder.toFile()).start();

        assertThat(new String(bot.getErrorStream().readAllBytes(), UTF_8)).contains("[ERROR]", "DISCORD_TOKEN");
        assertThat(bot.waitFor()).isEqualTo(2);
        assertThat(folder).isEmptyDirectory();
    }
}
