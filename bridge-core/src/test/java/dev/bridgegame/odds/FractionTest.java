package dev.bridgegame.odds;

import static dev.bridgegame.testing.Values.assertDistinctValues;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FractionTest {
    private static Fraction fraction(long numerator, long denominator) {
        return new Fraction(BigInteger.valueOf(numerator), BigInteger.valueOf(denominator));
    }

    @Test
    void aFractionIsInLowestTerms() {
        assertThat(fraction(6, 8).numerator()).isEqualTo(3);
        assertThat(fraction(6, 8).denominator()).isEqualTo(4);
        assertThat(fraction(0, 8)).hasToString("0/1");
    }

    @Test
    void fractionsAreValuesInTheOrderOfTheirSize() {
        assertDistinctValues(() -> List.of(fraction(1, 2), fraction(1, 3), fraction(2, 3)));
        assertThat(fraction(2, 4))
                .isEqualTo(fraction(1, 2))
                .isLessThan(fraction(2, 3))
                .isGreaterThan(fraction(3, 7));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            0,                0,    0.0
            1,                1074, 0x0.0000000000001p-1022
            1,                1075, 0.0
            3,                1075, 0x0.0000000000002p-1022
            9007199254740993, 53,   1.0
            9007199254740995, 53,   0x1.0000000000002p0
            """)
    void aTieRoundsToTheEvenDouble(BigInteger numerator, int powerOfTwo, double expected) {
        assertThat(new Fraction(numerator, BigInteger.TWO.pow(powerOfTwo)).doubleValue())
                .isEqualTo(expected);
    }
}
