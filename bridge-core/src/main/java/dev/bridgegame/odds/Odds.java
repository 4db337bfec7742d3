package dev.bridgegame.odds;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.BridgeSpace;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeMap;
import dev.bridgegame.game.Mark;
import dev.bridgegame.internal.CheckReturnValue;
import dev.bridgegame.internal.Limits;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The exact chances of crossing a random bridge of a given shape. The shape is the bridge's length, its number of
 * lanes, and how many lanes of each space are safe.
 *
 * <p>The odds assume a player with perfect memory, who reuses a panel that proved safe and never steps again on a panel
 * that broke. Where the player respawns makes no difference.
 *
 * <p>The same numbers apply to a queue of players with one life each, who watch the players ahead of them. For example,
 * the third player in the queue has the same chance to cross as a single player with three lives.
 *
 * <p>Odds are an immutable, thread-safe value. Most of the computation happens when they are created, so cache the
 * instance for a large bridge.
 */
public final class Odds {
    /** A multiple of every number from 2 to 16. */
    private static final int COMMON_DENOMINATOR = 720_720;

    /** The guess at each space, for a player who knows nothing. */
    private final List<Guess> shape;

    /** The guess at each space, after what the given map rules out. */
    private final List<Guess> guesses;

    /** At {@code n}, how many of the possible bridges are crossed with {@code n} lives. The last counts them all. */
    private final BigInteger[] crossed;

