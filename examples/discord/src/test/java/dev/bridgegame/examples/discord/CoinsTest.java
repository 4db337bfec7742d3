package dev.bridgegame.examples.discord;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.BridgeMaker;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.Mark;
import dev.bridgegame.odds.Fraction;
import dev.bridgegame.odds.Odds;
import dev.bridgegame.round.Round;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CoinsTest {
    private static int prize(int spaces, int lanes, int lives) {
        return Coins.prizeFor(shape(spaces, lanes), lives, 1);
    }

    private static Bridge shape(int spaces, int lanes) {
        return new BridgeMaker(bound -> 0).makeBridge(spaces, lanes, lanes / 2);
    }

    /** Sums what the players get on each bridge of six spaces, if they repeat nobody's mistake. */
    private static int paidOnAllBridges(int lives, int players) {
        List<String> ids = IntStream.range(0, players).mapToObj(String::valueOf).toList();
        int paid = 0;
        for (int path = 0; path < 64; path++) {
            Bridge bridge = Bridge.parse(Integer.toBinaryString(64 + path)
                    .substring(1)
                    .replace('0', 'D')
                    .replace('1', 'U'));
            Round round = Round.openAndStart("1", bridge, Listener.rules(lives), ids, Instant.EPOCH)
                    .round();
            while (!round.phase().isOver()) {
                String player = round.current().orElseThrow();
                int space = round.match().game(player).position();
                int lane = round.match().discovered().mark(space, Lane.of(0)) == Mark.UNSAFE ? 1 : 0;
                round = round.move(player, round.choices(player).get(lane), Instant.EPOCH)
                        .round();
            }
            paid += round.winners().size() * Coins.prizeFor(bridge, lives, players);
        }
        return paid;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void overAllBridgesAGroupGetsSomethingButNoMoreThanItsMembersWouldAlone(int lives) {
        for (int players = 2; players <= 9; players++) {
            assertThat(paidOnAllBridges(lives, players)).isBetween(1, players * paidOnAllBridges(lives, 1));
        }
    }

    /** However a group plays, one of them must cross before all its lives are gone. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5, 16})
    void evenIfAllWonWheneverOneCouldNobodyWouldExpectMoreThanAlone(int lanes) {
        for (int spaces = 1; spaces <= 20; spaces++) {
            Bridge bridge = shape(spaces, lanes);
            Odds odds = Odds.of(bridge);
            for (int lives = 1; lives <= 9; lives++) {
                Fraction alone = odds.crossWithin(lives).times(Fraction.of(prize(spaces, lanes, lives), 1));
                for (int players : List.of(2, 3, 7, 100)) {
                    Fraction prize = Fraction.of(Coins.prizeFor(bridge, lives, players), 1);
                    assertThat(odds.crossWithin(lives * players).times(prize)).isLessThanOrEqualTo(alone);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1, 2, 2, 0",
        "8, 2, 9, 0",
        "1, 16, 9, 0",
        "1, 2, 1, 10",
        "1, 3, 1, 20",
        "8, 2, 4, 18",
        "8, 2, 2, 274",
        "8, 2, 1, 1000",
        "20, 3, 1, 1000"
    })
    void thePrizeIsTenTimesTheOddsAgainstUpToACap(int spaces, int lanes, int lives, int coins) {
        assertThat(prize(spaces, lanes, lives)).isEqualTo(coins);
    }

    @Test
    void anotherSpaceOrALifeLessNeverPaysLess() {
        for (int lanes = 2; lanes <= 16; lanes++) {
            for (int spaces = 1; spaces < 20; spaces++) {
                for (int lives = 2; lives <= 9; lives++) {
                    assertThat(prize(spaces, lanes, lives))
                            .isBetween(0, Math.min(prize(spaces + 1, lanes, lives), prize(spaces, lanes, lives - 1)));
                }
            }
        }
    }
}
