package dev.bridgegame.odds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMatch;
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
    private final CarefulPlayer player;
    private final int beyondMostFalls;

    OddsAgainstPlayTest(int length, int lanes, int safeLanes) {
        this.bridges =
                Shapes.everyBridge(length, lanes, safeLanes).stream().distinct().toList();
        this.odds = Odds.of(length, lanes, safeLanes);
        this.player = new CarefulPlayer(BridgeGame.start(bridges.get(0)).map());
        this.beyondMostFalls = length * (lanes - safeLanes) + 3;
    }

    @Test
    void crossWithinIsTheShareOfBridgesWon() {
        for (int lives = 1; lives < beyondMostFalls; lives++) {
            Rules rules = Rules.classic().withLives(lives);
            Fraction won = share(bridge -> player.play(bridge, rules).status() == Status.WON);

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
        assertThat(odds.expectedFalls()).isEqualTo(mean(this::falls));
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

    private int falls(Bridge bridge) {
        return player.play(bridge, Rules.classic()).attempts() - 1;
    }

    private int survivors(Bridge bridge, int players) {
        BridgeMatch match = BridgeMatch.start(bridge, Rules.classic().withLives(1), List.of());
        for (int place = 0; place < players; place++) {
            String id = "p" + place;
            match = match.join(id);
            while (!match.game(id).status().isOver()) {
                match = match.move(id, player.laneFor(match.game(id))).match();
            }
        }
        return match.winners().size();
    }
}
