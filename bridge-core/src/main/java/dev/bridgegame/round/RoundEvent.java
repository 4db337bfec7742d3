package dev.bridgegame.round;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.internal.Quotes;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One thing that happened to one player in a call to a {@link Round}. Each happens once, so it is what a host pays on.
 * It shows no undiscovered panel, and is an immutable, thread-safe value.
 *
 * <p>Events are not saved. Someone may leave a lobby and join it again, so two events can be equal: an event's key is
 * the round's id, the revision after the call, and its index in {@link RoundResult#events()}.
 *
 * @since 1.2.0
 */
public final class RoundEvent {
    /**
     * What happened. A retry, a hint and a relay's carrying have no event. A later release may add a kind, but only
     * together with a new option that causes it.
     */
    public enum Kind {
        /** The player took a seat. */
        JOINED,

        /** The player is in a round that has just begun. There is one for each, in seating order. */
        STARTED,

        /** The player has new choices and a new turn limit. It comes only with turns, and last in its step. */
        TURN,

        /** The player stepped on a safe panel, which may be the last. The event has the place. */
        ADVANCED,

        /**
         * An unsafe panel that was not yet discovered broke under someone, who need not be a player. The event has the
         * place, and comes before their {@link #FELL}.
         */
        BROKE,

        /** The player let their turn run out. It comes before their {@link #FELL}. */
        TIMED_OUT,

        /** The player fell and lost a life. The event has the place if they stepped on an unsafe panel. */
        FELL,

        /** The player has won. Whoever caused the verdicts of a step comes first, then the rest in seating order. */
        WON,

        /** The player has lost. The order is as for {@link #WON}. */
        LOST,

        /** The player gave up in play, and keeps their position. */
        QUIT,

        /** The player neither won nor lost: they left the lobby, or the round was called off. */
        RELEASED
    }

    private final Kind kind;
    private final String player;
    private final OptionalInt space;
    private final Optional<Lane> lane;

    RoundEvent(Kind kind, String player) {
        this(kind, player, OptionalInt.empty(), Optional.empty());
    }

    RoundEvent(Kind kind, String player, int space, Lane lane) {
        this(kind, player, OptionalInt.of(space), Optional.of(lane));
    }

    private RoundEvent(Kind kind, String player, OptionalInt space, Optional<Lane> lane) {
        this.kind = kind;
        this.player = player;
        this.space = space;
        this.lane = lane;
    }

    /**
     * Returns what happened.
     *
     * @return the kind
     */
    public Kind kind() {
        return kind;
    }

    /**
     * Returns to whom it happened.
     *
     * @return the id as the host gave it
     */
    public String player() {
        return player;
    }

    /**
     * Returns the space of the panel that was stepped on.
     *
     * @return its index, or empty if the event has no place
     */
    public OptionalInt space() {
        return space;
    }

    /**
     * Returns the lane of the panel that was stepped on.
     *
     * @return the lane, or empty if the event has no place
     */
    public Optional<Lane> lane() {
        return lane;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof RoundEvent)) {
            return false;
        }
        RoundEvent that = (RoundEvent) other;
        return kind == that.kind && player.equals(that.player) && space.equals(that.space) && lane.equals(that.lane);
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind.name(), player, space, lane.map(Lane::index));
    }

    /** Returns a text such as {@code RoundEvent[FELL "red", space=2, lane=0]}, which is safe to log. */
    @Override
    public String toString() {
        String place = lane.isPresent()
                ? ", space=" + space.getAsInt() + ", lane=" + lane.get().index()
                : "";
        return "RoundEvent[" + kind + " " + Quotes.quote(player) + place + "]";
    }
}
