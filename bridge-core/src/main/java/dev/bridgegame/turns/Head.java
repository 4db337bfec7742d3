package dev.bridgegame.turns;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeMap;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.Mark;
import java.util.Optional;

/** What happens to the player at the head of the line before they choose. */
final class Head {
    private Head() {}

    /** Retries a player who has fallen, and in a relay carries them over known ground. */
    static BridgeMatch retryAndCarry(BridgeMatch match, TurnOrder order, String player) {
        BridgeMatch retried = match.retry(player);
        return order == TurnOrder.RELAY ? carry(retried, player) : retried;
    }

    /** Stops before the last space, so that a win is always the outcome of a player's own move. */
    private static BridgeMatch carry(BridgeMatch match, String player) {
        BridgeMap discovered = match.discovered();
        BridgeMatch carried = match;
        for (int space = match.game(player).position(); space < discovered.length() - 1; space++) {
            Optional<Lane> lane = lowestSafeLane(discovered, space);
            if (!lane.isPresent()) {
                break;
            }
            carried = carried.move(player, lane.get()).match();
        }
        return carried;
    }

    private static Optional<Lane> lowestSafeLane(BridgeMap map, int space) {
        for (int index = 0; index < map.lanes(); index++) {
            if (map.mark(space, Lane.of(index)) == Mark.SAFE) {
                return Optional.of(Lane.of(index));
            }
        }
        return Optional.empty();
    }
}
