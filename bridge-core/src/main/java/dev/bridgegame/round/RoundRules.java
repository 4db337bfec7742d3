package dev.bridgegame.round;

import dev.bridgegame.game.Rules;
import dev.bridgegame.internal.CheckReturnValue;
import dev.bridgegame.internal.Limits;
import dev.bridgegame.turns.TurnOrder;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * How a {@link Round} is played: simultaneously or in turns, by how many players, for how long, and who wins.
 *
 * <p>There are four timeouts. The <i>lobby limit</i> is for the lobby, the <i>time limit</i> for the whole of play, and
 * the <i>turn limit</i> for one step in a round with turns. The <i>idle limit</i> is the turn limit of a solo round.
 *
 * <p>Every duration is from 1 millisecond to 366 days, and is truncated to whole milliseconds. The rules are an
 * immutable, thread-safe value.
 *
 * @since 1.2.0
 */
public final class RoundRules {
    private static final Duration SHORTEST_LIMIT = Duration.ofMillis(1);
    private static final Duration LONGEST_LIMIT = Duration.ofDays(366);
    private static final Duration USUAL_TIME_LIMIT = Duration.ofMinutes(30);
    private static final int FEWEST_TURNS_IN_TIME = 60;

    private final Rules rules;
    private final Optional<TurnOrder> turnOrder;
    private final Optional<Duration> turnLimit;
    private final boolean quitOnTurnLimit;
    private final int fewestPlayers;
    private final int mostPlayers;
    private final Duration lobbyLimit;
    private final Optional<Duration> countdown;
    private final Optional<Duration> timeLimit;
    private final WinRule winRule;
    private final boolean lastStanding;
    private final boolean shuffle;
    private final OptionalLong shuffleSeed;
    private final OptionalInt maxSkip;

    private RoundRules(Settings settings) {
        this.rules = settings.rules;
        this.turnOrder = settings.turnOrder;
        this.turnLimit = settings.turnLimit;
        this.quitOnTurnLimit = settings.quitOnTurnLimit;
        this.fewestPlayers = settings.fewestPlayers;
        this.mostPlayers = settings.mostPlayers;
        this.lobbyLimit = settings.lobbyLimit;
        this.countdown = settings.countdown;
        this.timeLimit = settings.timeLimit;
        this.winRule = settings.winRule;
        this.lastStanding = settings.lastStanding;
        this.shuffle = settings.shuffle;
        this.shuffleSeed = settings.shuffleSeed;
        this.maxSkip = settings.maxSkip;
    }

    /**
     * Returns rules under which everyone moves whenever they like. Players may click buttons ({@link Round#move}), or
     * walk and jump in a physics world ({@link Round#land}).
     *
     * @param rules the lives of each player, and where they begin after a fall
     * @return rules for 2 to 100 players, with a lobby limit of 2 minutes and a time limit of 30 minutes, under which
     *     everyone who crosses wins
     */
    @CheckReturnValue
    public static RoundRules atOnce(Rules rules) {
        return new RoundRules(new Settings(rules));
    }

    /**
     * Returns rules for one player, whose round starts as they join.
     *
     * @param rules the player's lives, and where they begin after a fall
     * @return the same as {@code atOnce(rules).withPlayers(1, 1)}
     */
    @CheckReturnValue
    public static RoundRules solo(Rules rules) {
        return atOnce(rules).withPlayers(1, 1);
    }

    /**
     * Returns rules for one player with an inactivity timeout, the idle limit. Each step restarts the timeout. When it
     * expires, the player gets the verdict {@link Verdict#QUIT} and keeps their position, so you can still pay a prize
     * for the distance covered.
     *
     * <p>The idle limit is implemented as a turn limit. So the round is played with {@link Round#move}, and
     * {@link Round#land} and the other methods for a physics world throw. The round has no time limit, since the idle
     * limit ends it if it is abandoned.
     *
     * @param rules the player's lives, and where they begin after a fall
     * @param idleLimit the timeout for each step
     * @return {@code inTurns(rules, QUEUE, idleLimit).withPlayers(1, 1).withQuitOnTurnLimit()}, but with no time limit
     * @throws IllegalArgumentException if the idle limit is out of range
     * @since 1.3.0
     */
    @CheckReturnValue
    public static RoundRules solo(Rules rules, Duration idleLimit) {
        return inTurns(rules, TurnOrder.QUEUE, checkLimit("the idle limit", idleLimit))
                .withPlayers(1, 1)
                .withQuitOnTurnLimit()
                .withNoTimeLimit();
    }

