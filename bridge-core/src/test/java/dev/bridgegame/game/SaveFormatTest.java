package dev.bridgegame.game;

import static dev.bridgegame.bridge.Lane.DOWN;
import static dev.bridgegame.bridge.Lane.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.bridgegame.bridge.Bridge;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Literal saves of each format. Every release must read these texts, so they are never edited. */
class SaveFormatTest {
    private static final Bridge UDD = Bridge.parse("UDD");

    @ParameterizedTest
    @MethodSource("games")
    void aGameIsWrittenAndReadAsThisText(BridgeGame game, String save) {
        assertThat(BridgeGame.restore(save)).isEqualTo(game);
        assertThat(game.save()).isEqualTo(save);
    }

    @ParameterizedTest
    @MethodSource("matches")
    void aMatchIsWrittenAndReadAsThisText(BridgeMatch match, String save) {
        assertThat(BridgeMatch.restore(save)).isEqualTo(match);
        assertThat(match.save()).isEqualTo(save);
    }

    static List<Arguments> games() {
        BridgeGame retried = BridgeGame.start(UDD, Rules.classic().withLives(3))
                .move(DOWN)
                .game()
                .retry();
        BridgeGame wide =
                BridgeGame.start(Bridge.parse("XOX/OOX/XXO"), Rules.classic().withRespawn(Respawn.LAST_SAFE));
        return List.of(
                argumentSet("a new game", BridgeGame.start(UDD), "bg1.AgADFgAAAAAAAAAAAAABAAAAAAA0b3cae9f"),
                argumentSet(
                        "a second fall with lives",
                        retried.move(UP).game().move(UP).game(),
                        "bg1.AgADFgAAAAMACwEAAAACAAAAAQoffb10dcb"),
                argumentSet(
                        "a wide game that was quit after a hint",
                        wide.move(UP).game().reveal(2).quit(),
                        "bg1.AwADGgEAAAAAAcIBBAAAAAEAAAAAAgAc3af06d8"));
    }

    static List<Arguments> matches() {
        return List.of(
                argumentSet(
                        "an empty match",
                        BridgeMatch.start(UDD, Rules.classic(), List.of()),
                        "bm1.AgADFgAAAAAAAAAAbf966680"),
                argumentSet(
                        "a player in each status",
                        aPlayerInEachStatus(),
                        "bm1.AgADFgAAAAIBFQAFAAEAYQIAAAABAAAAAhAAArLkuawBAAAAAQAAAAEFAALYPt2RAgAAAAEAAAACEAABAGQDAAAAAQAAAAIAAAEAZQAAAAACAAAAAQAAAgAA3fdc5277"),
                argumentSet(
                        "an empty match, finished",
                        BridgeMatch.start(UDD, Rules.classic(), List.of()).finish(),
                        "bm2.AgADFgAAAAAAAAAA5510bbe2"),
                argumentSet(
                        "a player in each status, finished",
                        aPlayerInEachStatus().finish(),
                        "bm2.AgADFgAAAAIBFQAFAAEAYQIAAAABAAAAAhAAArLkuawBAAAAAQAAAAEFAALYPt2RAgAAAAEAAAACEAABAGQDAAAAAQAAAAIAAAEAZQAAAAACAAAAAQAAAgAA5b599cb4"));
    }

    private static BridgeMatch aPlayerInEachStatus() {
        Rules rules = Rules.classic().withLives(2).withRespawn(Respawn.LAST_SAFE);
        BridgeMatch match = BridgeMatch.start(UDD, rules, List.of("a", "다리", "🦑", "d", "e"));
        match = match.land("🦑", 2, DOWN).match().land("a", 2, DOWN).match();
        match = match.land("다리", 1, DOWN).match().land("다리", 0, DOWN).match();
        return match.eliminate("d").fall("e").match().retry("e");
    }
}
