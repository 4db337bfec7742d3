package dev.bridgegame.odds;

import java.math.BigInteger;

/** Counts the possible bridges of a shape by the falls that they cost a player who tries each space's lanes in turn. */
final class FallCounts {
    private FallCounts() {}

    /**
     * Returns, at {@code f}, the number of bridges that cost {@code f} falls.
     *
     * <p>Read as polynomials, the counts {@code B} of a bridge are the counts {@code S} of a space to the power
     * {@code length}. So {@code S * B' = length * S' * B}, which gives each count from the few before it (J. C. P.
     * Miller's recurrence), where multiplying out would take {@code length} times the work.
     */
    static BigInteger[] ofBridges(int length, int lanes, int safeLanes) {
        int unsafe = lanes - safeLanes;
        long[] space = ofSpaces(lanes, safeLanes);
        BigInteger[] bridge = new BigInteger[length * unsafe + 1];
        bridge[0] = BigInteger.valueOf(space[0]).pow(length);
        for (int falls = 1; falls < bridge.length; falls++) {
            BigInteger sum = BigInteger.ZERO;
            for (int here = 1; here <= Math.min(falls, unsafe); here++) {
                long weight = space[here] * (here * (length + 1L) - falls);
                sum = sum.add(bridge[falls - here].multiply(BigInteger.valueOf(weight)));
            }
            bridge[falls] = sum.divide(BigInteger.valueOf(space[0] * falls));
        }
        return bridge;
    }

    /** A space costs {@code f} falls when lane {@code f} is its first safe one, and the others are among those after. */
    private static long[] ofSpaces(int lanes, int safeLanes) {
        long[] counts = new long[lanes - safeLanes + 1];
        for (int falls = 0; falls < counts.length; falls++) {
            counts[falls] = choose(lanes - 1 - falls, safeLanes - 1);
        }
        return counts;
    }

    private static long choose(int n, int k) {
        return k == 0 ? 1 : choose(n - 1, k - 1) * n / k;
    }
}
