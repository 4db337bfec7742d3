package dev.bridgegame.odds;

import static dev.bridgegame.testing.Refusals.assertRefused;
import static dev.bridgegame.testing.Values.assertDistinctValues;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMap;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.Rules;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GivenOddsTest {
    private static Odds odds(String shape, String known) {
        return Odds.of(Bridge.parse(shape)).given(BridgeMap.parse(known));
    }

    private static String layout(int length, IntFunction<String> space) {
        return IntStream.range(0, length).mapToObj(space).collect(joining("/"));
    }

    @Test
    void theOddsGivenAMapAreThoseOfAWalkFromTheStartEvenIfAPlayerHasJumped() {
        BridgeMatch match =
                BridgeMatch.start(Bridge.parse("UUUUU"), Rules.classic().withLives(1), List.of("red"));
        BridgeGame jumper = match.land("red", 1, Lane.UP)
                .match()
                .land("red", 3, Lane.UP)
                .match()
                .game("red");
        Bridge ahead = Bridge.of(jumper.bridge().spaces().subList(jumper.position(), 5));

        assertThat(Odds.of(jumper.bridge()).given(jumper.discovered()).crossWithin(1))
                .isEqualTo(Fraction.of(1, 8));
        assertThat(Odds.of(ahead).crossWithin(1)).isEqualTo(Fraction.of(1, 2));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            XO/OX/OX/OO,              ??/??/??/??,              2, 1/2
            XO/OX/OX/OO,              ?O/?X/??/??,              1, 1/2
            XO/OX/OX,                 ?O/O?/O?,                 1, 1/1
            XOXX/OXXX/XXXO/XXOX/OXXX, ?O??/?X??/????/????/????, 7, 65/96
            OOOX/OOXX/OXXX,           ????/????/????,           3, 25/48
            OOOX/OOXX/OXXX,           ???X/??X?/?XX?,           2, 5/6
            """)
    void theChanceFollowsFromTheShapeAndTheMap(String shape, String known, int lives, String chance) {
        assertThat(odds(shape, known).crossWithin(lives)).hasToString(chance);
    }

    @Test
    void afterOneFallInTheShowTheEighthInLineHasTwoChancesInFive() {
        assertThat(odds("U".repeat(18), "?O/X?" + "/??".repeat(16)).crossWithin(8))
                .hasToString("26333/65536");
    }

    @Test
    void aShapeSaysHowManyLanesAreSafeAndNeverWhich() {
        assertThat(Odds.of(Bridge.parse("OXO/XOO"))).isEqualTo(Odds.of(2, 3, 2)).hasSameHashCodeAs(Odds.of(2, 3, 2));
        assertThat(Odds.of(Bridge.parse("XXOXXOXXXXXXXOXX/".repeat(99) + "OOO" + "X".repeat(13)))
                        .crossWithin(300))
                .isEqualTo(Odds.of(100, 16, 3).crossWithin(300));
        assertThat(odds("UD", "O?/?O").crossWithin(1)).hasToString("1/1");
    }

    @Test
    void aMapTakesThePlaceOfTheOneBefore() {
        assertThat(odds("UD", "?O/O?").given(BridgeMap.parse("??/??"))).isEqualTo(Odds.of(2));
    }

    @Test
    void aMapThatDoesNotFitIsRefused() {
        assertRefused(() -> odds("UD", "??"), "map", "2 spaces");
        assertRefused(() -> odds("UD", "???/???"), "map", "2 lanes");
        assertRefused(() -> odds("UD", "??/OO"), "space 1", " SAFE");
        assertRefused(() -> odds("OOX", "X?X"), "space 0", "UNSAFE");
    }

    @Test
    void aPositionIsOnTheBridge() {
        assertRefused(() -> Odds.of(3).reachWithoutFall(-1), "position", "-1");
        assertRefused(() -> Odds.of(3).reachWithoutFall(4), "position", "4");
    }

    @Test
    void onlyAShortBridgeMayHaveManyKindsOfGuess() {
        assertConsistent(withKinds(200, 17), 200);
        assertConsistent(withKinds(201, 16), 201);
        assertRefused(() -> withKinds(201, 17), "kinds of guess", "17");
    }

    /** The first spaces have one or two safe lanes and more and more broken ones. The rest are a goal zone. */
    private static Odds withKinds(int length, int kinds) {
        return odds(
                layout(
                        length,
                        space -> space < kinds ? "X".repeat(14) + (space % 2 == 0 ? "XO" : "OO") : "O".repeat(16)),
                layout(
                        length,
                        space -> space < kinds ? "X".repeat(space / 2) + "?".repeat(16 - space / 2) : "?".repeat(16)));
    }

    /** The two sides of each check are worked out in different ways. A queue that is long enough loses one a fall. */
    private static void assertConsistent(Odds odds, int length) {
        Fraction falls = odds.expectedFalls();
        long scale = falls.denominator().longValueExact();

        assertThat(odds.crossWithin(1)).isEqualTo(odds.reachWithoutFall(length));
        assertThat(odds.expectedSurvivors(1000))
                .isEqualTo(Fraction.of(1000 * scale - falls.numerator().longValueExact(), scale));
    }

    @Test
    void unevenAndGivenOddsAreValues() {
        assertDistinctValues(
                () -> List.of(Odds.of(2), odds("UD", "?O/??"), odds("UD", "??/O?"), odds("XO/OO", "??/??")));
    }
}
