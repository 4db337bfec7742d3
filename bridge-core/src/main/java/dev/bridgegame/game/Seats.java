package dev.bridgegame.game;

import dev.bridgegame.internal.Limits;
import dev.bridgegame.internal.Quotes;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * The ids of a match's players, and the seat of each: their place in the joining order.
 *
 * <p>Each join makes new seats, so they are found through a hash table in one small array. A {@code HashMap} would
 * allocate several times as much.
 */
final class Seats {
    static final int NOT_SEATED = -1;

    /** Fibonacci hashing: multiplying by this spreads the hashes of similar ids over the high bits. */
    private static final int SPREAD = 0x9E3779B9;

    private final String[] ids;

    /** A seat, at the slot that its id hashes to or the next free one. At least half the slots are free. */
    private final short[] slots;

    /** Takes over the array, and checks the ids in it. */
    Seats(String[] ids) {
        Limits.checkPlayers(ids.length);
        this.ids = ids;
        this.slots = new short[4 * Integer.highestOneBit(ids.length | 1)];
        Arrays.fill(slots, (short) NOT_SEATED);
        for (int seat = 0; seat < ids.length; seat++) {
            Limits.checkId(ids[seat]);
            int slot = slotOf(ids[seat]);
            if (slots[slot] != NOT_SEATED) {
                throw new IllegalArgumentException(
                        "every player needs an id of their own, but " + Quotes.quote(ids[seat]) + " is repeated");
            }
            slots[slot] = (short) seat;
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
        return slots[slotOf(id)];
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

    /** Returns the slot that holds the seat of an id, or the free one that would. */
    private int slotOf(String id) {
        int mask = slots.length - 1;
        int slot = (id.hashCode() * SPREAD) >>> Integer.numberOfLeadingZeros(mask);
        while (slots[slot] != NOT_SEATED && !ids[slots[slot]].equals(id)) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
