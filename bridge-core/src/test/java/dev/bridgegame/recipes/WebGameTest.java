package dev.bridgegame.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WebGameTest {
    private final WebGame.Server server = new WebGame.Server();
    private final WebGame.Client client = new WebGame.Client();
    private final String opened = server.open("red", Bridge.parse("UDD"));

    @Test
    void aRepeatedClickCostsOneLifeAndAReloadRefillsNone() {
        client.receive(opened);
        IntStream.range(0, 100).parallel().forEach(click -> server.click("red", client.turn(), Lane.DOWN));

        assertThat(server.open("red", Bridge.parse("DDD"))).contains("\"livesLeft\":2", "\"discovered\":\"X?/??/??\"");
    }

    @Test
    void aStrangerGetsNothingAndChangesNothing() {
        client.receive(opened);

        assertThat(server.click("blue", client.turn(), Lane.DOWN)).isEmpty();
        assertThat(server.open("red", Bridge.parse("UDD"))).isEqualTo(opened);
    }

    @Test
    void aLateReplyDoesNotTakeThePictureBack() {
        client.receive(opened);
        server.click("red", client.turn(), Lane.UP).ifPresent(client::receive);
        server.click("red", client.turn(), Lane.DOWN).ifPresent(client::receive);
        client.receive(opened);

        assertThat(client.picture()).isEqualTo("[ O |   |   ]\n[   | @ |   ]");
    }

    @Test
    void theClientLearnsNothingOfTheAnswer() {
        assertThat(server.open("blue", Bridge.parse("DUU"))).isEqualTo(opened);
    }
}
