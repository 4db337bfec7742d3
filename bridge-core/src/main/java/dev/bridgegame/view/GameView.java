package dev.bridgegame.view;

import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.Status;
import dev.bridgegame.internal.Nullable;
import java.util.Arrays;
import java.util.List;

/**
 * What the player of a solo game may see, as a bean for a JSON library. It is an immutable, thread-safe value.
 *
 * @since 1.1.0
 */
public final class GameView {
    private final Status status;
    private final int position;

    @Nullable
    private final Integer lane;

    private final int attempts;

    @Nullable
    private final Integer livesLeft;

    private final long turn;
    private final String map;
    private final String discovered;

    private GameView(BridgeGame game) {
        this.status = game.status();
        this.position = game.position();
        this.lane = PlayerView.laneOf(game);
        this.attempts = game.attempts();
        this.livesLeft = PlayerView.livesLeftOf(game);
        this.turn = game.turn();
        this.map = game.map().layout();
        this.discovered = game.discovered().layout();
    }

    /**
     * Returns the view of a game.
     *
     * @param game the game
     * @return a copy of what its player may see, with no reference to the game
     */
    public static GameView of(BridgeGame game) {
        return new GameView(game);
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
     * Returns the game's {@linkplain BridgeGame#turn() token}, for the client to send back with a move.
     *
     * @return from 0 to below 2<sup>53</sup>
     */
    public long getTurn() {
        return turn;
    }

    /**
     * Returns the {@linkplain BridgeGame#map() steps of this attempt}.
     *
     * @return a layout, for {@link dev.bridgegame.game.BridgeMap#parse}
     */
    public String getMap() {
        return map;
    }

    /**
     * Returns {@linkplain BridgeGame#discovered() all that was discovered}.
     *
     * @return a layout, for {@link dev.bridgegame.game.BridgeMap#parse}
     */
    public String getDiscovered() {
        return discovered;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof GameView && fields().equals(((GameView) other).fields());
    }

    @Override
    public int hashCode() {
        return fields().hashCode();
    }

    private List<Object> fields() {
        return Arrays.asList(status.name(), position, lane, attempts, livesLeft, turn, map, discovered);
    }

    /** Returns a text with every field. */
    @Override
    public String toString() {
        return "GameView[status=" + status + ", position=" + position + ", lane=" + lane + ", attempts=" + attempts
                + ", livesLeft=" + livesLeft + ", turn=" + turn + ", map=" + map + ", discovered=" + discovered + "]";
    }
}
