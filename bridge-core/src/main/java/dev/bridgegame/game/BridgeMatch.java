package dev.bridgegame.game;

import static java.util.stream.Collectors.toList;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.internal.CheckReturnValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Up to 1,000 players on one bridge, at one moment. Each plays a {@link BridgeGame} of their own, and what one
 * discovers, all know. Turn order, timers and scores are the host's.
 *
 * <p>Events from physics and networks repeat and come late, so <b>timing never throws</b>: an event that no longer
 * applies marks nothing and returns this very match. Thus {@link Outcome#CROSSED} comes once for a player,
 * {@link Outcome#FELL} once for an attempt, and a win is final. A bad value, such as an unknown player, still throws.
 *
 * <p>A match cannot tell a double-clicked {@link #move}, or an event from before a {@link #retry}, from a new one. Drop
 * those by a turn token: the player's attempts and position when the turn was offered.
 *
 * <p>A match is an immutable, thread-safe value. It holds the answer; send players its {@link #discovered()}.
 */
@SuppressWarnings("ReferenceEquality") // The same instance is how an event says that it changed nothing.
public final class BridgeMatch {
    /** The game of a player who joins now. It carries all that is shared: the bridge, the rules and what is known. */
    private final BridgeGame newcomer;

    /** A game in here knows only what was known at its player's last event. */
    private final Roster roster;

    private final List<String> winners;

    BridgeMatch(BridgeGame newcomer, Roster roster, List<String> winners) {
        this.newcomer = newcomer;
        this.roster = roster;
        this.winners = winners;
    }

    /**
     * Starts a match.
     *
     * @param bridge the bridge to cross
     * @param rules the rules for each player
     * @param players up to 1,000 different ids of 1 to 256 {@code char}s, in joining order; it may be empty
     * @return a match with every player at position 0
     * @throws IllegalArgumentException if there are too many players, or an id is repeated, empty or too long
     */
    @CheckReturnValue
    public static BridgeMatch start(Bridge bridge, Rules rules, List<String> players) {
        BridgeGame newcomer = BridgeGame.start(bridge, rules);
        List<String> ids = List.copyOf(players);
        return new BridgeMatch(newcomer, Roster.of(ids, Collections.nCopies(ids.size(), newcomer)), List.of());
    }

    /**
     * Reads a match from its {@linkplain #save() save}, written by this release or an earlier one.
     *
     * @param save the text, of at most 4,000,000 characters; white space around it is ignored
     * @return a match equal to the one that was saved
     * @throws IllegalArgumentException if the save is cut short or damaged, holds a solo game, is of a newer version or
     *     contradicts itself; the message says which
     */
    @CheckReturnValue
    public static BridgeMatch restore(String save) {
        return SaveReader.matchOf(SaveText.MATCH.open(save));
    }

    /**
     * Adds a player at position 0. Joining again does nothing, so it refills no lives.
     *
     * @param player an id of 1 to 256 {@code char}s
     * @return the match with the player
     * @throws IllegalArgumentException if the id is empty or too long, or would be the 1,001st
     */
    @CheckReturnValue
    public BridgeMatch join(String player) {
        return roster.has(player) ? this : new BridgeMatch(newcomer, roster.withPlayer(player, newcomer), winners);
    }

    /**
     * Steps on a panel of the player's next space, as in a {@linkplain BridgeGame#move solo game}. It is ignored unless
     * the player is {@link Status#PLAYING}.
     *
     * @param player one of {@link #players()}
     * @param lane one of the bridge's lanes
     * @return the outcome, and the match after it
     * @throws IllegalArgumentException if there is no such player or lane
     */
    @CheckReturnValue
    public MatchMoveResult move(String player, Lane lane) {
        // A winner has no next space. Any will do for a step that is ignored.
        return land(player, Math.min(game(player).position(), bridge().length() - 1), lane);
    }

    /**
     * Steps on any panel, for hosts where players jump. The distance is not checked.
     *
     * <p>An unsafe panel is a fall, and the position stays. A safe panel at or past the player's position advances them
     * beyond it. A safe panel behind them is ignored, as is any step of a player who is not {@link Status#PLAYING}.
     *
     * @param player one of {@link #players()}
     * @param space from 0 to the bridge's length less one
     * @param lane one of the bridge's lanes
     * @return the outcome, and the match after it
     * @throws IllegalArgumentException if there is no such player or panel
     */
    @CheckReturnValue
    public MatchMoveResult land(String player, int space, Lane lane) {
        return step(player, game -> game.land(space, lane));
    }

    /**
     * Makes a player fall with no step, as when they are pushed or miss the panels. It costs a life and marks nothing.
     * It is ignored unless the player is {@link Status#PLAYING}.
     *
     * @param player one of {@link #players()}
     * @return {@link Outcome#FELL} or {@link Outcome#IGNORED}, and the match after it
     * @throws IllegalArgumentException if there is no such player
     */
    @CheckReturnValue
    public MatchMoveResult fall(String player) {
        return step(player, BridgeGame::fall);
    }

    /**
     * Begins a player's {@linkplain BridgeGame#retry next attempt}. It does nothing unless they are
     * {@link Status#FALLEN}.
     *
     * @param player one of {@link #players()}
     * @return the match after it
     * @throws IllegalArgumentException if there is no such player
     */
    @CheckReturnValue
    public BridgeMatch retry(String player) {
        return apply(player, game -> game.status() == Status.FALLEN ? game.retry() : game);
    }

    /**
     * Makes a player {@link Status#LOST}, as when time is up or they disconnect. Their position and lives stay as they
     * were. It does nothing if their game is over.
     *
     * @param player one of {@link #players()}
     * @return the match after it
     * @throws IllegalArgumentException if there is no such player
     */
    @CheckReturnValue
    public BridgeMatch eliminate(String player) {
        return apply(player, game -> game.endAs(Status.LOST));
    }

    /**
     * Gives everyone a hint: marks every lane of one space in {@link #discovered()}.
     *
     * @param space from 0 to the bridge's length less one
     * @return the match with the hint
     * @throws IllegalArgumentException if the bridge has no such space
     */
    @CheckReturnValue
    public BridgeMatch reveal(int space) {
        BridgeGame hinted = newcomer.reveal(space);
        return hinted == newcomer ? this : new BridgeMatch(hinted, roster, winners);
    }

    private MatchMoveResult step(String player, UnaryOperator<BridgeGame> event) {
        BridgeMatch next = apply(player, event);
        return new MatchMoveResult(next == this ? Outcome.IGNORED : Outcome.leadingTo(next.statusOf(player)), next);
    }

    private BridgeMatch apply(String player, UnaryOperator<BridgeGame> event) {
        BridgeGame before = game(player);
        BridgeGame after = event.apply(before);
        if (after == before) {
            return this;
        }
        return new BridgeMatch(
                newcomer.knowing(after.known()),
                roster.withGame(player, after),
                after.status() == Status.WON ? winnersAnd(player) : winners);
    }

    private List<String> winnersAnd(String player) {
        List<String> more = new ArrayList<>(winners);
        more.add(player);
        return Collections.unmodifiableList(more);
    }

    private Status statusOf(String player) {
        return roster.game(player).status();
    }

    /**
     * Returns everyone who joined, also those whose game is over.
     *
     * @return an unmodifiable list in joining order
     */
    public List<String> players() {
        return roster.ids();
    }

    /**
     * Returns the players whose game is not {@linkplain Status#isOver() over}. That includes the fallen, so with
     * endless lives only a win or {@link #eliminate} takes a player off this list.
     *
     * @return an unmodifiable list in joining order
     */
    public List<String> active() {
        return List.copyOf(
                players().stream().filter(player -> !statusOf(player).isOver()).collect(toList()));
    }

    /**
     * Returns the players who crossed.
     *
     * @return an unmodifiable list in finishing order
     */
    public List<String> winners() {
        return winners;
    }

    /**
     * Returns one player's game, with all that the match has discovered. It is a detached snapshot: playing on it does
     * not change the match.
     *
     * @param player one of {@link #players()}
     * @return the game
     * @throws IllegalArgumentException if there is no such player
     */
    @CheckReturnValue
    public BridgeGame game(String player) {
        return roster.game(player).knowing(known());
    }

    /**
     * Returns every panel that any player stepped on, or that was revealed.
     *
     * @return a map that players may see
     */
    public BridgeMap discovered() {
        return newcomer.discovered();
    }

    /**
     * Returns the bridge, which is the answer.
     *
     * @return the bridge
     */
    public Bridge bridge() {
        return newcomer.bridge();
    }

    /**
     * Returns the rules for each player.
     *
     * @return the rules
     */
    @CheckReturnValue
    public Rules rules() {
        return newcomer.rules();
    }

    /**
     * Returns the whole match as one line of URL-safe ASCII, with a checksum.
     *
     * <p>A save holds the answer and the players' ids, and is neither encrypted nor signed: keep it on the host's side.
     *
     * @return a text that begins with {@code bm1.}, for {@link #restore}
     */
    public String save() {
        return SaveText.MATCH.seal(SaveWriter.payloadOf(this));
    }

    PanelSet known() {
        return newcomer.known();
    }

    int seatOf(String player) {
        return roster.seatOf(player);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BridgeMatch && state().equals(((BridgeMatch) other).state());
    }

    @Override
    public int hashCode() {
        return state().hashCode();
    }

    private List<Object> state() {
        return List.of(
                newcomer, players(), winners, players().stream().map(this::game).collect(toList()));
    }

    /** Returns a text with the counts of players, which keeps the answer secret. */
    @Override
    public String toString() {
        return "BridgeMatch[players=" + players().size() + ", active=" + active().size() + ", winners=" + winners.size()
                + ", bridge=" + bridge() + ", rules=" + rules() + "]";
    }
}
