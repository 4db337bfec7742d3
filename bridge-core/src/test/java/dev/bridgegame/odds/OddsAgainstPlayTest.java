package dev.bridgegame.odds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.Mark;
import dev.bridgegame.game.Rules;
import dev.bridgegame.game.Status;
import dev.bridgegame.testing.Shapes;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

/** The odds of small shapes, against playing every possible bridge under the real rules. */
@ParameterizedClass
@CsvSource({"1, 2, 1", "7, 2, 1", "3, 2, 2", "4, 3, 1", "3, 3, 2", "3, 4, 2", "2, 5, 3", "2, 6, 2", "1, 16, 2"})
class OddsAgainstPlayTest {
    private final List<Bridge> bridges;
    private final Odds odds;
    private final int beyondMostFalls;

    OddsAgainstPlayTest(int length, int lanes, int safeLanes) {
        this.bridges =
                Shapes.everyBridge(length, lanes, safeLanes).stream().distinct().toList();
        this.odds = Odds.of(length, lanes, safeLanes);
        this.beyondMostFalls = length * (lanes - safeLanes) + 3;
    }

    @Test
    void crossWithinIsTheShareOfBridgesWon() {
        for (int lives = 1; lives < beyondMostFalls; lives++) {
            Rules rules = Rules.classic().withLives(lives);
            Fraction won = share(bridge -> play(bridge, rules).status() == Status.WON);

            assertThat(odds.crossWithin(lives)).isEqualTo(won);
            assertThat(odds.livesNeeded(won.doubleValue())).isEqualTo(Math.min(lives, beyondMostFalls - 2));
        }
    }

    @Test
    void exactFallsIsTheShareOfBridgesThatCostSoMany() {
        for (int falls = 0; falls < beyondMostFalls; falls++) {
            int wanted = falls;

            assertThat(odds.exactFalls(falls)).isEqualTo(share(bridge -> falls(bridge) == wanted));
        }
    }

    @Test
    void expectedFallsIsTheMean() {
        assertThat(odds.expectedFalls()).isEqualTo(mean(OddsAgainstPlayTest::falls));
    }

    @Test
    void expectedSurvivorsIsTheMeanOfAQueueInAMatch() {
        for (int players = 0; players < beyondMostFalls; players++) {
            int queue = players;

            assertThat(odds.expectedSurvivors(players)).isEqualTo(mean(bridge -> survivors(bridge, queue)));
        }
    }

    private Fraction share(Predicate<Bridge> counted) {
        return mean(bridge -> counted.test(bridge) ? 1 : 0);
    }

    private Fraction mean(ToIntFunction<Bridge> score) {
        return new Fraction(
                BigInteger.valueOf(bridges.stream().mapToInt(score).sum()), BigInteger.valueOf(bridges.size()));
    }

    private static int falls(Bridge bridge) {
        return play(bridge, Rules.classic()).attempts() - 1;
    }

    private static BridgeGame play(Bridge bridge, Rules rules) {
        BridgeGame game = BridgeGame.start(bridge, rules);
        while (!game.status().isOver()) {
            game = game.status() == Status.FALLEN
                    ? game.retry()
                    : game.move(bestLane(game)).game();
        }
        return game;
    }

    private static int survivors(Bridge bridge, int players) {
        BridgeMatch match = BridgeMatch.start(bridge, Rules.classic().withLives(1), List.of());
        for (int place = 0; place < players; place++) {
            String player = "p" + place;
            match = match.join(player);
            while (!match.game(player).status().isOver()) {
                match = match.move(player, bestLane(match.game(player))).match();
            }
        }
        return match.winners().size();
    }

    /** Lanes are tried in rising order, so the first not known to break is one that held, or a new guess. */
    private static Lane bestLane(BridgeGame game) {
        return Shapes.lanes(game.bridge().lanes()).stream()
                .filter(lane -> game.discovered().mark(game.position(), lane) != Mark.UNSAFE)
                .findFirst()
                .orElseThrow();
    }
}
