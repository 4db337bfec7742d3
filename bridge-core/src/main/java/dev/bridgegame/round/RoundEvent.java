package dev.bridgegame.round;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.internal.Quotes;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One thing that happened to one player in a call to a {@link Round}. Each event is emitted once, so use events to
 * trigger payouts. An event shows no undiscovered panel, and is an immutable, thread-safe value.
 *
 * <p>Only {@code ADVANCED}, {@code BROKE} and a {@code FELL} on an unsafe panel have a {@link #space()} and a
 * {@link #lane()}. Two events can be equal, as when someone leaves a lobby and joins it again.
 *
 * @since 1.2.0
 */
public final class RoundEvent {
    /**
     * What happened. {@code docs/rounds.md} gives the order of events, and lists the changes to a round that cause no
     * event. A later release may add a kind, but only together with a new option that causes it.
     */
    public enum Kind {
        /** The player joined the lobby. */
        JOINED,

        /** The player is in a round that has just begun. */
        STARTED,

        /** The player must step next. It comes before every step, though the same result may go on to end the round. */
        TURN,

        /** The player stepped on a safe panel. */
        ADVANCED,

        /** An undiscovered panel broke. After {@link Round#strike}, the one who broke it need not be a player. */
        BROKE,

        /** The player did not move within the turn limit or the idle limit. */
        TIMED_OUT,

        /** The player fell and lost a life. */
        FELL,

        /** The player has the verdict {@link Verdict#WON}. */
        WON,

        /** The player has the verdict {@link Verdict#LOST}. */
        LOST,

        /** The player has the verdict {@link Verdict#QUIT}. */
        QUIT,

        /** The player left the lobby, or has the verdict {@link Verdict#RELEASED}. */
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

    /** {@return what happened} */
    public Kind kind() {
        return kind;
    }

    /** {@return the id of the player to whom it happened, as the host gave it} */
    public String player() {
        return player;
    }

    /** {@return the space of the panel that was stepped on, or empty if the event is not about a panel} */
    public OptionalInt space() {
        return space;
    }

    /** {@return the lane of the panel that was stepped on, or empty if the event is not about a panel} */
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
        return Objects.hash(kind.name(), player, space, lane);
    }

    /** Returns a string such as {@code RoundEvent[FELL "red", space=2, lane=0]}, which is safe to log. */
    @Override
    public String toString() {
        String place = lane.isPresent()
                ? ", space=" + space.getAsInt() + ", lane=" + lane.get().index()
                : "";
        return "RoundEvent[" + kind + " " + Quotes.quote(player) + place + "]";
    }
}
