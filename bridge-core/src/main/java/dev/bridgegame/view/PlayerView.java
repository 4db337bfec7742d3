package dev.bridgegame.view;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.Status;
import dev.bridgegame.internal.Nullable;
import dev.bridgegame.internal.Quotes;
import java.util.Arrays;
import java.util.List;

/**
 * One player in a {@link MatchView}. It is an immutable, thread-safe value.
 *
 * @since 1.1.0
 */
public final class PlayerView {
    private final String id;
    private final Status status;
    private final int position;

    @Nullable
    private final Integer lane;

    private final int attempts;

    @Nullable
    private final Integer livesLeft;

    private final long turn;

    PlayerView(String id, BridgeGame game) {
        this.id = id;
        this.status = game.status();
        this.position = game.position();
        this.lane = laneOf(game);
        this.attempts = game.attempts();
        this.livesLeft = livesLeftOf(game);
        this.turn = game.turn();
    }

    @Nullable
    static Integer laneOf(BridgeGame game) {
        return game.lastSafeLane().map(Lane::index).orElse(null);
    }

    @Nullable
    static Integer livesLeftOf(BridgeGame game) {
        return game.livesLeft().isPresent() ? game.livesLeft().getAsInt() : null;
    }

    /**
     * Returns the id with which the player joined.
     *
     * @return the id as it was given, so escape it for HTML
     */
    public String getId() {
        return id;
    }

    /**
     * Returns where the game stands.
     *
     * @return the status
     */
    public Status getStatus() {
        return status;
    }

    /**
     * Returns the index of the next space.
     *
     * @return from 0 to the bridge's length
     */
    public int getPosition() {
        return position;
    }

    /**
     * Returns the index of the {@linkplain BridgeGame#lastSafeLane() lane that the player stands on}.
     *
     * @return the index, or {@code null} at position 0
     */
    @Nullable
    public Integer getLane() {
        return lane;
    }

    /**
     * Returns the number of attempts, this one included.
     *
     * @return from 1
     */
    public int getAttempts() {
        return attempts;
    }

    /**
     * Returns the lives that are left.
     *
     * @return 0 or more, or {@code null} for endless lives
     */
    @Nullable
    public Integer getLivesLeft() {
        return livesLeft;
    }

    /**
     * Returns the {@linkplain BridgeGame#turn() token of this player's own game}. A
     * {@link dev.bridgegame.turns.TurnMatch} has a token of its own, and does not take this one.
     *
     * @return from 0 to below 2<sup>53</sup>
     */
    public long getTurn() {
        return turn;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PlayerView && fields().equals(((PlayerView) other).fields());
    }

    @Override
    public int hashCode() {
        return fields().hashCode();
    }

    private List<Object> fields() {
        return Arrays.asList(id, status.name(), position, lane, attempts, livesLeft, turn);
    }

    /** Returns a text with every field. */
    @Override
    public String toString() {
        return "PlayerView[id=" + Quotes.quote(id) + ", status=" + status + ", position=" + position + ", lane=" + lane
                + ", attempts=" + attempts + ", livesLeft=" + livesLeft + ", turn=" + turn + "]";
    }
}
