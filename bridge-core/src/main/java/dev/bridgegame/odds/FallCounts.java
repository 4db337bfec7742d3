package dev.bridgegame.odds;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Counts the possible bridges by the falls that they cost a player who tries each space's lanes in turn.
 *
 * <p>Each method returns, at {@code f}, the number of bridges that cost {@code f} falls. Read such a list as a polynomial
 * in {@code x}. The counts {@code B} of a bridge are then the product of the counts {@code S} of its spaces. That is
 * slow to multiply out, so a recurrence gives each count from the few before it.
 */
final class FallCounts {
    /** The work grows with the kinds of guess and the square of the length, so only one of the two may be large. */
    private static final int SHORT_BRIDGE = 200;

    private static final int MAX_KINDS_ON_A_LONG_BRIDGE = 16;

    private FallCounts() {}

    /** With one guess, {@code B} is a power of {@code S}, so {@code S * B' = length * S' * B} (J. C. P. Miller). */
    static BigInteger[] ofEvenBridges(int length, Guess guess) {
        long[] s = guess.spacesByFalls();
        BigInteger[] counts = new BigInteger[length * guess.unsafe + 1];
        counts[0] = BigInteger.valueOf(s[0]).pow(length);
        for (int falls = 1; falls < counts.length; falls++) {
            BigInteger sum = ZERO;
            for (int back = 1; back <= Math.min(falls, guess.unsafe); back++) {
                sum = sum.add(times(counts[falls - back], s[back] * (back * (length + 1L) - falls)));
            }
            counts[falls] = sum.divide(BigInteger.valueOf(s[0] * falls));
        }
        return counts;
    }

    /**
     * The same for any guesses, with weights too large for a {@code long}. Let {@code Q} be the product of one {@code S}
     * for each kind of guess, and {@code R} be {@code Q} times the sum of {@code x * S' / S} over all spaces. Both are
     * short, and {@code Q * x * B' = R * B}.
     */
    static BigInteger[] ofBridges(List<Guess> guesses) {
        BigInteger[] q = {ONE};
        BigInteger[] r = {ZERO};
        BigInteger withNoFall = ONE;
        int mostFalls = 0;
        for (Map.Entry<Guess, Integer> kind : spacesOfEachKind(guesses).entrySet()) {
            int spaces = kind.getValue();
            long[] s = kind.getKey().spacesByFalls();
            BigInteger[] nextQ = zeros(q.length + s.length - 1);
            BigInteger[] nextR = zeros(nextQ.length);
            for (int i = 0; i < q.length; i++) {
                for (int j = 0; j < s.length; j++) {
                    BigInteger term = times(q[i], s[j]);
                    nextQ[i + j] = nextQ[i + j].add(term);
                    nextR[i + j] = nextR[i + j].add(times(r[i], s[j])).add(times(term, (long) spaces * j));
                }
            }
            q = nextQ;
            r = nextR;
            withNoFall = withNoFall.multiply(BigInteger.valueOf(s[0]).pow(spaces));
            mostFalls += spaces * kind.getKey().unsafe;
        }
        return solve(q, r, withNoFall, mostFalls);
    }

    private static BigInteger[] solve(BigInteger[] q, BigInteger[] r, BigInteger withNoFall, int mostFalls) {
        BigInteger[] counts = new BigInteger[mostFalls + 1];
        counts[0] = withNoFall;
        BigInteger[] weights = r.clone(); // At each count, r[back] - (falls - back) * q[back].
        for (int falls = 1; falls <= mostFalls; falls++) {
            BigInteger sum = ZERO;
            for (int back = 1; back <= Math.min(falls, q.length - 1); back++) {
                sum = sum.add(counts[falls - back].multiply(weights[back]));
                weights[back] = weights[back].subtract(q[back]);
            }
            counts[falls] = sum.divide(times(q[0], falls));
        }
        return counts;
    }

    private static Map<Guess, Integer> spacesOfEachKind(List<Guess> guesses) {
        Map<Guess, Integer> kinds = new HashMap<>();
        for (Guess guess : guesses) {
            if (guess.unsafe > 0) {
                kinds.merge(guess, 1, Integer::sum);
            }
        }
        if (guesses.size() > SHORT_BRIDGE && kinds.size() > MAX_KINDS_ON_A_LONG_BRIDGE) {
            throw new IllegalArgumentException("a bridge of more than " + SHORT_BRIDGE + " spaces may have at most "
                    + MAX_KINDS_ON_A_LONG_BRIDGE + " kinds of guess, but this map leaves " + kinds.size());
        }
        return kinds;
    }

    private static BigInteger[] zeros(int size) {
        BigInteger[] zeros = new BigInteger[size];
        Arrays.fill(zeros, ZERO);
        return zeros;
    }

    private static BigInteger times(BigInteger value, long factor) {
        return value.multiply(BigInteger.valueOf(factor));
    }
}
