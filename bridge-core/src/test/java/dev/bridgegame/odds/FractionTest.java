package dev.bridgegame.odds;

import static dev.bridgegame.testing.Refusals.assertRefused;
import static dev.bridgegame.testing.Values.assertDistinctValues;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FractionTest {
    @Test
    void aFractionIsInLowestTerms() {
        assertThat(Fraction.of(6, 8).numerator()).isEqualTo(3);
        assertThat(Fraction.of(6, 8).denominator()).isEqualTo(4);
        assertThat(Fraction.of(0, 8)).hasToString("0/1");
    }

    @Test
    void fractionsAreValuesInTheOrderOfTheirSize() {
        assertDistinctValues(() -> List.of(Fraction.of(1, 2), Fraction.of(1, 3), Fraction.of(2, 3)));
        assertThat(Fraction.of(2, 4))
                .isEqualTo(Fraction.of(1, 2))
                .isLessThan(Fraction.of(2, 3))
                .isGreaterThan(Fraction.of(3, 7));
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

    @Test
    void arithmeticIsExactBeyondALong() {
        Fraction most = Fraction.of(Long.MAX_VALUE, 1);

        assertThat(Fraction.of(2, 3).times(Fraction.of(9, 10))).hasToString("3/5");
        assertThat(Fraction.of(2, 3).dividedBy(Fraction.of(4, 5))).hasToString("5/6");
        assertThat(most.times(most)).hasToString("85070591730234615847396907784232501249/1");
        assertThat(most.times(most).dividedBy(most)).isEqualTo(most);
        assertThat(Fraction.of(0, 1).dividedBy(most)).hasToString("0/1");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
        2,    3, 2,  DOWN,        0.66
        2,    3, 2,  HALF_UP,     0.67
        1,    8, 2,  HALF_EVEN,   0.12
        1,    2, 3,  UNNECESSARY, 0.500
        1999, 1, -2, FLOOR,       1.9E+3
        """)
    void aDecimalIsRoundedAsAsked(long top, long bottom, int scale, RoundingMode rounding, String decimal) {
        assertThat(Fraction.of(top, bottom).toBigDecimal(scale, rounding)).hasToString(decimal);
    }

    @Test
    void aLargeFractionHasTheNearestDoubleOrInfinity() {
        assertThat(Fraction.of(Long.MAX_VALUE, 1).doubleValue()).isEqualTo(0x1p63);
        assertThat(new Fraction(BigInteger.TWO.pow(1025), BigInteger.valueOf(3)).doubleValue())
                .isEqualTo(0x1p1023 / 3 * 4);
        assertThat(new Fraction(BigInteger.TWO.pow(1024), BigInteger.ONE).doubleValue())
                .isInfinite();
    }

    @Test
    void aBadTermDivisorOrScaleIsRefused() {
        Fraction third = Fraction.of(1, 3);

        assertRefused(() -> Fraction.of(-1, 2), "numerator", "-1");
        assertRefused(() -> Fraction.of(1, 0), "denominator", "0");
        assertRefused(() -> third.dividedBy(Fraction.of(0, 1)), "divided by 0");
        assertRefused(() -> third.toBigDecimal(5, RoundingMode.UNNECESSARY), "rounding");
        assertRefused(() -> third.toBigDecimal(10_001, RoundingMode.DOWN), "scale", "10001");
    }
}
