package dev.bridgegame.examples.minecraft;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import org.junit.jupiter.api.Test;

/** Runs the tests in src/test/clients, which see only what a player's client sees. */
class ClientsTest {
    @Test
    void realClientsPlay() throws Exception {
        ProcessBuilder command = new ProcessBuilder("node", "--test", "--test-reporter=spec", "play.test.js")
                .directory(new File("src/test/clients"))
                .redirectErrorStream(true);
        command.environment().put("JAVA_HOME", System.getProperty("java.home"));
        command.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        Process node = command.start();
        String report = new String(node.getInputStream().readAllBytes(), UTF_8);
        System.out.println(report);

        assertThat(node.waitFor()).as("the exit status of the tests above").isZero();
        assertThat(report).containsPattern("pass [1-9]").contains("skipped 0");
    }
}
