package dev.bridgegame.game;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.internal.CheckReturnValue;
import dev.bridgegame.internal.Limits;
import java.util.List;
import java.util.OptionalInt;

/**
 * One player's game on one bridge, at one moment.
 *
 * <p>While {@link Status#PLAYING} the player may {@link #move}, and once {@link Status#FALLEN} they may {@link #retry}.
 * In both they may {@link #quit}. Each of these returns the next game and leaves this one as it is: a game is an
 * immutable, thread-safe value.
 *
 * <p>A game holds the answer. Send players its {@link #map()} or {@link #discovered()}.
 */
public final class BridgeGame {
    private final Bridge bridge;
    private final Status status;
    private final Tally tally;
    private final Trail trail;
    private final PanelSet known;

    private BridgeGame(Bridge bridge, Status status, Tally tally, Trail trail, PanelSet known) {
        this.bridge = bridge;
        this.status = status;
        this.tally = tally;
        this.trail = trail;
        this.known = known;
    }

    /**
     * Starts a game under the {@linkplain Rules#classic() classic rules}.
     *
     * @param bridge the bridge to cross
     * @return a game at position 0 of its first attempt
     */
    @CheckReturnValue
    public static BridgeGame start(Bridge bridge) {
        return start(bridge, Rules.classic());
    }

    /**
     * Starts a game.
     *
     * @param bridge the bridge to cross
     * @param rules the lives, and where to begin after a fall
     * @return a game at position 0 of its first attempt
     */
    @CheckReturnValue
    public static BridgeGame start(Bridge bridge, Rules rules) {
        return atAttempt(1, bridge, rules, PanelSet.noneOf(bridge));
    }

    /** Returns a game with no steps, in which each earlier attempt cost a life. */
    static BridgeGame atAttempt(int attempt, Bridge bridge, Rules rules, PanelSet known) {
        return new BridgeGame(bridge, Status.PLAYING, Tally.atAttempt(attempt, rules), Trail.NONE, known);
    }

    /**
     * Reads a game from its {@linkplain #save() save}, written by this release or an earlier one.
     *
     * @param save the text, of at most 4,000,000 characters; white space around it is ignored
     * @return a game equal to the one that was saved
     * @throws IllegalArgumentException if the save is cut short or damaged, holds a match, is of a newer version or
     *     contradicts itself; the message says which
     */
    @CheckReturnValue
    public static BridgeGame restore(String save) {
        return SaveReader.gameOf(SaveText.GAME.open(save));
    }

    /**
     * Steps on a panel of the next space.
     *
     * <p>A safe panel advances the player, and on the last space wins the game. An unsafe one costs a life and leaves
     * the player {@link Status#FALLEN}, or {@link Status#LOST} if it was their last.
     *
     * @param lane one of the bridge's lanes
     * @return the outcome, and the game after the move
     * @throws IllegalArgumentException if the bridge has no such lane
     * @throws IllegalStateException unless the status is {@link Status#PLAYING}
     */
    @CheckReturnValue
    public MoveResult move(Lane lane) {
        Limits.checkIndex("lane", lane.index(), bridge.lanes());
        checkAllowed("move", status == Status.PLAYING);
        return new MoveResult(land(position(), lane));
    }

    /**
     * Begins the next attempt on the same bridge, where the rules' {@link Respawn} says.
     *
     * @return the game, {@link Status#PLAYING} again
     * @throws IllegalStateException unless the status is {@link Status#FALLEN}
     */
    @CheckReturnValue
    public BridgeGame retry() {
        checkAllowed("retry", status == Status.FALLEN);
        Trail kept = rules().respawn() == Respawn.START ? Trail.NONE : trail.withoutFall();
        return new BridgeGame(bridge, Status.PLAYING, tally.afterRetry(), kept, known);
    }

    /**
     * Ends the game where it stands. It costs no life, and the position and the maps stay.
     *
     * @return the game, with the status {@link Status#QUIT}
     * @throws IllegalStateException if the game is {@linkplain Status#isOver() over}
     */
    @CheckReturnValue
    public BridgeGame quit() {
        checkAllowed("quit", !status.isOver());
        return endAs(Status.QUIT);
    }

