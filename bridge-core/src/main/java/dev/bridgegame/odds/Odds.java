package dev.bridgegame.odds;

import static java.math.BigInteger.ZERO;

import dev.bridgegame.internal.Limits;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;

/**
 * The exact chances on a random bridge of one shape, for a player who forgets nothing: one who repeats a panel that
 * held, and never one that broke. Where they respawn makes no difference.
 *
 * <p>The same numbers serve a queue of players with one life each, who watch those before them. The k-th has the chance
 * of one player with k lives.
 *
 * <p>Odds are an immutable, thread-safe value. Making them does most of the work, so keep them for a large shape.
 */
public final class Odds {
    private final int length;
    private final int lanes;
    private final int safeLanes;

    /** At {@code n}, how many of the possible bridges are crossed with {@code n} lives. The last counts them all. */
    private final BigInteger[] crossed;

    private Odds(int length, int lanes, int safeLanes) {
        this.length = length;
        this.lanes = lanes;
        this.safeLanes = safeLanes;
        BigInteger[] byFalls = FallCounts.ofBridges(length, lanes, safeLanes);
        this.crossed = new BigInteger[byFalls.length + 1];
        crossed[0] = ZERO;
        for (int falls = 0; falls < byFalls.length; falls++) {
            crossed[falls + 1] = crossed[falls].add(byFalls[falls]);
        }
    }

    /**
     * Returns the odds on a classic bridge: two lanes, one of them safe.
     *
     * @param length the number of spaces, from 1 to 1,000
     * @return the odds
     * @throws IllegalArgumentException if the length is out of range
     */
    public static Odds of(int length) {
        return of(length, 2, 1);
    }

    /**
     * Returns the odds on a bridge of any shape.
     *
     * @param length the number of spaces, from 1 to 1,000
     * @param lanes the number of lanes, from 2 to 16
     * @param safeLanes the number of safe lanes in each space, from 1 to {@code lanes}
     * @return the odds
     * @throws IllegalArgumentException if an argument is out of range
     */
    public static Odds of(int length, int lanes, int safeLanes) {
        Limits.checkShape(length, lanes, safeLanes);
        return new Odds(length, lanes, safeLanes);
    }

    /**
     * Returns the chance to cross with a number of lives, which is to fall fewer times than that.
     *
     * @param lives at least 1
     * @return from 0 to 1
     * @throws IllegalArgumentException if {@code lives} is less than 1
     */
    public Fraction crossWithin(int lives) {
        Limits.checkAtLeast("lives", lives, 1);
        return perBridge(crossedWith(lives));
    }

    /**
     * Returns the chance that a player with endless lives falls a given number of times before they cross.
     *
     * @param falls at least 0
     * @return from 0 to 1
     * @throws IllegalArgumentException if {@code falls} is negative
     */
    public Fraction exactFalls(int falls) {
        Limits.checkAtLeast("falls", falls, 0);
        return perBridge(crossedWith(falls + 1L).subtract(crossedWith(falls)));
    }

    /**
     * Returns how often a player with endless lives falls, on average.
     *
     * @return 0 or more
     */
    public Fraction expectedFalls() {
        // An unsafe lane is tried if it comes before all the safe ones, which is 1 order in safeLanes + 1.
        return new Fraction(BigInteger.valueOf(mostFalls()), BigInteger.valueOf(safeLanes + 1L));
    }

    /**
     * Returns how many of a queue of players cross, on average, with one life each.
     *
     * @param players at least 0
     * @return from 0 to {@code players}
     * @throws IllegalArgumentException if {@code players} is negative
     */
    public Fraction expectedSurvivors(int players) {
        Limits.checkAtLeast("players", players, 0);
        int atRisk = Math.min(players, mostFalls());
        BigInteger survivors = allBridges().multiply(BigInteger.valueOf((long) players - atRisk));
        for (int place = 1; place <= atRisk; place++) {
            survivors = survivors.add(crossedWith(place));
        }
        return perBridge(survivors);
    }

    /**
     * Returns the fewest lives that give at least a chance to cross.
     *
     * <p>Chances are compared as doubles, so that 0.1 is met by exactly 1/10. But 1.0 means certain, and is not met by
     * a chance that merely rounds to it.
     *
     * @param chance from 0 to 1
     * @return at least 1
     * @throws IllegalArgumentException if the chance is out of range or not a number
     */
    public int livesNeeded(double chance) {
        if (!(chance >= 0 && chance <= 1)) {
            throw new IllegalArgumentException("chance must be from 0 to 1, but was " + chance);
        }
        int tooFew = 0;
        int enough = mostFalls() + 1;
        while (chance < 1 && enough - tooFew > 1) {
            int lives = (tooFew + enough) / 2;
            if (Fraction.quotient(crossedWith(lives), allBridges()) >= chance) {
                enough = lives;
            } else {
                tooFew = lives;
            }
        }
        return enough;
    }

    private int mostFalls() {
        return length * (lanes - safeLanes);
    }

    private BigInteger crossedWith(long lives) {
        return lives < crossed.length ? crossed[(int) lives] : allBridges();
    }

    private BigInteger allBridges() {
        return crossed[crossed.length - 1];
    }

    private Fraction perBridge(BigInteger total) {
        return new Fraction(total, allBridges());
    }

    /** Odds are equal when they are of the same shape. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Odds && shape().equals(((Odds) other).shape());
    }

    @Override
    public int hashCode() {
        return shape().hashCode();
    }

    private List<Integer> shape() {
        return Arrays.asList(length, lanes, safeLanes);
    }

    /** Returns a text such as {@code Odds[length=18, lanes=2, safeLanes=1]}. */
    @Override
    public String toString() {
        return "Odds[length=" + length + ", lanes=" + lanes + ", safeLanes=" + safeLanes + "]";
    }
}
