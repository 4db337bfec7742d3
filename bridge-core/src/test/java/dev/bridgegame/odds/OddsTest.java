package dev.bridgegame.odds;

import static dev.bridgegame.testing.Refusals.assertRefused;
import static dev.bridgegame.testing.Values.assertDistinctValues;
import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OddsTest {
    /** The values for 18 spaces, here and below, are as published in github.com/stefperf/SquidGameRiddler. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            18, 2, 1, 1, 1/262144
            18, 2, 1, 2, 19/262144
            18, 2, 1, 3, 43/65536
            18, 2, 1, 4, 247/65536
            18, 2, 1, 5, 253/16384
            18, 2, 1, 6, 1577/32768
            18, 2, 1, 7, 7795/65536
            18, 2, 1, 8, 15751/65536
            18, 2, 1, 9, 53381/131072
            18, 2, 1, 10, 77691/131072
            18, 2, 1, 11, 49785/65536
            18, 2, 1, 12, 57741/65536
            18, 2, 1, 13, 31191/32768
            18, 2, 1, 14, 16131/16384
            18, 2, 1, 15, 65289/65536
            18, 2, 1, 16, 65493/65536
            9, 4, 3, 1, 19683/262144
            9, 4, 3, 3, 19683/32768
            6, 3, 1, 5, 56/243
            5, 4, 2, 4, 241/432
            """)
    void theChanceToCrossIsExact(int length, int lanes, int safeLanes, int lives, String chance) {
        assertThat(Odds.of(length, lanes, safeLanes).crossWithin(lives)).hasToString(chance);
    }

    @Test
    void sevenOfSixteenPlayersCrossEighteenSpaces() {
        assertThat(Odds.of(18).expectedSurvivors(16)).hasToString("458757/65536");
    }

    @Test
    void theLargestArgumentsDoNotOverflow() {
        Odds odds = Odds.of(18);

        assertThat(odds.crossWithin(Integer.MAX_VALUE)).hasToString("1/1");
        assertThat(odds.exactFalls(Integer.MAX_VALUE)).hasToString("0/1");
        assertThat(odds.expectedSurvivors(Integer.MAX_VALUE)).hasToString((Integer.MAX_VALUE - 9) + "/1");
    }

    @ParameterizedTest
    @CsvSource({"1, 16", "8, 12870", "15, 16"})
    void theOddsHoldAtTheLimits(int safeLanes, int possibleSpaces) {
        Odds odds = Odds.of(1000, 16, safeLanes);
        int mostFalls = 1000 * (16 - safeLanes);

        assertThat(odds.crossWithin(1))
                .isEqualTo(new Fraction(
                        BigInteger.valueOf(safeLanes).pow(1000),
                        BigInteger.valueOf(16).pow(1000)));
        assertThat(odds.exactFalls(mostFalls))
                .isEqualTo(new Fraction(ONE, BigInteger.valueOf(possibleSpaces).pow(1000)));
        // Each fall takes one player from a queue that is long enough.
        assertThat(odds.expectedSurvivors(mostFalls))
                .isEqualTo(new Fraction(
                        BigInteger.valueOf((long) mostFalls * safeLanes), BigInteger.valueOf(safeLanes + 1L)));
        assertThat((double) odds.livesNeeded(0.5) - odds.expectedFalls().doubleValue())
                .isBetween(0.0, 2.0);
    }

    @Test
    void aChanceIsMetByTheFractionThatRoundsToIt() {
        Odds oneInTen = Odds.of(1, 10, 1);

        assertThat(oneInTen.livesNeeded(0.1)).isEqualTo(1);
        assertThat(oneInTen.livesNeeded(Math.nextUp(0.1))).isEqualTo(2);
        assertThat(oneInTen.livesNeeded(0)).isEqualTo(1);
    }

    @Test
    void aChanceOfOneMeansCertain() {
        Odds odds = Odds.of(1000);

        assertThat(odds.crossWithin(700).doubleValue()).isEqualTo(1.0);
        assertThat(odds.livesNeeded(1.0)).isEqualTo(1001);
    }

    @ParameterizedTest
    @ValueSource(doubles = {-0.1, 1.1, 90, Double.NaN})
    void aChanceIsFromZeroToOne(double chance) {
        assertRefused(() -> Odds.of(3).livesNeeded(chance), "chance", "" + chance);
    }

    @Test
    void aBadCountOrShapeIsRefused() {
        assertRefused(() -> Odds.of(3).crossWithin(0), "lives", "0");
        assertRefused(() -> Odds.of(3).exactFalls(-1), "falls", "-1");
        assertRefused(() -> Odds.of(3).expectedSurvivors(-1), "players", "-1");
        assertRefused(() -> Odds.of(1001), "length", "1001");
        assertRefused(() -> Odds.of(3, 4, 5), "safe lanes", "5");
    }

    @Test
    void oddsAreValues() {
        assertDistinctValues(() -> List.of(Odds.of(3), Odds.of(4), Odds.of(3, 3, 1), Odds.of(3, 3, 2)));
    }
}