    /**
     * Gives a hint, in any status: marks every lane of one space in {@link #discovered()}.
     *
     * @param space from 0 to the bridge's length less one
     * @return the game with the hint
     * @throws IllegalArgumentException if the bridge has no such space
     */
    @CheckReturnValue
    public BridgeGame reveal(int space) {
        Limits.checkIndex("space", space, bridge.length());
        return knowing(known.withAllOf(space));
    }

    // A match and a save use the four events below as well. One that does not apply returns this very game.

    BridgeGame land(int space, Lane lane) {
        boolean safe = bridge.space(space).isSafe(lane);
        if (status != Status.PLAYING || (safe && space < position())) {
            return this;
        }
        Trail steps = trail.then(space, lane, safe);
        PanelSet seen = known.with(space, lane);
        if (!safe) {
            return loseLife(steps, seen);
        }
        Status next = space == bridge.length() - 1 ? Status.WON : Status.PLAYING;
        return new BridgeGame(bridge, next, tally, steps, seen);
    }

    BridgeGame fall() {
        return status == Status.PLAYING ? loseLife(trail, known) : this;
    }

    BridgeGame endAs(Status end) {
        return status.isOver() ? this : new BridgeGame(bridge, end, tally, trail, known);
    }

    BridgeGame knowing(PanelSet panels) {
        return panels == known ? this : new BridgeGame(bridge, status, tally, trail, panels);
    }

    private BridgeGame loseLife(Trail steps, PanelSet seen) {
        Tally left = tally.afterFall();
        return new BridgeGame(bridge, left.isOutOfLives() ? Status.LOST : Status.FALLEN, left, steps, seen);
    }

    private void checkAllowed(String action, boolean allowed) {
        if (!allowed) {
            throw new IllegalStateException("cannot " + action + " when the status is " + status);
        }
    }

    /**
     * Returns where the game stands.
     *
     * @return the status
     */
    public Status status() {
        return status;
    }

    /**
     * Returns the index of the next space. A fall leaves it as it was.
     *
     * @return from 0 to the bridge's length, which means a win
     */
    public int position() {
        return trail.position();
    }

    /**
     * Returns the number of attempts, this one included.
     *
     * @return from 1; the count stops at {@link Integer#MAX_VALUE}
     */
    public int attempts() {
        return tally.attempts();
    }

    /**
     * Returns the rules' lives, less one for each fall.
     *
     * @return 0 or more, or empty for endless lives
     */
    public OptionalInt livesLeft() {
        return tally.livesLeft();
    }

    /**
     * Returns the steps of this attempt, with those that {@link Respawn#LAST_SAFE} carried over.
     *
     * @return a map that players may see
     */
    public BridgeMap map() {
        return BridgeMap.of(bridge, trail);
    }

    /**
     * Returns every panel that was ever stepped on or revealed. Nothing is deduced: a fall in one of two lanes does not
     * mark the other.
     *
     * @return a map that players may see
     */
    public BridgeMap discovered() {
        return BridgeMap.showing(bridge, known);
    }

    /**
     * Returns the bridge, which is the answer.
     *
     * @return the bridge
     */
    public Bridge bridge() {
        return bridge;
    }

    /**
     * Returns the rules.
     *
     * @return the rules
     */
    @CheckReturnValue
    public Rules rules() {
        return tally.rules();
    }

    /**
     * Returns the whole game as one line of URL-safe ASCII, with a checksum. A classic game of 20 spaces takes 55
     * characters.
     *
     * <p>A save holds the answer, and is neither encrypted nor signed: keep it on the host's side.
     *
     * @return a text that begins with {@code bg1.}, for {@link #restore}
     */
    public String save() {
        return SaveText.GAME.seal(SaveWriter.payloadOf(this));
    }

    Trail trail() {
        return trail;
    }

    PanelSet known() {
        return known;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BridgeGame && state().equals(((BridgeGame) other).state());
    }

    @Override
    public int hashCode() {
        return state().hashCode();
    }

    private List<Object> state() {
        return List.of(bridge, rules(), status, attempts(), livesLeft(), map(), discovered());
    }

    /** Returns a text with the status and the counts, which keeps the answer secret. */
    @Override
    public String toString() {
        return "BridgeGame[status=" + status + ", position=" + position() + "/" + bridge.length() + ", attempts="
                + attempts() + ", livesLeft=" + Rules.describe(livesLeft()) + "]";
    }
}
