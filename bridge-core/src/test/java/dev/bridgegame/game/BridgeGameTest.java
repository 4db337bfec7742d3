package dev.bridgegame.game;

import static dev.bridgegame.bridge.Lane.DOWN;
import static dev.bridgegame.bridge.Lane.UP;
import static dev.bridgegame.testing.Refusals.assertRefused;
import static dev.bridgegame.testing.Values.assertDistinctValues;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.BridgeMaker;
import dev.bridgegame.bridge.BridgeNumberGenerator;
import dev.bridgegame.bridge.BridgeSpace;
import dev.bridgegame.bridge.Lane;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BridgeGameTest {
    private static final Bridge UDD = Bridge.parse("UDD");

    private static BridgeGame play(Rules rules, Lane... lanes) {
        BridgeGame game = BridgeGame.start(UDD, rules);
        for (Lane lane : lanes) {
            game = game.move(lane).game();
        }
        return game;
    }

    @Test
    void aGameIsClassicUnlessItIsGivenRules() {
        assertThat(BridgeGame.start(UDD).rules()).isEqualTo(Rules.classic());
    }

    @Test
    void theLargestBridgeCanBeCrossed() {
        Bridge bridge = new BridgeMaker(BridgeNumberGenerator.seeded(1)).makeBridge(1000, 16, 1);
        BridgeGame game = BridgeGame.start(bridge);
        for (BridgeSpace space : bridge.spaces()) {
            game = game.move(space.safeLanes().get(0)).game();
        }

        assertThat(game.status()).isEqualTo(Status.WON);
        assertThat(game.position()).isEqualTo(1000);
        assertThat(Model.marks(game.map())).hasSize(1000).isEqualTo(Model.marks(game.discovered()));
    }

    @Test
    void aBadLaneIsRefusedBeforeTheStatusIsLookedAt() {
        assertRefused(() -> BridgeGame.start(UDD).quit().move(Lane.of(2)), "lane", "2");
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 3})
    void aHintForASpaceOffTheBridgeIsRefused(int space) {
        assertRefused(() -> BridgeGame.start(UDD).reveal(space), "space", "" + space);
    }

    /** Buttons outlive a release, so these numbers are never edited. */
    @Test
    void theTurnIsTheSameInEveryRelease() {
        BridgeGame fallen = play(Rules.classic(), UP, UP);
        List<BridgeGame> games = List.of(
                play(Rules.classic()),
                play(Rules.classic(), UP),
                fallen,
                fallen.quit(),
                play(Rules.classic().withLives(1), UP, UP),
                play(Rules.classic(), UP, DOWN, DOWN),
                fallen.retry());

        assertThat(games).extracting(BridgeGame::turn).containsExactly(0L, 4L, 5L, 6L, 6L, 14L, 4_194_304L);
    }

    @Test
    void gamesAreValues() {
        assertDistinctValues(() -> List.of(
                BridgeGame.start(Bridge.parse("UDU")),
                play(Rules.classic().withRespawn(Respawn.LAST_SAFE)),
                play(Rules.classic()),
                play(Rules.classic()).quit(),
                play(Rules.classic()).reveal(0),
                play(Rules.classic(), UP).reveal(0),
                play(Rules.classic(), DOWN).retry().reveal(0)));
    }

    @Test
    void gamesAreEqualHoweverTheyWereReached() {
        BridgeGame start = BridgeGame.start(UDD);

        assertThat(start.reveal(0).move(UP).game())
                .isEqualTo(start.move(UP).game().reveal(0));
    }

    @Test
    void moveResultsAreValues() {
        assertDistinctValues(() ->
                List.of(BridgeGame.start(UDD).move(UP), BridgeGame.start(UDD).move(DOWN)));
    }
}
