package dev.bridgegame.odds;

import dev.bridgegame.internal.CheckReturnValue;
import dev.bridgegame.internal.Limits;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Objects;

/** An exact number that is not negative, in lowest terms. It is an immutable, thread-safe value. */
public final class Fraction implements Comparable<Fraction> {
    /** The bits of a double after its leading one. */
    private static final int PRECISION = 52;

    /** Enough for every digit of the least chance to cross, which has 4,000. */
    private static final int MAX_SCALE = 10_000;

    private final BigInteger numerator;
    private final BigInteger denominator;

    Fraction(BigInteger numerator, BigInteger denominator) {
        BigInteger common = numerator.gcd(denominator);
        this.numerator = numerator.divide(common);
        this.denominator = denominator.divide(common);
    }

    /**
     * Returns a fraction, such as a stake, or 97/100 for a game that pays out 97% of its stakes on average.
     *
     * @param numerator 0 or more
     * @param denominator 1 or more
     * @return the fraction in lowest terms
     * @throws IllegalArgumentException if a term is out of range
     * @since 1.1.0
     */
    @CheckReturnValue
    public static Fraction of(long numerator, long denominator) {
        Limits.checkAtLeast("the numerator", numerator, 0);
        Limits.checkAtLeast("the denominator", denominator, 1);
        return new Fraction(BigInteger.valueOf(numerator), BigInteger.valueOf(denominator));
    }

    /**
     * Returns the exact product.
     *
     * @param other the factor
     * @return this times {@code other}
     * @since 1.1.0
     */
    @CheckReturnValue
    public Fraction times(Fraction other) {
        return new Fraction(numerator.multiply(other.numerator), denominator.multiply(other.denominator));
    }

    /**
     * Returns the exact quotient.
     *
     * @param other the divisor
     * @return this divided by {@code other}
     * @throws IllegalArgumentException if {@code other} is 0
     * @since 1.1.0
     */
    @CheckReturnValue
    public Fraction dividedBy(Fraction other) {
        if (other.numerator.signum() == 0) {
            throw new IllegalArgumentException("a fraction cannot be divided by 0");
        }
        return new Fraction(numerator.multiply(other.denominator), denominator.multiply(other.numerator));
    }

    /**
     * Returns the value as a decimal, rounded once. Use it for money, where floating-point error could make a payout
     * wrong by one unit.
     *
     * @param scale the digits after the point, from -10,000 to 10,000
     * @param rounding how to round the rest
     * @return a decimal of that scale
     * @throws IllegalArgumentException if the scale is out of range, or the rounding is {@code UNNECESSARY} and the
     *     value needs more digits
     * @since 1.1.0
     */
    public BigDecimal toBigDecimal(int scale, RoundingMode rounding) {
        Objects.requireNonNull(rounding, "rounding");
        Limits.checkRange("scale", scale, -MAX_SCALE, MAX_SCALE);
        try {
            return new BigDecimal(numerator).divide(new BigDecimal(denominator), scale, rounding);
        } catch (ArithmeticException inexact) {
            throw new IllegalArgumentException("the fraction needs rounding at scale " + scale, inexact);
        }
    }

    /** {@return the numerator in lowest terms, 0 or more} */
    public BigInteger numerator() {
        return numerator;
    }

    /**
     * Returns the denominator in lowest terms.
     *
     * @return 1 or more
     */
    public BigInteger denominator() {
        return denominator;
    }

    /**
     * Returns the nearest double, even if the numerator and the denominator are themselves too large for a double.
     *
     * @return the value, which is 0 if it is too small for a double, and infinite if it is too large
     */
    public double doubleValue() {
        return quotient(numerator, denominator);
    }

    /** Counts the quotient in units of a double's last place, so that it is rounded once only. */
    static double quotient(BigInteger top, BigInteger bottom) {
        boolean startsLower = top.shiftLeft(bottom.bitLength()).compareTo(bottom.shiftLeft(top.bitLength())) < 0;
        int exponent = top.bitLength() - bottom.bitLength() - (startsLower ? 1 : 0);
        int lastPlace = Math.max(exponent, Double.MIN_EXPONENT) - PRECISION;
        BigDecimal units = new BigDecimal(top.shiftLeft(Math.max(0, -lastPlace)))
                .divide(new BigDecimal(bottom.shiftLeft(Math.max(0, lastPlace))), RoundingMode.HALF_EVEN);
        return Math.scalb((double) units.longValueExact(), lastPlace);
    }

    /** Compares by exact value, which agrees with {@link #equals}. */
    @Override
    public int compareTo(Fraction other) {
        return numerator.multiply(other.denominator).compareTo(other.numerator.multiply(denominator));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Fraction && compareTo((Fraction) other) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(numerator, denominator);
    }

    /** Returns a string such as {@code 77691/131072}, {@code 1/1} or {@code 0/1}. */
    @Override
    public String toString() {
        return numerator + "/" + denominator;
    }
}
