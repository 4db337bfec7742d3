package dev.bridgegame.view;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.Status;
import dev.bridgegame.internal.Nullable;
import java.util.Arrays;
import java.util.List;

/**
 * How one player's game stands, which {@link GameView} and {@link PlayerView} both show. It is an immutable,
 * thread-safe value, and those two are its only subclasses.
 *
 * @since 1.7.0
 */
// The views inherit these properties, because a field would be a nested object in their JSON.
public abstract class Standing {
    private final Status status;
    private final int position;

    @Nullable
    private final Integer lane;

    private final int attempts;

    @Nullable
    private final Integer livesLeft;

    private final long turn;

    Standing(BridgeGame game, Status status) {
        this.status = status;
        this.position = game.position();
        this.lane = game.lastSafeLane().map(Lane::index).orElse(null);
        this.attempts = game.attempts();
        this.livesLeft = game.livesLeft().isPresent() ? game.livesLeft().getAsInt() : null;
        this.turn = game.turn();
    }

    /**
     * Returns the player's status. In a {@link RoundView} it agrees with their verdict, if they have one, and the verdict
     * {@code RELEASED} shows as {@link Status#QUIT}.
     *
     * @return the status
     */
    public Status getStatus() {
        return status;
    }

    /** {@return the index of the next space, from 0 to the bridge's length} */
    public int getPosition() {
        return position;
    }

    /**
     * {@return the index of the {@linkplain BridgeGame#lastSafeLane() lane that the player stands on}, or {@code null}
     * at position 0}
     */
    @Nullable
    public Integer getLane() {
        return lane;
    }

    /** {@return the number of attempts, this one included} */
    public int getAttempts() {
        return attempts;
    }

    /** {@return the lives that are left, 0 or more, or {@code null} for endless lives} */
    @Nullable
    public Integer getLivesLeft() {
        return livesLeft;
    }

    /**
     * Returns the {@linkplain BridgeGame#turn() token of this player's own game}, with which you can detect duplicate
     * clicks. The client sends it back with a move, and you ignore the move unless the token still equals the game's
     * {@code turn()}. Do not pass it to a {@link dev.bridgegame.turns.TurnMatch}, which has a token of its own.
     *
     * @return from 0 to below 2<sup>53</sup>
     */
    public long getTurn() {
        return turn;
    }

    /** Returns these fields and those of a subclass, to compare or to hash. */
    List<Object> fieldsWith(String... more) {
        return Arrays.asList(status.name(), position, lane, attempts, livesLeft, turn, Arrays.asList(more));
    }

    String describe() {
        return "status=" + status + ", position=" + position + ", lane=" + lane + ", attempts=" + attempts
                + ", livesLeft=" + livesLeft + ", turn=" + turn;
    }
}