    /**
     * Returns rules under which the players take turns. A player who does not move within the turn limit falls and
     * loses a life, unless you add {@link #withQuitOnTurnLimit()}.
     *
     * <p>The defaults are those of {@link #atOnce}, except for the time limit. With limited lives there is none,
     * because timeouts use up the lives and so end an abandoned round. With endless lives it is 30 minutes or 60 turn
     * limits, whichever is longer, and at most 366 days.
     *
     * @param rules the lives of each player, and where they begin after a fall
     * @param order the turn order, which decides when the turn passes to the next player
     * @param turnLimit the timeout for each step
     * @return the rules
     * @throws IllegalArgumentException if the turn limit is out of range
     */
    @CheckReturnValue
    public static RoundRules inTurns(Rules rules, TurnOrder order, Duration turnLimit) {
        Settings next = new Settings(rules);
        next.turnOrder = Optional.of(order);
        next.turnLimit = Optional.of(checkLimit("the turn limit", turnLimit));
        next.timeLimit = rules.lives().isPresent() ? Optional.empty() : Optional.of(timeFor(next.turnLimit.get()));
        return new RoundRules(next);
    }

    private static Duration timeFor(Duration turnLimit) {
        long turns = FEWEST_TURNS_IN_TIME * turnLimit.toMillis();
        return Duration.ofMillis(Math.min(Math.max(turns, USUAL_TIME_LIMIT.toMillis()), LONGEST_LIMIT.toMillis()));
    }

    /** Only for rules under which turns that run out end the round. */
    RoundRules withNoTimeLimit() {
        Settings next = new Settings(this);
        next.timeLimit = Optional.empty();
        return new RoundRules(next);
    }

    /**
     * Returns a copy of these rules under which a player whose turn times out {@linkplain Round#quit quits} instead of
     * falling. They keep their position and their lives. This does not affect the {@linkplain #withTimeLimit time
     * limit} of the whole round: when that expires, the remaining players still lose.
     *
     * @return the new rules
     * @throws IllegalStateException if these rules have no turns
     * @since 1.3.0
     */
    @CheckReturnValue
    public RoundRules withQuitOnTurnLimit() {
        if (!turnOrder.isPresent()) {
            throw new IllegalStateException(
                    "rules with no turns have no turn limit: use inTurns, or solo(rules, idleLimit) for one player");
        }
        Settings next = new Settings(this);
        next.quitOnTurnLimit = true;
        return new RoundRules(next);
    }

    /**
     * Returns a copy of these rules with a range for the number of players.
     *
     * @param fewest the minimum number of players needed to start, from 1 to 1,000
     * @param most the maximum number of players, from {@code fewest} to 1,000; the round starts as soon as this many
     *     have joined
     * @return the new rules
     * @throws IllegalArgumentException if a number is out of range
     */
    @CheckReturnValue
    public RoundRules withPlayers(int fewest, int most) {
        Limits.checkRange("the fewest players", fewest, 1, Limits.MAX_PLAYERS);
        Limits.checkRange("the most players", most, fewest, Limits.MAX_PLAYERS);
        Settings next = new Settings(this);
        next.fewestPlayers = fewest;
        next.mostPlayers = most;
        return new RoundRules(next);
    }

    /**
     * Returns a copy of these rules with a timeout for the lobby. When it expires the round starts, or is cancelled
     * ({@link Phase#CALLED_OFF}) if it has too few players. A running {@linkplain #withCountdown countdown} takes its
     * place.
     *
     * @param limit the timeout, counted from {@link Round#open}
     * @return the new rules
     * @throws IllegalArgumentException if the limit is out of range
     */
    @CheckReturnValue
    public RoundRules withLobbyLimit(Duration limit) {
        Settings next = new Settings(this);
        next.lobbyLimit = checkLimit("the lobby limit", limit);
        return new RoundRules(next);
    }

    /**
     * Returns a copy of these rules with a countdown to the start, which begins as soon as the lobby reaches the
     * minimum number of players. It runs its whole length, even past the lobby limit, unless the lobby fills or the
     * host calls {@link Round#start}.
     *
     * <p>If a player leaves and too few remain, the countdown stops and the lobby's original deadline applies again. If
     * that deadline has already passed, the round is cancelled immediately.
     *
     * @param countdown the length of the countdown
     * @return the new rules
     * @throws IllegalArgumentException if the countdown is out of range
     * @since 1.3.0
     */
    @CheckReturnValue
    public RoundRules withCountdown(Duration countdown) {
        Settings next = new Settings(this);
        next.countdown = Optional.of(checkLimit("the countdown", countdown));
        return new RoundRules(next);
    }

