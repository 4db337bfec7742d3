package dev.bridgegame.odds;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Objects;

/** An exact number that is not negative, in lowest terms. It is an immutable, thread-safe value. */
public final class Fraction implements Comparable<Fraction> {
    /** The bits of a double after its leading one. */
    private static final int PRECISION = 52;

    private final BigInteger numerator;
    private final BigInteger denominator;

    Fraction(BigInteger numerator, BigInteger denominator) {
        BigInteger common = numerator.gcd(denominator);
        this.numerator = numerator.divide(common);
        this.denominator = denominator.divide(common);
    }

    /**
     * Returns the number above the line.
     *
     * @return 0 or more
     */
    public BigInteger numerator() {
        return numerator;
    }

    /**
     * Returns the number below the line.
     *
     * @return 1 or more
     */
    public BigInteger denominator() {
        return denominator;
    }

    /**
     * Returns the nearest double, also where both terms are too large for one.
     *
     * @return the value, which is 0 if it is too small for a double
     */
    public double doubleValue() {
        return quotient(numerator, denominator);
    }

    /** Counts the quotient in units of a double's last place, so that it is rounded once only. */
    static double quotient(BigInteger top, BigInteger bottom) {
        boolean startsLower = top.shiftLeft(bottom.bitLength()).compareTo(bottom.shiftLeft(top.bitLength())) < 0;
        int exponent = top.bitLength() - bottom.bitLength() - (startsLower ? 1 : 0);
        int lastPlace = Math.max(exponent, Double.MIN_EXPONENT) - PRECISION;
        BigDecimal units =
                new BigDecimal(top.shiftLeft(-lastPlace)).divide(new BigDecimal(bottom), RoundingMode.HALF_EVEN);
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

    /** Returns a text such as {@code 77691/131072}, {@code 1/1} or {@code 0/1}. */
    @Override
    public String toString() {
        return numerator + "/" + denominator;
    }
}
