package dev.bridgegame.turns;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.MatchMoveResult;
import dev.bridgegame.game.Outcome;
import dev.bridgegame.game.Status;
import dev.bridgegame.internal.CheckReturnValue;
import dev.bridgegame.internal.Limits;
import dev.bridgegame.internal.SaveKind;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A match in which the players take turns. It has no lobby, clock or final results; if you need those, use a
 * {@link dev.bridgegame.round.Round}.
 *
 * <p>It wraps a {@link BridgeMatch} and keeps the players in a queue, the {@link #line()}. Only the first player in
 * line, the current player, may move.
 *
 * <p>{@link #turn()} is a token that identifies the current turn. Put it in each button and timer, and pass it back to
 * {@link #move}, {@link #pass} or {@link #timeOut}. No token is valid twice, so a double click, a click on an old
 * message and a late timer are all ignored, as is a click by anyone but the current player. The match that such a call
 * returns is {@code this}.
 *
 * <p>The current player is always {@link Status#PLAYING}, since a player who has fallen respawns automatically when
 * their turn comes.
 *
 * <p>It is an immutable, thread-safe value. It contains the solution (which panels are safe), so never send it to a
 * player.
 *
 * @since 1.1.0
 */
public final class TurnMatch {
    private final BridgeMatch match;
    private final TurnOrder order;
    private final List<String> line;
    private final long turn;

    private TurnMatch(BridgeMatch match, TurnOrder order, List<String> line, long turn) {
        this.match = match;
        this.order = order;
        this.line = line;
        this.turn = turn;
    }

    /** Gives the turn to the head of the line, who is first retried and carried. It takes over the line. */
    static TurnMatch beginTurn(BridgeMatch match, TurnOrder order, List<String> line, long turn) {
        boolean nobodyMoves = line.isEmpty() || match.isFinished();
        return new TurnMatch(nobodyMoves ? match : Head.retryAndCarry(match, order, line.get(0)), order, line, turn);
    }

    /**
     * Lines up the active players of a match, in joining order.
     *
     * @param match a new match, or one in play
     * @param order the turn order, which decides when the turn passes to the next player
     * @return the match at turn 1
     */
    @CheckReturnValue
    public static TurnMatch start(BridgeMatch match, TurnOrder order) {
        return beginTurn(match, Objects.requireNonNull(order, "order"), match.active(), 1);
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
    public static TurnMatch restore(String save) {
        return TurnSave.read(save);
    }

    /**
     * Steps on a panel of the current player's next space. The call is ignored unless {@code turn} equals the current
     * {@link #turn()} and {@code player} is the current player.
     *
     * @param turn the {@link #turn()} at which the move was offered
     * @param player whoever asks for it, who need not be in the match
     * @param lane one of the bridge's lanes
     * @return the outcome, and the match after it
     * @throws IllegalArgumentException if the bridge has no such lane
     */
    @CheckReturnValue
    public TurnResult move(long turn, String player, Lane lane) {
        Limits.checkIndex("lane", lane.index(), match.bridge().lanes());
        return isTurnOf(player, turn) ? after(match.move(player, lane)) : new TurnResult(Outcome.IGNORED, this);
    }

    /**
     * Sends the current player to the back of the line, at no cost. The call is ignored unless {@code turn} equals the
     * current {@link #turn()} and {@code player} is the current player.
     *
     * @param turn the {@link #turn()} at which the pass was offered
     * @param player whoever asks for it, who need not be in the match
     * @return the match after it
     */
    @CheckReturnValue
    public TurnMatch pass(long turn, String player) {
        return isTurnOf(player, turn) ? nextTurn(match, Line.afterTurn(line, match)) : this;
    }

    /**
     * Makes the current player {@linkplain BridgeMatch#fall fall} because their time is up, which costs a life. The
     * call is ignored unless {@code turn} equals the current {@link #turn()}, so a timer need not be cancelled.
     *
     * @param turn the {@link #turn()} at which the timer was set
     * @return {@link Outcome#FELL} or {@link Outcome#IGNORED}, and the match after it
     */
    @CheckReturnValue
    public TurnResult timeOut(long turn) {
        boolean applies = turn == this.turn && current().isPresent();
        return applies ? after(match.fall(line.get(0))) : new TurnResult(Outcome.IGNORED, this);
    }

    /**
     * Changes the underlying match, as in {@code update(m -> m.join(id))}, and adjusts the line to it. Use it to call
     * {@code join}, {@code remove}, {@code eliminate}, {@code reveal}, {@code fall} or {@code finish} on the match.
     *
     * <p>A player who is removed, or whose game is over, leaves the line. A new player goes to the back of the line,
     * and so does the current player if they fell. A player whom the change advances on the bridge keeps their place in
     * the line. The {@link #turn()} rises only if the current player or their game has changed, so the current player's
     * buttons stay valid when someone else joins.
     *
     * <p>If one change removes a player and adds them again, they go to the back of the line as a new player. But if
     * that leaves the match equal to what it was, because they joined last and have not played, nothing changes.
     *
     * <p>This method does not check that the returned match is a later state of the current one. If the function
     * returns an older match, moves are undone, and a player can cross twice.
     *
     * @param change a function from the current match to the changed one
     * @return the match after it; {@code this} if the change did nothing or the match is finished
     * @throws IllegalArgumentException if the change returns a match on another bridge, or with other rules
     */
    @CheckReturnValue
    public TurnMatch update(UnaryOperator<BridgeMatch> change) {
        BridgeMatch changed = Objects.requireNonNull(change.apply(match), "the changed match");
        if (!changed.bridge().equals(match.bridge()) || !changed.rules().equals(match.rules())) {
            throw new IllegalArgumentException("a change must keep the bridge and the rules of the match");
        }
        if (match.isFinished()) {
            return this;
        }
        List<String> waiting = currentFellIn(changed) ? Line.afterTurn(line, match) : line;
        TurnMatch next = beginTurn(changed, order, Line.afterChange(waiting, match, changed), turn);
        if (!next.current().equals(current()) || !next.tokenOfCurrentGame().equals(tokenOfCurrentGame())) {
            return nextTurn(next.match, next.line);
        }
        return next.equals(this) ? this : next;
    }

    private boolean isTurnOf(String player, long token) {
        return current().equals(Optional.of(player)) && token == turn;
    }

    private TurnResult after(MatchMoveResult step) {
        boolean goesOn = step.outcome() == Outcome.ADVANCED && order != TurnOrder.ROUND_ROBIN;
        return new TurnResult(
                step.outcome(), nextTurn(step.match(), goesOn ? line : Line.afterTurn(line, step.match())));
    }

    private TurnMatch nextTurn(BridgeMatch matchAfter, List<String> lineAfter) {
        return beginTurn(matchAfter, order, lineAfter, Math.min(turn + 1, Limits.MAX_COUNTER));
    }

    /** A change may retry the player too, which shows in their attempts. */
    private boolean currentFellIn(BridgeMatch changed) {
        if (line.isEmpty() || !changed.has(line.get(0))) {
            return false;
        }
        BridgeGame game = changed.game(line.get(0));
        return game.status() == Status.FALLEN
                || game.attempts() > match.game(line.get(0)).attempts();
    }

    private Optional<Long> tokenOfCurrentGame() {
        return current().map(player -> match.game(player).turn());
    }

    /**
     * Returns the token that {@link #move}, {@link #pass} and {@link #timeOut} currently accept. It rises by one with
     * each of those calls that is not ignored, and with an {@link #update} that changes the current player's turn.
     *
     * @return from 1 to below 2<sup>53</sup>, so a JavaScript number represents it exactly
     */
    public long turn() {
        return turn;
    }

    /** {@return the first player in line, whose turn it is, or empty if the line is empty or the match is finished} */
    public Optional<String> current() {
        return line.isEmpty() || match.isFinished() ? Optional.empty() : Optional.of(line.get(0));
    }

    /**
     * Returns the match's {@linkplain BridgeMatch#active() active players}, in the order of their turns.
     *
     * @return an unmodifiable list, the current player first
     */
    public List<String> line() {
        return Collections.unmodifiableList(line);
    }

    /** {@return the underlying match, which contains the secret solution} To change it, use {@link #update}. */
    @CheckReturnValue
    public BridgeMatch match() {
        return match;
    }

    /** {@return the turn order, which decides when the turn passes to the next player} */
    public TurnOrder order() {
        return order;
    }

    /**
     * Returns the match, the order, the line and the turn as one line of URL-safe ASCII, with a checksum.
     *
     * <p>A save contains the solution (which panels are safe) and the players' ids. It is neither encrypted nor signed,
     * so store it where players cannot read or change it.
     *
     * @return a string that begins with {@code bt1.}, for {@link #restore}
     */
    public String save() {
        return TurnSave.write(this);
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
        throw SaveKind.TURNS.notForJson();
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof TurnMatch)) {
            return false;
        }
        TurnMatch that = (TurnMatch) other;
        return turn == that.turn && order == that.order && line.equals(that.line) && match.equals(that.match);
    }

    /** Returns a hash that depends on no undiscovered panel, so players may see it. */
    @Override
    public int hashCode() {
        return Objects.hash(match, order.name(), line, turn);
    }

    /** Returns a string with the order, the turn and the match. It does not reveal the solution. */
    @Override
    public String toString() {
        return "TurnMatch[order=" + order + ", turn=" + turn + ", match=" + match + "]";
    }
}
