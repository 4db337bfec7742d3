package dev.bridgegame.game;

import dev.bridgegame.internal.Limits;
import dev.bridgegame.internal.Quotes;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The ids of a match's players, and the seat of each: their place in the joining order. */
final class Seats {
    static final int NOT_SEATED = -1;

    private final String[] ids;
    private final Map<String, Integer> seatById;

    /** Takes over the array, and checks the ids in it. */
    Seats(String[] ids) {
        Limits.checkPlayers(ids.length);
        this.ids = ids;
        this.seatById = new HashMap<>(2 * ids.length);
        for (int seat = 0; seat < ids.length; seat++) {
            Limits.checkId(ids[seat]);
            if (seatById.put(ids[seat], seat) != null) {
                throw new IllegalArgumentException(
                        "every player needs an id of their own, but " + Quotes.quote(ids[seat]) + " is repeated");
            }
        }
    }

    List<String> ids() {
        return Collections.unmodifiableList(Arrays.asList(ids));
    }

    int size() {
        return ids.length;
    }

    /** Returns the seat of an id, or {@link #NOT_SEATED}. */
    int find(String id) {
        return seatById.getOrDefault(Objects.requireNonNull(id, "player"), NOT_SEATED);
    }

    Seats with(String id) {
        String[] more = Arrays.copyOf(ids, ids.length + 1);
        more[ids.length] = id;
        return new Seats(more);
    }

    /** Those after the freed seat move up by one. */
    Seats without(int freed) {
        String[] fewer = Arrays.copyOf(ids, ids.length - 1);
        System.arraycopy(ids, freed + 1, fewer, freed, fewer.length - freed);
        return new Seats(fewer);
    }
}
