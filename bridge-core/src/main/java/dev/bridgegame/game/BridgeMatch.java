package dev.bridgegame.game;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.internal.CheckReturnValue;
import dev.bridgegame.internal.Limits;
import dev.bridgegame.internal.SaveKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * A multiplayer game on one bridge, which players may join at any time. For a game with a start and an end you probably
 * want a {@link dev.bridgegame.round.Round}, which adds a lobby, deadlines and a final result for each player.
 *
 * <p>Each of up to 1,000 players has a {@link BridgeGame} of their own, and they share one map of the discovered
 * panels. They may all move at once; to take turns, use a {@link dev.bridgegame.turns.TurnMatch}.
 *
 * <p>Input from a physics engine or a network may be late or duplicated, so a call that no longer applies does not
 * throw. It is a no-op: it marks nothing, and the match that it returns is {@code this}. So {@link Outcome#FELL} is
 * returned at most once for each attempt, {@link Outcome#CROSSED} at most once for each player (unless they are
 * {@linkplain #remove removed} and join again), and nothing changes a {@linkplain #finish() finished} match. An invalid
 * argument, such as an unknown player, still throws: check {@link #has} first for someone who may not be playing.
 *
 * <p>A match cannot tell a double-clicked {@link #move}, or a delayed call from before a {@link #retry}, from a new
 * one. To detect those, put the player's {@link BridgeGame#turn()} token in each button, and ignore a click whose token
 * is no longer the current one.
 *
 * <p>A match is an immutable, thread-safe value. It contains the solution (which panels are safe), so send players only
 * its {@link #discovered()} map.
 */
@SuppressWarnings("ReferenceEquality") // The same instance is how an event says that it changed nothing.
public final class BridgeMatch {
    private final Course course;
    private final PanelSet discovered;
    private final Roster roster;
    private final List<String> winners;
    private final boolean finished;

    /** Takes over the list of winners. */
    BridgeMatch(Course course, PanelSet discovered, Roster roster, List<String> winners, boolean finished) {
        this.course = course;
        this.discovered = discovered;
        this.roster = roster;
        this.winners = winners;
        this.finished = finished;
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
        Course course = new Course(bridge, rules);
        Limits.checkPlayers(players.size()); // Before the copy, which a huge list would not survive.
        Progress start = Progress.start(rules);
        Roster roster = Roster.of(new Seats(players.toArray(new String[0])), seat -> start);
        return new BridgeMatch(course, PanelSet.NONE, roster, Collections.emptyList(), false);
    }

    /**
     * Reads a match from its {@linkplain #save() save}, written by this release or an earlier one.
     *
     * @param save the saved string, of at most 4,000,000 characters; invisible characters around it are ignored
     * @return a match equal to the one that was saved
     * @throws IllegalArgumentException if the save is cut short or damaged, is of another kind or a newer version, or
     *     contradicts itself; the message says which
     */
    @CheckReturnValue
    public static BridgeMatch restore(String save) {
        return SaveReader.match(save);
    }

    /**
     * Adds a player at position 0. It is a no-op for a player who is already in the match, so joining again does not
     * refill their lives.
     *
     * @param player an id of 1 to 256 {@code char}s
     * @return the match with the player
     * @throws IllegalArgumentException if the id is empty or too long, or would be the 1,001st
     */
    @CheckReturnValue
    public BridgeMatch join(String player) {
        Limits.checkId(player);
        if (finished || has(player)) {
            return this;
        }
        return withRoster(roster.withPlayer(player, Progress.start(course.rules)), winners);
    }

    /**
     * Removes a player from the match, and from its {@link #winners()}. What they discovered stays. It does nothing for
     * someone who is not in the match.
     *
     * <p>If they join again they are a new player, with full lives, who can win again. Where that matters,
     * {@link #eliminate} them instead.
     *
     * @param player a player's id; an unknown id is allowed
     * @return the match without the player
     * @since 1.1.0
     */
    @CheckReturnValue
    public BridgeMatch remove(String player) {
        if (!has(player) || finished) {
            return this;
        }
        List<String> others = new ArrayList<>(winners);
        others.remove(player);
        return withRoster(roster.withoutSeat(roster.seatOf(player)), others);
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
        return land(player, progressOf(player).nextSpace(course), lane);
    }

    /**
     * Steps on a panel of any space, for games in which players can jump over spaces. The distance is not checked.
     *
     * <p>On an unsafe panel the player falls, and their position does not change. A safe panel at or past the player's
     * position advances them beyond it. A safe panel behind them is ignored, as is any step of a player who is not
     * {@link Status#PLAYING}.
     *
     * @param player one of {@link #players()}
     * @param space from 0 to the bridge's length minus one
     * @param lane one of the bridge's lanes
     * @return the outcome, and the match after it
     * @throws IllegalArgumentException if there is no such player or panel
     */
    @CheckReturnValue
    public MatchMoveResult land(String player, int space, Lane lane) {
        int seat = roster.seatOf(player);
        int panel = course.panel(space, lane);
        Progress next = roster.at(seat).land(course, space, panel);
        // Worlds with physics repeat a landing many times a second, so one that is ignored must copy nothing.
        return resultOf(seat, next, next == roster.at(seat) ? discovered : discovered.with(panel));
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
        int seat = roster.seatOf(player);
        return resultOf(seat, roster.at(seat).fall(), discovered);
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
        int seat = roster.seatOf(player);
        return after(seat, roster.at(seat).retry(course), discovered);
    }

    /**
     * Makes a player {@link Status#LOST}, as when they give up. They remain one of the {@link #players()}, so they
     * cannot join again, and their position and lives stay as they were. It does nothing if their game is over.
     *
     * @param player one of {@link #players()}
     * @return the match after it
     * @throws IllegalArgumentException if there is no such player
     */
    @CheckReturnValue
    public BridgeMatch eliminate(String player) {
        int seat = roster.seatOf(player);
        return after(seat, roster.at(seat).endAs(Status.LOST), discovered);
    }

    /**
     * Gives everyone a hint: marks every lane of one space in {@link #discovered()}.
     *
     * @param space from 0 to the bridge's length minus one
     * @return the match with the hint
     * @throws IllegalArgumentException if the bridge has no such space
     */
    @CheckReturnValue
    public BridgeMatch reveal(int space) {
        return withDiscovered(course.reveal(space, discovered));
    }

    /**
     * Marks one panel in {@link #discovered()}, as when it breaks under someone who is not playing.
     *
     * @param space from 0 to the bridge's length minus one
     * @param lane one of the bridge's lanes
     * @return the match with the mark; {@code this} if the panel was discovered already or the match is finished
     * @throws IllegalArgumentException if the bridge has no such panel
     * @since 1.2.0
     */
    @CheckReturnValue
    public BridgeMatch reveal(int space, Lane lane) {
        return withDiscovered(discovered.with(course.panel(space, lane)));
    }

    private BridgeMatch withDiscovered(PanelSet more) {
        return finished || more == discovered ? this : new BridgeMatch(course, more, roster, winners, false);
    }

    /**
     * Ends the match, as when time is up. From then on every call that would change it is a no-op, including
     * {@link #join}, {@link #remove} and {@link #reveal}. An invalid argument still throws.
     *
     * <p>No player's status changes. The {@link #winners()} are the players who crossed, and {@link #active()} lists
     * the players whose game was not yet over.
     *
     * @return the finished match; {@code this} if it is finished already
     * @since 1.1.0
     */
    @CheckReturnValue
    public BridgeMatch finish() {
        return finished ? this : new BridgeMatch(course, discovered, roster, winners, true);
    }

    private MatchMoveResult resultOf(int seat, Progress next, PanelSet discoveredAfter) {
        BridgeMatch match = after(seat, next, discoveredAfter);
        return new MatchMoveResult(match == this ? Outcome.IGNORED : next.outcome(), match);
    }

    /** Returns the match after a player's event, or this one if the event did not apply. */
    private BridgeMatch after(int seat, Progress next, PanelSet discoveredAfter) {
        if (finished || next == roster.at(seat)) {
            return this;
        }
        List<String> winnersAfter =
                next.status == Status.WON ? winnersAnd(players().get(seat)) : winners;
        return new BridgeMatch(course, discoveredAfter, roster.withProgress(seat, next), winnersAfter, false);
    }

    private BridgeMatch withRoster(Roster rosterAfter, List<String> winnersAfter) {
        return new BridgeMatch(course, discovered, rosterAfter, winnersAfter, false);
    }

    private List<String> winnersAnd(String player) {
        String[] more = winners.toArray(new String[winners.size() + 1]);
        more[winners.size()] = player;
        return Arrays.asList(more);
    }

    private Progress progressOf(String player) {
        return roster.at(roster.seatOf(player));
    }

    /**
     * {@return whether the match was {@linkplain #finish() finished}} It never finishes by itself, since someone may
     * still join.
     *
     * @since 1.1.0
     */
    public boolean isFinished() {
        return finished;
    }

    /**
     * Returns whether someone is one of the {@link #players()}.
     *
     * @param player a player's id; an unknown id is allowed
     * @return {@code true} if they joined and were not removed, even if their game is over
     * @since 1.1.0
     */
    public boolean has(String player) {
        return roster.has(player);
    }

    /**
     * Returns everyone who joined and was not removed, also those whose game is over.
     *
     * @return an unmodifiable list in joining order
     */
    public List<String> players() {
        return roster.ids();
    }

    /**
     * Returns the players whose game is not {@linkplain Status#isOver() over}. That includes players who are
     * {@link Status#FALLEN} and may retry, so with endless lives only a win, {@link #eliminate} or {@link #remove}
     * takes a player off this list.
     *
     * @return an unmodifiable list in joining order
     */
    public List<String> active() {
        List<String> players = players();
        List<String> active = new ArrayList<>(players.size());
        for (int seat = 0; seat < players.size(); seat++) {
            if (!roster.at(seat).status.isOver()) {
                active.add(players.get(seat));
            }
        }
        return Collections.unmodifiableList(active);
    }

    /**
     * Returns the players who crossed.
     *
     * @return an unmodifiable list in finishing order
     */
    public List<String> winners() {
        return Collections.unmodifiableList(winners);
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
        return new BridgeGame(course, discovered, progressOf(player));
    }

    /**
     * Returns every panel that was revealed, or that a player stepped on and so advanced or fell. A landing that was
     * ignored marks nothing.
     *
     * @return a map that players may see
     */
    @CheckReturnValue
    public BridgeMap discovered() {
        return course.mapOf(discovered);
    }

    /** {@return the bridge, which shows the safe panels and must be kept from players} */
    @CheckReturnValue
    public Bridge bridge() {
        return course.bridge();
    }

    /** {@return the rules for each player} */
    @CheckReturnValue
    public Rules rules() {
        return course.rules;
    }

    /**
     * Returns the whole match as one line of URL-safe ASCII, with a checksum.
     *
     * <p>A save contains the solution (which panels are safe) and the players' ids. It is neither encrypted nor signed,
     * so store it where players cannot read or change it.
     *
     * @return a string that begins with {@code bm1.}, or with {@code bm2.} if the match is finished, for
     *     {@link #restore}
     */
    public String save() {
        return SaveWriter.match(course, discovered, roster, winners, finished);
    }

    /**
     * Stops a serializer that calls getters, as Jackson does, from writing an object that cannot be read back.
     *
     * @return never
     * @deprecated It always throws. Use {@link #save()}, or a view.
     * @hidden
     */
    @Deprecated
    @SuppressWarnings({"DoNotCallSuggester", "InvalidBlockTag"}) // @DoNotCall is a dependency, and @hidden is valid.
    public Object getNotForJson() {
        throw SaveKind.MATCH.notForJson();
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof BridgeMatch)) {
            return false;
        }
        BridgeMatch that = (BridgeMatch) other;
        return finished == that.finished
                && discovered.equals(that.discovered)
                && course.equals(that.course)
                && roster.equals(that.roster)
                && winners.equals(that.winners);
    }

    /** Returns a hash that depends on no undiscovered panel, so players may see it. */
    @Override
    public int hashCode() {
        return Objects.hash(course, discovered, roster, winners, finished);
    }

    /** Returns a string with the counts of players. It does not reveal the solution. */
    @Override
    public String toString() {
        return "BridgeMatch[players=" + players().size() + ", active=" + active().size() + ", winners=" + winners.size()
                + ", bridge=" + bridge() + ", rules=" + rules() + (finished ? ", finished]" : "]");
    }
}
