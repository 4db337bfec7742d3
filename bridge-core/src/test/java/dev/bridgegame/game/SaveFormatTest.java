package dev.bridgegame.game;

import static dev.bridgegame.bridge.Lane.DOWN;
import static dev.bridgegame.bridge.Lane.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Version 1 of both formats. Every release must read these texts, so they are never edited. */
class SaveFormatTest {
    private static final Bridge UDD = Bridge.parse("UDD");

    private static void assertSavedAs(BridgeGame game, String save) {
        assertThat(game.save()).isEqualTo(save);
        assertThat(BridgeGame.restore(save)).isEqualTo(game);
    }

    private static void assertSavedAs(BridgeMatch match, String save) {
        assertThat(match.save()).isEqualTo(save);
        assertThat(BridgeMatch.restore(save)).isEqualTo(match);
    }

    @Test
    void aNewGame() {
        assertSavedAs(BridgeGame.start(UDD), "bg1.AgADFgAAAAAAAAAAAAABAAAAAAA0b3cae9f");
    }

    @Test
    void aSecondFallWithLives() {
        BridgeGame game = BridgeGame.start(UDD, Rules.classic().withLives(3));
        game = game.move(DOWN).game().retry();
        game = game.move(UP).game().move(UP).game();

        assertSavedAs(game, "bg1.AgADFgAAAAMACwEAAAACAAAAAQoffb10dcb");
    }

    @Test
    void aWideGameThatWasQuitAfterAHint() {
        BridgeGame game =
                BridgeGame.start(Bridge.parse("XOX/OOX/XXO"), Rules.classic().withRespawn(Respawn.LAST_SAFE));

        assertSavedAs(game.move(UP).game().reveal(2).quit(), "bg1.AwADGgEAAAAAAcIBBAAAAAEAAAAAAgAc3af06d8");
    }

    @Test
    void anEmptyMatch() {
        assertSavedAs(BridgeMatch.start(UDD, Rules.classic(), List.of()), "bm1.AgADFgAAAAAAAAAAbf966680");
    }

    @Test
    void aMatchWithAPlayerInEachStatus() {
        Rules rules = Rules.classic().withLives(2).withRespawn(Respawn.LAST_SAFE);
        BridgeMatch match = BridgeMatch.start(UDD, rules, List.of("a", "다리", "🦑", "d", "e"));
        match = match.land("🦑", 2, DOWN).match().land("a", 2, DOWN).match();
        match = match.land("다리", 1, DOWN).match().land("다리", 0, DOWN).match();
        match = match.eliminate("d").fall("e").match().retry("e");

        assertSavedAs(
                match,
                "bm1.AgADFgAAAAIBFQAFAAEAYQIAAAABAAAAAhAAArLkuawBAAAAAQAAAAEFAALYPt2RAgAAAAEAAAACEAABAGQDAAAAAQAAAAIAAAEAZQAAAAACAAAAAQAAAgAA3fdc5277");
    }
}