    /**
     * Returns a copy of these rules with a time limit for the whole of play. When it expires, every player who has no
     * verdict yet loses.
     *
     * <p>In a round with turns, all players share this time. A slow player therefore uses up the time of the others,
     * who may lose without having had a turn. It is fairer to set no time limit there, and to let limited lives and the
     * turn limit end the round.
     *
     * @param limit the time from the start
     * @return the new rules
     * @throws IllegalArgumentException if the limit is out of range
     */
    @CheckReturnValue
    public RoundRules withTimeLimit(Duration limit) {
        Settings next = new Settings(this);
        next.timeLimit = Optional.of(checkLimit("the time limit", limit));
        return new RoundRules(next);
    }

    /**
     * Returns a copy of these rules with another win rule. The default is {@link WinRule#EACH_ACROSS}.
     *
     * @param winRule what happens to the other players when one player crosses
     * @return the new rules
     */
    @CheckReturnValue
    public RoundRules withWinRule(WinRule winRule) {
        Settings next = new Settings(this);
        next.winRule = Objects.requireNonNull(winRule, "winRule");
        return new RoundRules(next);
    }

    /**
     * Returns a copy of these rules with one more way to win: if nobody has won, and a loss or a quit leaves only one
     * player without a verdict, that player wins.
     *
     * <p>Consider these effects before you offer a prize. With one life and {@link TurnOrder#ROUND_ROBIN}, the last
     * player in the order nearly always wins, because the players ahead take the risks. With any turn order or none, a
     * player can win without taking a step. If two players remain and both are about to lose at the time limit, one can
     * quit and so make the other the winner. If the last two lose their last lives together, the player whose fall you
     * report second wins.
     *
     * @return the new rules
     */
    @CheckReturnValue
    public RoundRules withLastStanding() {
        Settings next = new Settings(this);
        next.lastStanding = true;
        return new RoundRules(next);
    }

    /**
     * Returns a copy of these rules under which the order of the players is shuffled at the start, since nobody wants
     * to go first. Without it, players keep the order in which they joined.
     *
     * <p>No player can foresee the order. {@link Round#open} draws a secret seed from
     * {@link dev.bridgegame.bridge.BridgeNumberGenerator#secure()}, and the round keeps it in its save until the start.
     * The seed is not part of the rules, so one constant serves for all rounds.
     *
     * @return the new rules
     */
    @CheckReturnValue
    public RoundRules withShuffle() {
        return withShuffle(OptionalLong.empty());
    }

    /**
     * Returns a copy of these rules with a shuffle that repeats, for tests and replays. The order follows from the seed,
     * the round's id and the millisecond of its start, and is the same on every machine. For real players, use
     * {@link #withShuffle()}.
     *
     * @param seed any number
     * @return the new rules
     * @since 1.6.0
     */
    @CheckReturnValue
    public RoundRules withShuffle(long seed) {
        return withShuffle(OptionalLong.of(seed));
    }

    private RoundRules withShuffle(OptionalLong seed) {
        Settings next = new Settings(this);
        next.shuffle = true;
        next.shuffleSeed = seed;
        return new RoundRules(next);
    }

    /**
     * Returns a copy of these rules with a maximum jump distance. A player who jumps over more spaces falls, even if
     * they {@linkplain Round#land land} on a safe panel. With 0, a player must land on every space. By default, any
     * distance is allowed.
     *
     * @param spaces how many spaces a player may jump over, 0 or more
     * @return the new rules
     * @throws IllegalArgumentException if the number is negative
     */
    @CheckReturnValue
    public RoundRules withMaxSkip(int spaces) {
        Limits.checkAtLeast("the most spaces skipped", spaces, 0);
        Settings next = new Settings(this);
        next.maxSkip = OptionalInt.of(spaces);
        return new RoundRules(next);
    }

    /** Returns a limit in whole milliseconds, and refuses one that is out of range. */
    private static Duration checkLimit(String name, Duration limit) {
        if (limit.compareTo(SHORTEST_LIMIT) < 0 || limit.compareTo(LONGEST_LIMIT) > 0) {
            throw new IllegalArgumentException(name + " must be from 1 ms to 366 days, but was " + limit);
        }
        return Duration.ofMillis(limit.toMillis());
    }

    /** {@return each player's lives, and where they begin after a fall} */
    @CheckReturnValue
    public Rules rules() {
        return rules;
    }

    /** {@return the turn order, or empty if all players move simultaneously} */
    public Optional<TurnOrder> turnOrder() {
        return turnOrder;
    }

    /** {@return the timeout for each step, or empty if all players move simultaneously} */
    public Optional<Duration> turnLimit() {
        return turnLimit;
    }

    /**
     * {@return whether {@linkplain #withQuitOnTurnLimit() a player whose turn times out quits instead of falling}}
     *
     * @since 1.3.0
     */
    public boolean hasQuitOnTurnLimit() {
        return quitOnTurnLimit;
    }