    private Odds(List<Guess> shape, List<Guess> guesses, BigInteger[] byFalls) {
        this.shape = shape;
        this.guesses = guesses;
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
    @CheckReturnValue
    public static Odds of(int length) {
        return of(length, 2, 1);
    }

    /**
     * Returns the odds on an even bridge: one whose spaces all have the same number of safe lanes.
     *
     * @param length the number of spaces, from 1 to 1,000
     * @param lanes the number of lanes, from 2 to 16
     * @param safeLanes the number of safe lanes in each space, from 1 to {@code lanes}
     * @return the odds
     * @throws IllegalArgumentException if an argument is out of range
     */
    @CheckReturnValue
    public static Odds of(int length, int lanes, int safeLanes) {
        Limits.checkShape(length, lanes, safeLanes);
        Guess guess = new Guess(safeLanes, lanes - safeLanes);
        List<Guess> shape = Collections.nCopies(length, guess);
        return new Odds(shape, shape, FallCounts.ofEvenBridges(length, guess));
    }

    /**
     * Returns the odds on any bridge of the same shape as this one, whose spaces may differ in their number of safe
     * lanes. Examples are a bridge with a {@linkplain Bridge#withGoalZone() goal zone} and a bridge that gets harder
     * towards its end. The odds use only how many lanes of each space are safe, never which, so they do not leak the
     * solution.
     *
     * @param shape a bridge
     * @return the odds
     * @since 1.1.0
     */
    @CheckReturnValue
    public static Odds of(Bridge shape) {
        List<Guess> guesses = new ArrayList<>();
        for (BridgeSpace space : shape.spaces()) {
            int safe = space.safeLanes().size();
            guesses.add(new Guess(safe, space.lanes() - safe));
        }
        return new Odds(guesses, guesses, FallCounts.ofBridges(guesses));
    }

    /**
     * Returns the odds on the same shape for a player who already knows the panels on a map. The player passes a space
     * with a known safe panel at no risk, and a known unsafe panel leaves one lane fewer to guess from. Calls do not
     * accumulate: this map replaces any map that was given before.
     *
     * <p>The odds are for a player who starts at space 0 and steps on every space, as with {@code move}. During a game,
     * such a player's chance to cross is {@code given(discovered).crossWithin(livesLeft)}. For the k-th player in a
     * queue with one life each, it is {@code crossWithin(k)}. A player with no life left has no chance; check for that
     * first, because {@code crossWithin(0)} throws.
     *
     * <p>That formula can be too low for a player who has jumped over an undiscovered space with {@code land}, because
     * it counts that space as still to be guessed. For that player, use the odds of only the spaces ahead of them:
     * {@code Odds.of(Bridge.of(bridge.spaces().subList(position, bridge.length())))}, given a map of those spaces. To
     * make that map, drop the first {@code position} groups from {@link BridgeMap#layout()} and parse the rest. These
     * odds leave out the spaces behind the player, which a player who respawns at the start has to cross again.
     *
     * <p>To bound the computation, there is a limit on the <i>kinds of guess</i>. A space's kind of guess is its number
     * of safe lanes and its number of lanes that the map has not ruled out: "1 of 3" and "1 of 2" are two kinds. A
     * space with nothing left to guess, such as one with a known safe panel, does not count. A bridge of more than 200
     * spaces may have at most 16 different kinds. That limit is never exceeded if all spaces have the same number of
     * safe lanes.
     *
     * @param known a map of a bridge of this shape
     * @return the odds from space 0
     * @throws IllegalArgumentException if the map is of another size, no bridge of this shape can have its marks, or
     *     the limit on the kinds of guess is exceeded
     * @since 1.1.0
     */
    @CheckReturnValue
    public Odds given(BridgeMap known) {
        if (known.length() != shape.size() || known.lanes() != lanes()) {
            throw new IllegalArgumentException("the map must have " + shape.size() + " spaces of " + lanes()
                    + " lanes, but has " + known.length() + " of " + known.lanes());
        }
        List<Guess> left = new ArrayList<>();
        for (int space = 0; space < shape.size(); space++) {
            Guess blind = shape.get(space);
            int held = count(Mark.SAFE, known, space, blind.safe);
            int broke = count(Mark.UNSAFE, known, space, blind.unsafe);
            left.add(new Guess(blind.safe, held > 0 ? 0 : blind.unsafe - broke));
        }
        return new Odds(shape, left, FallCounts.ofBridges(left));
    }

    /** Counts the panels of a space that have a mark, and refuses more than the shape has. */
    private static int count(Mark mark, BridgeMap map, int space, int most) {
        int count = 0;
        for (int lane = 0; lane < map.lanes(); lane++) {
            count += map.mark(space, Lane.of(lane)) == mark ? 1 : 0;
        }
        if (count > most) {
            throw new IllegalArgumentException(
                    "no bridge of this shape fits the map: too many panels of space " + space + " are " + mark);
        }
        return count;
    }

    /**
     * Returns the chance to get from the start to a position with no fall. A fair payout for reaching that position is
     * the stake divided by this chance.
     *
     * @param position from 0, which is certain, to the bridge's length
     * @return more than 0, and at most 1
     * @throws IllegalArgumentException if the position is out of range
     * @since 1.1.0
     */
    @CheckReturnValue
    public Fraction reachWithoutFall(int position) {
        Limits.checkRange("position", position, 0, guesses.size());
        BigInteger lucky = ONE;
        BigInteger all = ONE;
        for (Guess guess : guesses.subList(0, position)) {
            lucky = lucky.multiply(BigInteger.valueOf(guess.safe));
            all = all.multiply(BigInteger.valueOf((long) guess.safe + guess.unsafe));
        }
        return new Fraction(lucky, all);
    }

    /**
     * Returns the chance to cross with a number of lives. For example, {@code crossWithin(3)} is the chance to cross
     * with at most two falls.
     *
     * @param lives at least 1
     * @return from 0 to 1
     * @throws IllegalArgumentException if {@code lives} is less than 1
     */
    @CheckReturnValue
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
    @CheckReturnValue
    public Fraction exactFalls(int falls) {
        Limits.checkAtLeast("falls", falls, 0);
        return perBridge(crossedWith(falls + 1L).subtract(crossedWith(falls)));
    }

    /** {@return the average number of falls before a player with endless lives crosses} */
    @CheckReturnValue
    public Fraction expectedFalls() {
        // An unsafe lane is tried if it comes before all the safe ones, which is 1 order in safe + 1.
        long falls = 0;
        for (Guess guess : guesses) {
            falls += (long) guess.unsafe * COMMON_DENOMINATOR / (guess.safe + 1);
        }
        return Fraction.of(falls, COMMON_DENOMINATOR);
    }

    /**
     * Returns how many of a queue of players cross, on average, with one life each.
     *
     * @param players at least 0
     * @return from 0 to {@code players}
     * @throws IllegalArgumentException if {@code players} is negative
     */
    @CheckReturnValue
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
     * Returns the fewest lives with which the probability of crossing is at least {@code chance}. For example,
     * {@code livesNeeded(0.9)} is the number of lives that a player needs to cross at least 90% of the time.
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
        return crossed.length - 2;
    }

    private int lanes() {
        return shape.get(0).safe + shape.get(0).unsafe;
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

    /**
     * Odds are equal when they have the same shape and, after any map that was {@linkplain #given given}, the same
     * number of unsafe lanes left to guess from at each space.
     */
    @Override
    public boolean equals(Object other) {
        return other instanceof Odds && shape.equals(((Odds) other).shape) && guesses.equals(((Odds) other).guesses);
    }

    @Override
    public int hashCode() {
        return 31 * shape.hashCode() + guesses.hashCode();
    }

    /** Returns a string such as {@code Odds[length=18, lanes=2, safeLanes=1]}. */
    @Override
    public String toString() {
        boolean even = Collections.frequency(shape, shape.get(0)) == shape.size();
        return "Odds[length=" + shape.size() + ", lanes=" + lanes() + ", safeLanes="
                + (even ? shape.get(0).safe : "uneven") + (guesses.equals(shape) ? "]" : ", given a map]");
    }
}
