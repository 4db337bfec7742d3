package dev.bridgegame.view;

import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.internal.CheckReturnValue;
import java.util.List;

/**
 * What the player of a solo game may see, as a bean for a JSON library. It is an immutable, thread-safe value.
 *
 * @since 1.1.0
 */
public final class GameView extends Standing {
    private final String map;
    private final String discovered;

    private GameView(BridgeGame game) {
        super(game, game.status());
        this.map = game.map().layout();
        this.discovered = game.discovered().layout();
    }

    /**
     * Returns the view of a game.
     *
     * @param game the game
     * @return a copy of what its player may see, with no reference to the game
     */
    @CheckReturnValue
    public static GameView of(BridgeGame game) {
        return new GameView(game);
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
        return fieldsWith(map, discovered);
    }

    /** Returns a string with every field. */
    @Override
    public String toString() {
        return "GameView[" + describe() + ", map=" + map + ", discovered=" + discovered + "]";
    }
}