    /** {@return how many players it takes to start, from 1 to 1,000} */
    public int fewestPlayers() {
        return fewestPlayers;
    }

    /** {@return how many players fill the lobby, from {@link #fewestPlayers()} to 1,000} */
    public int mostPlayers() {
        return mostPlayers;
    }

    /** {@return the lobby's timeout, counted from {@link Round#open}} */
    public Duration lobbyLimit() {
        return lobbyLimit;
    }

    /**
     * {@return the length of the {@linkplain #withCountdown countdown}, or empty if there is none}
     *
     * @since 1.3.0
     */
    public Optional<Duration> countdown() {
        return countdown;
    }

    /** {@return the time limit for the whole of play, counted from the start, or empty if there is no such limit} */
    public Optional<Duration> timeLimit() {
        return timeLimit;
    }

    /** {@return what happens to the other players when one player crosses} */
    public WinRule winRule() {
        return winRule;
    }

    /** {@return whether {@linkplain #withLastStanding() the last one standing wins}} */
    public boolean hasLastStanding() {
        return lastStanding;
    }

    /** {@return whether {@linkplain #withShuffle() the order of the players is shuffled at the start}} */
    public boolean hasShuffle() {
        return shuffle;
    }

    /** The seed that was passed to {@link #withShuffle(long)}. */
    OptionalLong shuffleSeed() {
        return shuffleSeed;
    }

    /** {@return how many spaces a player may jump over, 0 or more, or empty if any distance is allowed} */
    public OptionalInt maxSkip() {
        return maxSkip;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof RoundRules)) {
            return false;
        }
        RoundRules that = (RoundRules) other;
        return fields().equals(that.fields()) && shuffleSeed.equals(that.shuffleSeed);
    }

    /** Returns a hash that does not depend on the seed of a shuffle. */
    @Override
    public int hashCode() {
        return fields().hashCode();
    }

    private List<Object> fields() {
        return Arrays.asList(
                rules,
                turnOrder.map(TurnOrder::name),
                turnLimit,
                quitOnTurnLimit,
                fewestPlayers,
                mostPlayers,
                lobbyLimit,
                countdown,
                timeLimit,
                winRule.name(),
                lastStanding,
                shuffle,
                maxSkip);
    }

    /** Returns a string with every setting that is on, but not the seed of a shuffle. */
    @Override
    public String toString() {
        return "RoundRules[rules=" + rules
                + (turnOrder.isPresent() ? ", turns=" + turnOrder.get() + ", turnLimit=" + turnLimit.get() : "")
                + (quitOnTurnLimit ? ", quitOnTurnLimit" : "")
                + ", players=" + fewestPlayers + ".." + mostPlayers + ", lobbyLimit=" + lobbyLimit
                + (countdown.isPresent() ? ", countdown=" + countdown.get() : "")
                + (timeLimit.isPresent() ? ", timeLimit=" + timeLimit.get() : "")
                + ", winRule=" + winRule
                + (lastStanding ? ", lastStanding" : "")
                + (shuffle ? ", shuffle" : "")
                + (maxSkip.isPresent() ? ", maxSkip=" + maxSkip.getAsInt() : "") + "]";
    }

    /** The settings on their way to the constructor, so that a method names only those that it changes. */
    private static final class Settings {
        final Rules rules;
        Optional<TurnOrder> turnOrder = Optional.empty();
        Optional<Duration> turnLimit = Optional.empty();
        boolean quitOnTurnLimit;
        int fewestPlayers = 2;
        int mostPlayers = 100;
        Duration lobbyLimit = Duration.ofMinutes(2);
        Optional<Duration> countdown = Optional.empty();
        Optional<Duration> timeLimit = Optional.of(USUAL_TIME_LIMIT);
        WinRule winRule = WinRule.EACH_ACROSS;
        boolean lastStanding;
        boolean shuffle;
        OptionalLong shuffleSeed = OptionalLong.empty();
        OptionalInt maxSkip = OptionalInt.empty();

        Settings(Rules rules) {
            this.rules = Objects.requireNonNull(rules, "rules");
        }

        Settings(RoundRules from) {
            this(from.rules);
            turnOrder = from.turnOrder;
            turnLimit = from.turnLimit;
            quitOnTurnLimit = from.quitOnTurnLimit;
            fewestPlayers = from.fewestPlayers;
            mostPlayers = from.mostPlayers;
            lobbyLimit = from.lobbyLimit;
            countdown = from.countdown;
            timeLimit = from.timeLimit;
            winRule = from.winRule;
            lastStanding = from.lastStanding;
            shuffle = from.shuffle;
            shuffleSeed = from.shuffleSeed;
            maxSkip = from.maxSkip;
        }
    }
}
