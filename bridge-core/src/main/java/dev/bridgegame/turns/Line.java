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

    /** Moves the first player to the back, or takes them out if their game is over. */
    static List<String> afterTurn(List<String> line, BridgeMatch match) {
        String head = line.get(0);
        List<String> next = new ArrayList<>(line);
        next.remove(0);
        if (!match.game(head).status().isOver()) {
            next.add(head);
        }
        return next;
    }

    /** Takes out the players who were removed or whose game is over, and adds the newcomers at the back. */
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
     * Counts the players who were in the match all through a change. They are the first in its list of players, since
     * a join adds to the end.
     *
     * <p>One change can remove a player and let them join again. They then count as a newcomer. That is recognised
     * because they now come later in the list, or because their game has gone back to its start.
     */
    private static int countStayed(BridgeMatch before, BridgeMatch after) {
        List<String> old = before.players();
        int stayed = 0;
        for (int seat = 0; seat < old.size() && stayed < after.players().size(); seat++) {
            String player = old.get(seat);
            if (player.equals(after.players().get(stayed))
                    && canBeTheSameGame(before.game(player), after.game(player))) {
                stayed++;
            }
        }
        return stayed;
    }

    /** A game's token never falls, and a game that is over never resumes. */
    private static boolean canBeTheSameGame(BridgeGame earlier, BridgeGame later) {
        return earlier.status().isOver() ? later.status().isOver() : later.turn() >= earlier.turn();
    }
}
