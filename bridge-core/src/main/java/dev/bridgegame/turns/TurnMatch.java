package dev.bridgegame.turns;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.MatchMoveResult;
import dev.bridgegame.game.Outcome;
import dev.bridgegame.game.Status;
import dev.bridgegame.internal.CheckReturnValue;
import dev.bridgegame.internal.Limits;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Turns with no lobby, clock or verdicts; for a hosted game you probably want a {@link dev.bridgegame.round.Round},
 * which has them.
 *
 * <p>This is a {@link BridgeMatch} in which the players stand in a line, and only the one at its head may move.
 *
 * <p>Put {@link #turn()} in each button and timer, and pass it back with the event. No token is valid twice, so a double
 * click, a click on an old message, a stranger's click and a late timer are all ignored: they return this very match.
 *
 * <p>The current player is always {@link Status#PLAYING}, since one who has fallen is retried on reaching the head.
 *
 * <p>It is an immutable, thread-safe value, and holds the answer.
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
     * @param order when the turn moves on
     * @return the match at turn 1
     */
    @CheckReturnValue
    public static TurnMatch start(BridgeMatch match, TurnOrder order) {
        return beginTurn(match, Objects.requireNonNull(order, "order"), match.active(), 1);
    }

    /**
     * Reads a match from its {@linkplain #save() save}, written by this release or an earlier one.
     *
     * @param save the text, of at most 4,000,000 characters; invisible characters around it are ignored
     * @return a match equal to the one that was saved
     * @throws IllegalArgumentException if the save is cut short or damaged, is of another kind or a newer version, or
     *     contradicts itself; the message says which
     */
    @CheckReturnValue
    public static TurnMatch restore(String save) {
        return TurnSave.read(save);
    }

    /**
     * Steps on a panel of the current player's next space. It is ignored with any other token, or from anyone else.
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
     * Sends the current player to the back, at no cost. It is ignored with any other token, or from anyone else.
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
     * Makes the current player {@linkplain BridgeMatch#fall fall} because their time is up, which costs a life. It is
     * ignored with any other token, so a timer need not be cancelled.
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
     * Applies any other event to the match, as in {@code update(m -> m.join(id))}: a join, a removal, an elimination, a
     * hint, a push or the finish.
     *
     * <p>A player who is removed, or whose game is over, leaves the line. A newcomer joins at its back, and so does a
     * current player who fell. One who was moved forward keeps their place. The {@link #turn()} rises only if the
     * current player or their game has changed, so someone else's joining spoils no button.
     *
     * <p>One who is removed and joins again in one change is a newcomer too. But if the match comes out equal, as for an
     * unmoved player in the last seat, nothing changes.
     *
     * <p>It trusts the change. If that returns an older match, play is undone, and a player can cross twice.
     *
     * @param change returns the match after the event
     * @return the match after it; this very one, if the change did nothing or the match is finished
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
     * Returns the token that {@link #move}, {@link #pass} and {@link #timeOut} take now. It rises by one with each of
     * those that applies, and with an {@link #update} that changes the current player's turn.
     *
     * @return from 1 to below 2<sup>53</sup>, so JavaScript holds it exactly
     */
    public long turn() {
        return turn;
    }

    /** {@return the head of the line, whose turn it is, or empty if the line is empty or the match is finished} */
    public Optional<String> current() {
        return line.isEmpty() || match.isFinished() ? Optional.empty() : Optional.of(line.get(0));
    }

    /**
     * Returns the match's {@linkplain BridgeMatch#active() active players}, in the order of their turns.
     *
     * @return an unmodifiable list, the head first
     */
    public List<String> line() {
        return Collections.unmodifiableList(line);
    }

    /** {@return the match, which holds the answer, to read or to draw} To change it, use {@link #update}. */
    @CheckReturnValue
    public BridgeMatch match() {
        return match;
    }

    /** {@return when the turn moves on} */
    public TurnOrder order() {
        return order;
    }

    /**
     * Returns the match, the order, the line and the turn as one line of URL-safe ASCII, with a checksum.
     *
     * <p>A save holds the answer and the players' ids, and is neither encrypted nor signed: keep it on the host's side.
     *
     * @return a text that begins with {@code bt1.}, for {@link #restore}
     */
    public String save() {
        return TurnSave.write(this);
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

    /** Returns a text with the order, the turn and the match, which keeps the answer secret. */
    @Override
    public String toString() {
        return "TurnMatch[order=" + order + ", turn=" + turn + ", match=" + match + "]";
    }
}
