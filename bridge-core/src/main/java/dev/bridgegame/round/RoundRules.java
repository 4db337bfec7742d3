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

/**
 * How a {@link Round} is played: at once or in turns, by how many, for how long, and who wins.
 *
 * <p>Every duration is from 1 millisecond to 366 days, and is cut to whole milliseconds. The rules are an immutable,
 * thread-safe value.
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
        this.maxSkip = settings.maxSkip;
    }

    /**
     * Returns rules under which everyone moves whenever they like, with buttons or with bodies.
     *
     * @param rules the lives of each player, and where they begin after a fall
     * @return rules for 2 to 100 players, with 2 minutes for the lobby and 30 for play, where each who crosses wins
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
     * Returns rules for one player who is cashed out on walking away, as in a tower. Each step renews the idle limit.
     * When it runs out, the player has {@link Verdict#QUIT} and keeps their position.
     *
     * <p>The round has turns, so it is played with buttons. It has no time limit, since the idle limit ends an
     * abandoned round.
     *
     * @param rules the player's lives, and where they begin after a fall
     * @param idleLimit the time for each step
     * @return {@code inTurns(rules, QUEUE, idleLimit).withPlayers(1, 1).withQuitOnTurnLimit()}, less any time limit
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
     * Returns rules under which the players take turns. To let a turn run out is a fall, unless you add
     * {@link #withQuitOnTurnLimit()}.
     *
     * <p>The defaults are those of {@link #atOnce}, except for the time limit. With limited lives there is none, as
     * the turn limit ends an abandoned round. With endless lives it is 30 minutes or 60 turn limits, whichever is
     * longer, and at most 366 days.
     *
     * @param rules the lives of each player, and where they begin after a fall
     * @param order when the turn moves on
     * @param turnLimit the time for each step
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
     * Returns these rules with a turn limit that makes a player {@linkplain Round#quit quit} instead of fall. They keep
     * their position and their lives. To reach the {@linkplain #withTimeLimit time limit} is still a loss.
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
     * Returns these rules with a range for the number of players.
     *
     * @param fewest how many it takes to start, from 1 to 1,000
     * @param most how many fill the lobby, which starts the round; from {@code fewest} to 1,000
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
     * Returns these rules with a time for the lobby. When it runs out the round starts, or is called off if it has too
     * few players. A running {@linkplain #withCountdown countdown} takes its place.
     *
     * @param limit the time from the opening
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
     * Returns these rules with a countdown to the start, which begins as soon as the lobby has its fewest players. It
     * runs its whole length, even past the lobby limit, unless the lobby fills or the host calls {@link Round#start}.
     *
     * <p>If a player leaves and too few remain, the countdown is dropped and the lobby limit counts again. If that has
     * passed, the round is called off at once.
     *
     * @param countdown the time from the join that makes enough players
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
     * Returns these rules with a time for play. When it runs out, whoever is still in has lost.
     *
     * <p>With turns, all share this time, so <b>a slow player uses up the time of the others</b>, who may lose without
     * having had a turn. Limited lives and the turn limit alone are fairer.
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
     * Returns these rules with another meaning of a crossing.
     *
     * @param winRule what a crossing means for the other players
     * @return the new rules
     */
    @CheckReturnValue
    public RoundRules withWinRule(WinRule winRule) {
        Settings next = new Settings(this);
        next.winRule = Objects.requireNonNull(winRule, "winRule");
        return new RoundRules(next);
    }

    /**
     * Returns these rules with one more way to win: if nobody has won, and a loss or a quit leaves one player in, that
     * player has won.
     *
     * <p><b>With one life in a round robin, the last seat nearly always wins.</b> In any order, a player may win without
     * a step, and one who quits just before the time limit makes a winner of the other. Of the last two, if they fall
     * together, the one whom the host reports second wins.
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
     * Returns these rules with a seating that is drawn at the start, since nobody wants to go first. Without it, players
     * sit in the order in which they joined.
     *
     * <p>The draw follows from the round's id and the millisecond of its start. It never depends on the bridge, which
     * the order could give away.
     *
     * @return the new rules
     */
    @CheckReturnValue
    public RoundRules withShuffle() {
        Settings next = new Settings(this);
        next.shuffle = true;
        return new RoundRules(next);
    }

    /**
     * Returns these rules with a longest jump. To {@linkplain Round#land land} on a safe panel further on is a fall.
     * Without it, any distance counts.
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

    /** {@return when the turn moves on, or empty if all move at once} */
    public Optional<TurnOrder> turnOrder() {
        return turnOrder;
    }

    /** {@return the time for each step, or empty if all move at once} */
    public Optional<Duration> turnLimit() {
        return turnLimit;
    }

    /**
     * {@return whether {@linkplain #withQuitOnTurnLimit() a turn that runs out is a quit}}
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

    /** {@return the time for the lobby, counted from the opening} */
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

    /** {@return the time for play, counted from the start, or empty if there is no such limit} */
    public Optional<Duration> timeLimit() {
        return timeLimit;
    }

    /** {@return what a crossing means for the other players} */
    public WinRule winRule() {
        return winRule;
    }

    /** {@return whether {@linkplain #withLastStanding() the last one standing wins}} */
    public boolean hasLastStanding() {
        return lastStanding;
    }

    /** {@return whether {@linkplain #withShuffle() the seating is drawn at the start}} */
    public boolean hasShuffle() {
        return shuffle;
    }

    /** {@return how many spaces a player may jump over, 0 or more, or empty if any distance counts} */
    public OptionalInt maxSkip() {
        return maxSkip;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof RoundRules && fields().equals(((RoundRules) other).fields());
    }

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

    /** Returns a text with every setting that is on. */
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
            maxSkip = from.maxSkip;
        }
    }
}
