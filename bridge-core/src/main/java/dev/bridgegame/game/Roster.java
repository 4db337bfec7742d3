package dev.bridgegame.game;

import dev.bridgegame.internal.Limits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The players of a match and the game of each, by seat: their place in the joining order.
 *
 * <p>The seats are in rows, so that changing one game copies one row and the list of rows, not every seat.
 */
final class Roster {
    private static final int ROW = 32;

    private final List<String> ids;
    private final Map<String, Integer> seats;
    private final BridgeGame[][] rows;

    private Roster(List<String> ids, Map<String, Integer> seats, BridgeGame[][] rows) {
        this.ids = ids;
        this.seats = seats;
        this.rows = rows;
    }

    /** Checks the ids, and seats each with the game at the same index. */
    static Roster of(List<String> ids, List<BridgeGame> games) {
        Limits.checkPlayers(ids.size());
        Map<String, Integer> seats = new HashMap<>();
        BridgeGame[][] rows = new BridgeGame[ids.size() / ROW + 1][ROW];
        for (int seat = 0; seat < ids.size(); seat++) {
            String id = ids.get(seat);
            checkId(id);
            if (seats.put(id, seat) != null) {
                throw new IllegalArgumentException(
                        "every player needs an id of their own, but \"" + id + "\" is repeated");
            }
            rows[seat / ROW][seat % ROW] = games.get(seat);
        }
        return new Roster(List.copyOf(ids), seats, rows);
    }

    private static void checkId(String id) {
        Limits.checkRange("the length of a player's id", id.length(), 1, Limits.MAX_ID_LENGTH);
    }

    List<String> ids() {
        return ids;
    }

    boolean has(String id) {
        return seats.containsKey(id);
    }

    int seatOf(String id) {
        Integer seat = seats.get(id);
        if (seat == null) {
            checkId(id);
            throw new IllegalArgumentException("the player must be in the match, but \"" + id + "\" has not joined");
        }
        return seat;
    }

    BridgeGame game(String id) {
        int seat = seatOf(id);
        return rows[seat / ROW][seat % ROW];
    }

    Roster withGame(String id, BridgeGame game) {
        int seat = seatOf(id);
        BridgeGame[] row = rows[seat / ROW].clone();
        row[seat % ROW] = game;
        BridgeGame[][] changed = rows.clone();
        changed[seat / ROW] = row;
        return new Roster(ids, seats, changed);
    }

    Roster withPlayer(String id, BridgeGame game) {
        List<String> moreIds = new ArrayList<>(ids);
        List<BridgeGame> moreGames = new ArrayList<>();
        for (String seated : ids) {
            moreGames.add(game(seated));
        }
        moreIds.add(id);
        moreGames.add(game);
        return of(moreIds, moreGames);
    }
}
