package dev.bridgegame.turns;

import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMatch;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** How the line of players changes. No list is changed: each method returns a new one. */
final class Line {
    private Line() {}

    /** The head's turn is over: they go to the back, or leave if their game is over too. */
    static List<String> afterTurn(List<String> line, BridgeMatch match) {
        String head = line.get(0);
        List<String> next = new ArrayList<>(line);
        next.remove(0);
        if (!match.game(head).status().isOver()) {
            next.add(head);
        }
        return next;
    }

    /** Whoever is over or was removed leaves the line, and the newcomers join at its back. */
    static List<String> afterChange(List<String> line, BridgeMatch before, BridgeMatch after) {
        List<String> players = after.players();
        int stayed = countStayed(before, after);
        Set<String> keepTheirPlace = new HashSet<>(players.subList(0, stayed));
        List<String> next = new ArrayList<>(line);
        next.retainAll(keepTheirPlace);
        next.addAll(players.subList(stayed, players.size()));
        next.removeIf(player -> after.game(player).status().isOver());
        return next;
    }

    /**
     * Counts the players who stayed through a change; they come before all newcomers in the joining order. One who was
     * removed and joined again is a newcomer, and shows it by being out of the old order or having lost progress.
     */
    private static int countStayed(BridgeMatch before, BridgeMatch after) {
        List<String> old = before.players();
        int stayed = 0;
        for (int seat = 0; seat < old.size() && stayed < after.players().size(); seat++) {
            String player = old.get(seat);
            if (player.equals(after.players().get(stayed)) && follows(before.game(player), after.game(player))) {
                stayed++;
            }
        }
        return stayed;
    }

    /** A game only goes forward, and one that is over stays as it is. */
    private static boolean follows(BridgeGame earlier, BridgeGame later) {
        return earlier.status().isOver() ? later.status().isOver() : later.turn() >= earlier.turn();
    }
}
