package dev.bridgegame.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.Rules;
import dev.bridgegame.game.Status;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoloBotTest {
    @ParameterizedTest
    @CsvSource({"DUUUDD, WON", "DDD, LOST"})
    void noButtonCountsTwiceAndNoneAfterTheEnd(String clicks, Status end) {
        BridgeGame game = BridgeGame.start(Bridge.parse("UDD"), Rules.classic().withLives(3));
        List<Long> pressed = new ArrayList<>();
        for (int index = 0; index < clicks.length(); index++) {
            pressed.add(game.turn());
            Lane lane = clicks.charAt(index) == 'U' ? Lane.UP : Lane.DOWN;
            game = BridgeGame.restore(SoloBot.click(game, game.turn(), lane).save());
            for (long old : pressed) {
                assertThat(SoloBot.click(game, old, lane)).isSameAs(game);
            }
        }

        assertThat(game.status()).isEqualTo(end);
        assertThat(SoloBot.click(game, game.turn(), Lane.UP)).isSameAs(game);
    }
}
