package dev.bridgegame.game;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.internal.CheckReturnValue;
import dev.bridgegame.internal.SaveKind;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * An immutable snapshot of one player's game on one bridge.
 *
 * <p>While {@link Status#PLAYING} the player may {@link #move}, and once {@link Status#FALLEN} they may {@link #retry}.
 * In both they may {@link #quit}. Each of these returns the next game and leaves this one as it is: a game is an
 * immutable, thread-safe value.
 *
 * <p>A game contains the solution (which panels are safe), so never send it to a player. Send its {@link #map()} or
 * {@link #discovered()}.
 */
@SuppressWarnings("ReferenceEquality") // The same instance is how an event says that it changed nothing.
public final class BridgeGame {
    private final Course course;
    private final PanelSet discovered;
    private final Progress progress;

    BridgeGame(Course course, PanelSet discovered, Progress progress) {
        this.course = course;
        this.discovered = discovered;
        this.progress = progress;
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
        return new BridgeGame(new Course(bridge, rules), PanelSet.NONE, Progress.start(rules));
    }

    /**
     * Reads a game from its {@linkplain #save() save}, written by this release or an earlier one.
     *
     * @param save the saved string, of at most 4,000,000 characters; invisible characters around it are ignored
     * @return a game equal to the one that was saved
     * @throws IllegalArgumentException if the save is cut short or damaged, is of another kind or a newer version, or
     *     contradicts itself; the message says which
     */
    @CheckReturnValue
    public static BridgeGame restore(String save) {
        return SaveReader.game(save);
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
        int space = progress.nextSpace(course);
        int panel = course.panel(space, lane);
        Progress next = allowed("move", progress.land(course, space, panel));
        return new MoveResult(lane, new BridgeGame(course, discovered.with(panel), next));
    }

    /**
     * Begins the next attempt on the same bridge. The rules' {@link Respawn} decides where the player starts.
     *
     * @return the game, {@link Status#PLAYING} again
     * @throws IllegalStateException unless the status is {@link Status#FALLEN}
     */
    @CheckReturnValue
    public BridgeGame retry() {
        return new BridgeGame(course, discovered, allowed("retry", progress.retry(course)));
    }

    /**
     * Ends the game where it stands. It costs no life, and the position and the maps stay.
     *
     * @return the game, with the status {@link Status#QUIT}
     * @throws IllegalStateException if the game is {@linkplain Status#isOver() over}
     */
    @CheckReturnValue
    public BridgeGame quit() {
        return new BridgeGame(course, discovered, allowed("quit", progress.endAs(Status.QUIT)));
    }

    /**
     * Gives a hint, in any status: marks every lane of one space in {@link #discovered()}.
     *
     * @param space from 0 to the bridge's length minus one
     * @return the game with the hint
     * @throws IllegalArgumentException if the bridge has no such space
     */
    @CheckReturnValue
    public BridgeGame reveal(int space) {
        PanelSet more = course.reveal(space, discovered);
        return more == discovered ? this : new BridgeGame(course, more, progress);
    }

    /** Returns the progress after an action, and throws if the rules did not let it apply. */
    private Progress allowed(String action, Progress next) {
        if (next == progress) {
            throw new IllegalStateException("cannot " + action + " when the status is " + status());
        }
        return next;
    }

    /** Returns the outcome of the move that led to this game. */
    Outcome lastOutcome() {
        return progress.outcome();
    }

    /** {@return where the game stands} */
    public Status status() {
        return progress.status;
    }

    /**
     * Returns the index of the next space. A fall leaves it as it was.
     *
     * @return from 0 to the bridge's length; it equals the length once the player has crossed
     */
    public int position() {
        return progress.position;
    }

    /**
     * Returns the lane that the player stands on, or stood on before they fell. It is the lane of their safe step on
     * space {@code position() - 1}.
     *
     * @return the lane, or empty at position 0
     * @since 1.1.0
     */
    public Optional<Lane> lastSafeLane() {
        int panel = progress.steps.intersect(course.safe()).last();
        return panel < 0 ? Optional.empty() : Optional.of(Lane.of(panel % course.lanes));
    }

    /**
     * Returns a token, like a version number, with which you can detect duplicate and outdated clicks. Put it in the
     * data of each button that you show the player. When a click arrives, ignore it unless its token equals the game's
     * current one. No click then counts twice.
     *
     * <p>The token rises with every step, fall, retry, quit and elimination, but not with {@link #reveal}. A restored
     * game has the same token, also in later releases. Only compare tokens, and do not read one as a count of moves.
     * Within one game, a token can repeat only after {@link #attempts()} has reached {@link Integer#MAX_VALUE}.
     *
     * @return from 0 to below 2<sup>53</sup>, so a JavaScript number represents it exactly
     * @since 1.1.0
     */
    public long turn() {
        return progress.turn();
    }

    /** {@return the number of attempts, this one included; the count stops at {@link Integer#MAX_VALUE}} */
    public int attempts() {
        return progress.attempts;
    }

    /** {@return the number of lives that remain, or empty for endless lives} */
    public OptionalInt livesLeft() {
        return progress.livesLeft;
    }

    /**
     * Returns the steps of this attempt, including the safe steps that {@link Respawn#LAST_SAFE} kept from earlier
     * attempts.
     *
     * @return a map that players may see
     */
    @CheckReturnValue
    public BridgeMap map() {
        return course.mapOf(progress.steps);
    }

    /**
     * Returns every panel that was revealed, or that a player stepped on and so advanced or fell. The library infers
     * nothing: after a fall in one of two lanes, it does not mark the other as safe.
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

    /** {@return the rules} */
    @CheckReturnValue
    public Rules rules() {
        return course.rules;
    }

    /**
     * Returns the whole game as one line of URL-safe ASCII, with a checksum. A classic game of 20 spaces takes 55
     * characters.
     *
     * <p>A save contains the solution (which panels are safe). It is neither encrypted nor signed, so store it where
     * players cannot read or change it.
     *
     * @return a string that begins with {@code bg1.}, for {@link #restore}
     */
    public String save() {
        return SaveWriter.game(course, discovered, progress);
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
        throw SaveKind.GAME.notForJson();
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof BridgeGame)) {
            return false;
        }
        BridgeGame that = (BridgeGame) other;
        return progress.equals(that.progress) && discovered.equals(that.discovered) && course.equals(that.course);
    }

    /** Returns a hash that depends on no undiscovered panel, so players may see it. */
    @Override
    public int hashCode() {
        return Objects.hash(course, discovered, progress);
    }

    /** Returns a string with the status and the counts. It does not reveal the solution. */
    @Override
    public String toString() {
        return "BridgeGame[status=" + status() + ", position=" + position() + "/" + course.length + ", attempts="
                + attempts() + ", livesLeft=" + Rules.describe(livesLeft()) + "]";
    }
}
