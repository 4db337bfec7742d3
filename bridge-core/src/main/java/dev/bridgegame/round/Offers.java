package dev.bridgegame.round;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.Status;
import dev.bridgegame.turns.TurnMatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The choices that a round in play offers. A choice names the round, the player's seat and their game's token. The
 * token rises with each of their steps and falls, so no choice is on offer twice.
 */
final class Offers {
    private Offers() {}

    static List<RoundChoice> to(String player, String roundId, BridgeMatch match, Optional<TurnMatch> turns) {
        List<RoundChoice> choices = new ArrayList<>();
        BridgeGame game = match.game(player);
        if (game.status() == Status.PLAYING && isTurnOf(turns, player)) {
            int seat = match.players().indexOf(player);
            for (int lane = 0; lane < match.bridge().lanes(); lane++) {
                choices.add(new RoundChoice(roundId, seat, game.turn(), Lane.of(lane)));
            }
        }
        return choices;
    }

    /** Where all move at once, it is everyone's turn. */
    static boolean isTurnOf(Optional<TurnMatch> turns, String player) {
        return !turns.isPresent() || turns.get().current().get().equals(player);
    }
}
