package dev.bridgegame.round;

import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.Status;
import dev.bridgegame.round.RoundEvent.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Who has won, and when the round is decided.
 *
 * <p>No verdict is stored, so none can contradict the match. A player whose own game is over has the verdict of that
 * game. The end of the round gives one and the same verdict to all the rest.
 */
final class Verdicts {
    private Verdicts() {}

    /** Gives a player their verdict if their game has just ended, and ends the round if that decides it. */
    static void settle(Draft round, String player) {
        BridgeGame game = round.match.game(player);
        if (game.status().isOver()) {
            round.activeCount--;
            round.tell(eventOf(ofOwnGame(game)), player);
            if (isDecided(round.rules, round.match, round.activeCount)) {
                end(round, Phase.DECIDED);
            }
        }
    }

    /** Ends the round, and settles whoever is still in. */
    static void end(Draft round, Phase ending) {
        round.phase = ending;
        round.clock = Clock.STOPPED;
        round.match = round.match.finish();
        round.turns = Optional.empty();
        Kind verdict = eventOf(ofTheRest(ending, round.rules, round.match));
        for (String player : round.match.active()) {
            round.tell(verdict, player);
        }
    }

    static boolean isDecided(RoundRules rules, BridgeMatch match, int activeCount) {
        if (activeCount == 0) {
            return true;
        }
        if (!match.winners().isEmpty()) {
            return rules.winRule() != WinRule.EACH_ACROSS;
        }
        return rules.hasLastStanding() && activeCount == 1 && match.players().size() > 1;
    }

    static Optional<Verdict> of(Round round, String player) {
        if (!round.match().has(player)) {
            return Optional.empty();
        }
        BridgeGame game = round.match().game(player);
        if (game.status().isOver()) {
            return Optional.of(ofOwnGame(game));
        }
        return round.phase().isOver()
                ? Optional.of(ofTheRest(round.phase(), round.rules(), round.match()))
                : Optional.empty();
    }

    static List<String> winners(Round round) {
        List<String> winners = new ArrayList<>(round.match().winners());
        if (round.phase().isOver() && ofTheRest(round.phase(), round.rules(), round.match()) == Verdict.WON) {
            winners.addAll(round.match().active());
        }
        return winners;
    }

    /** A match shows one who quit as eliminated, which unlike a loss leaves them a life. */
    private static Verdict ofOwnGame(BridgeGame game) {
        if (game.status() == Status.WON) {
            return Verdict.WON;
        }
        return game.livesLeft().orElse(1) == 0 ? Verdict.LOST : Verdict.QUIT;
    }

    private static Verdict ofTheRest(Phase ending, RoundRules rules, BridgeMatch match) {
        if (ending == Phase.CALLED_OFF) {
            return Verdict.RELEASED;
        }
        if (ending == Phase.TIME_UP) {
            return Verdict.LOST;
        }
        boolean lastStanding = match.winners().isEmpty();
        return lastStanding || rules.winRule() == WinRule.ALL_STILL_IN ? Verdict.WON : Verdict.LOST;
    }

    private static Kind eventOf(Verdict verdict) {
        return Kind.valueOf(verdict.name());
    }
}
