package dev.bridgegame.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bridgegame.bridge.BridgeMaker;
import java.io.ByteArrayInputStream;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class GameControllerTest {
    @Test
    void aFaultOfTheProgramIsNotShownAsThePlayersTypo() {
        IllegalArgumentException bug = new IllegalArgumentException("a bug");
        StringWriter screen = new StringWriter() {
            @Override
            public void write(String text) {
                if (text.startsWith("[ ")) {
                    throw bug;
                }
                super.write(text);
            }
        };
        InputView input =
                new InputView(new LineReader(new ByteArrayInputStream("3\nU\n".getBytes(UTF_8)), UTF_8), false);
        GameController game = new GameController(
                input, new OutputView(screen, Language.EN), new BridgeMaker(bound -> 0), Options.NONE);

        assertThatThrownBy(game::play).isSameAs(bug);
        assertThat(screen.toString()).doesNotContain("[ERROR]");
    }
}
