package dev.bridgegame.odds;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class FractionPropertyTest {
    /** The terms may each overflow a double, and the value runs from far beyond a long to below the smallest double. */
    @Property(tries = 2000)
    void noDoubleIsNearerThanDoubleValue(
            @ForAll Random random, @ForAll @IntRange(min = 130, max = 2000) int bits, @ForAll boolean tiny) {
        int smallerBy = tiny ? 1010 + random.nextInt(70) : random.nextInt(200) - 125;
        Fraction fraction = new Fraction(
                new BigInteger(bits, random), new BigInteger(bits + smallerBy, random).setBit(bits + smallerBy));
        double value = fraction.doubleValue();

        assertThat(error(fraction, value))
                .isLessThanOrEqualTo(error(fraction, Math.nextUp(value)))
                .isLessThanOrEqualTo(error(fraction, Math.nextDown(value)));
    }

    private static BigDecimal error(Fraction fraction, double value) {
        BigDecimal scaled = new BigDecimal(value).multiply(new BigDecimal(fraction.denominator()));
        return scaled.subtract(new BigDecimal(fraction.numerator())).abs();
    }
}
