package dev.bridgegame.examples.minecraft;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
    @TempDir
    Path folder;

    @Test
    void aPortInUseIsOneLineAndTheSaveOfWhoeverHasItIsLeftAlone() throws Exception {
        Path original = Path.of("src/test/resources/1.2.0.save");
        Path save = Files.copy(original, folder.resolve("bridge-minecraft.save"));
        FileTime modified = Files.getLastModifiedTime(save);
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(failureOn(taken.getLocalPort()))
                    .singleElement()
                    .asString()
                    .contains("[ERROR]", "127.0.0.1:" + taken.getLocalPort(), "--port", "in use");
        }
        assertThat(save).hasSameBinaryContentAs(original);
        assertThat(Files.getLastModifiedTime(save)).isEqualTo(modified);
    }

    @Test
    void aDamagedSaveIsOneLineAndIsLeftAlone() throws Exception {
        Path save = Files.writeString(folder.resolve("bridge-minecraft.save"), "br1.");

        assertThat(failureOn(0)).singleElement().asString().contains("bridge-minecraft.save", "no round");
        assertThat(save).hasContent("br1.");
    }

    private List<String> failureOn(int port) throws Exception {
        Process server = new ProcessBuilder(
                        System.getProperty("java.home") + "/bin/java",
                        "--sun-misc-unsafe-memory-access=allow",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "--port=" + port)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(server.getInputStream().readAllBytes(), UTF_8);
        assertThat(server.waitFor()).isEqualTo(1);
        return output.lines().toList();
    }
}
