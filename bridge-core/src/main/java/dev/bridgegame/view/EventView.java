package dev.bridgegame.view;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.internal.CheckReturnValue;
import dev.bridgegame.internal.Nullable;
import dev.bridgegame.internal.Quotes;
import dev.bridgegame.round.RoundEvent;
import java.util.Arrays;
import java.util.List;

/**
 * A {@link RoundEvent} as a bean for a JSON library. Everyone may see it. It is an immutable, thread-safe value.
 *
 * @since 1.4.0
 */
public final class EventView {
    private final RoundEvent.Kind kind;
    private final String player;

    @Nullable
    private final Integer space;

    @Nullable
    private final Integer lane;

    private EventView(RoundEvent event) {
        this.kind = event.kind();
        this.player = event.player();
        this.space = event.space().isPresent() ? event.space().getAsInt() : null;
        this.lane = event.lane().map(Lane::index).orElse(null);
    }

    /**
     * Returns the view of an event.
     *
     * @param event the event
     * @return a copy of it
     */
    @CheckReturnValue
    public static EventView of(RoundEvent event) {
        return new EventView(event);
    }

    /** {@return what happened} */
    public RoundEvent.Kind getKind() {
        return kind;
    }

    /** {@return the id of the player to whom it happened, as the host gave it, so escape it for HTML} */
    public String getPlayer() {
        return player;
    }

    /** {@return the index of the panel's space, or {@code null} if the event is not about a panel} */
    @Nullable
    public Integer getSpace() {
        return space;
    }

    /** {@return the index of the panel's lane, or {@code null} if the event is not about a panel} */
    @Nullable
    public Integer getLane() {
        return lane;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof EventView && fields().equals(((EventView) other).fields());
    }

    @Override
    public int hashCode() {
        return fields().hashCode();
    }

    private List<Object> fields() {
        return Arrays.asList(kind.name(), player, space, lane);
    }

    /** Returns a string with every field. */
    @Override
    public String toString() {
        return "EventView[kind=" + kind + ", player=" + Quotes.quote(player) + ", space=" + space + ", lane=" + lane
                + "]";
    }
}
