package dev.bridgegame.game;

import static dev.bridgegame.bridge.Lane.DOWN;
import static dev.bridgegame.bridge.Lane.UP;
import static dev.bridgegame.testing.Values.assertDistinctValues;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.BridgeMaker;
import dev.bridgegame.bridge.BridgeNumberGenerator;
import dev.bridgegame.bridge.BridgeSpace;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.testing.Shapes;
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
    void aFallOnTheLastSpaceIsNoWin() {
        BridgeGame game = play(Rules.classic(), UP, DOWN, UP);

        assertThat(game).hasToString("BridgeGame[status=FALLEN, position=2/3, attempts=1, livesLeft=endless]");
        assertThat(game.quit().status()).isEqualTo(Status.QUIT);
    }

    @Test
    void aFallOnTheLastLifeLosesTheGame() {
        BridgeGame secondAttempt = play(Rules.classic().withLives(2), DOWN).retry();

        assertThat(secondAttempt.move(DOWN))
                .hasToString("MoveResult[outcome=FELL, space=0, lane=0,"
                        + " game=BridgeGame[status=LOST, position=0/3, attempts=2, livesLeft=0]]");
    }

    @Test
    void aRetryFromTheStartClearsTheMapButNotWhatWasDiscovered() {
        BridgeGame game = play(Rules.classic(), UP, UP).retry();

        assertThat(game.position()).isZero();
        assertThat(game.map()).hasToString("BridgeMap[length=3, lanes=2, marks=]");
        assertThat(game.discovered()).hasToString("BridgeMap[length=3, lanes=2, marks=?O/?X]");
    }

    @Test
    void aRetryFromTheLastSafeSpaceClearsOnlyTheFall() {
        BridgeGame game =
                play(Rules.classic().withRespawn(Respawn.LAST_SAFE), UP, UP).retry();

        assertThat(game.position()).isEqualTo(1);
        assertThat(game.map()).hasToString("BridgeMap[length=3, lanes=2, marks=?O]");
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
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BridgeGame.start(UDD).quit().move(Lane.of(2)))
                .withMessage("lane must be from 0 to 1, but was 2");
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 3})
    void aHintForASpaceOffTheBridgeIsRefused(int space) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BridgeGame.start(UDD).reveal(space))
                .withMessage("space must be from 0 to 2, but was " + space);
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
    void theHashOfANewGameDoesNotGiveItsBridgeAway() {
        assertThat(Shapes.everyBridge(8, 2, 1))
                .extracting(bridge -> BridgeGame.start(bridge).hashCode())
                .hasSize(256)
                .containsOnly(BridgeGame.start(Bridge.parse("UUUUUUUU")).hashCode());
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
