package dev.bridgegame.view;

import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.Status;
import dev.bridgegame.internal.Quotes;
import java.util.List;

/**
 * One player in a {@link MatchView} or a {@link RoundView}. It is an immutable, thread-safe value.
 *
 * @since 1.1.0
 */
public final class PlayerView extends Standing {
    private final String id;

    PlayerView(String id, BridgeGame game, Status status) {
        super(game, status);
        this.id = id;
    }

    /** {@return the player's id as the host gave it, so escape it for HTML} */
    public String getId() {
        return id;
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
        return fieldsWith(id);
    }

    /** Returns a string with every field. */
    @Override
    public String toString() {
        return "PlayerView[id=" + Quotes.quote(id) + ", " + describe() + "]";
    }
}
