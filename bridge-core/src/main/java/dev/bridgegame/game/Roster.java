package dev.bridgegame.game;

import dev.bridgegame.internal.Limits;
import dev.bridgegame.internal.Quotes;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/**
 * The players of a match, and the progress of each by their seat.
 *
 * <p>The seats are in rows, so that an event copies one row and the list of rows, not every seat.
 */
final class Roster {
    private static final int ROW = 32;

    private final Seats seats;
    private final Progress[][] rows;

    private Roster(Seats seats, Progress[][] rows) {
        this.seats = seats;
        this.rows = rows;
    }

    static Roster of(Seats seats, IntFunction<Progress> progressAtSeat) {
        Progress[][] rows = new Progress[(seats.size() + ROW - 1) / ROW][];
        Arrays.setAll(rows, row -> new Progress[ROW]);
        for (int seat = 0; seat < seats.size(); seat++) {
            rows[seat / ROW][seat % ROW] = progressAtSeat.apply(seat);
        }
        return new Roster(seats, rows);
    }

    List<String> ids() {
        return seats.ids();
    }

    boolean has(String id) {
        return seats.find(id) != Seats.NOT_SEATED;
    }

    /** Returns the seat of a player, and refuses a stranger. */
    int seatOf(String id) {
        int seat = seats.find(id);
        if (seat == Seats.NOT_SEATED) {
            Limits.checkId(id);
            throw new IllegalArgumentException(
                    "the player must be in the match, but " + Quotes.quote(id) + " has not joined");
        }
        return seat;
    }

    Progress at(int seat) {
        return rows[seat / ROW][seat % ROW];
    }

    Roster withProgress(int seat, Progress progress) {
        Progress[][] changed = rows.clone();
        changed[seat / ROW] = rows[seat / ROW].clone();
        changed[seat / ROW][seat % ROW] = progress;
        return new Roster(seats, changed);
    }

    Roster withPlayer(String id, Progress progress) {
        return of(seats.with(id), seat -> seat < seats.size() ? at(seat) : progress);
    }

    Roster withoutSeat(int freed) {
        return of(seats.without(freed), seat -> at(seat < freed ? seat : seat + 1));
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Roster)) {
            return false;
        }
        Roster that = (Roster) other;
        return Arrays.deepEquals(rows, that.rows) && ids().equals(that.ids());
    }

    @Override
    public int hashCode() {
        return 31 * ids().hashCode() + Arrays.deepHashCode(rows);
    }
}
