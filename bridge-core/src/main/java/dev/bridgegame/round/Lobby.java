package dev.bridgegame.round;

import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.internal.Limits;
import dev.bridgegame.round.RoundEvent.Kind;
import dev.bridgegame.turns.TurnMatch;
import java.util.List;

/** The rules before the start: who may join and leave, and when play begins. */
final class Lobby {
    private Lobby() {}

    static RoundResult join(Draft draft, String player) {
        if (draft.phase.isOver()) {
            return draft.refuse(Refusal.OVER);
        }
        if (draft.match.has(player)) {
            return draft.refuse(Refusal.ALREADY_JOINED);
        }
        if (draft.phase == Phase.PLAYING) {
            return draft.refuse(Refusal.ALREADY_STARTED);
        }
        draft.match = draft.match.join(player);
        draft.tell(Kind.JOINED, player);
        int players = draft.match.players().size();
        if (players == draft.rules.mostPlayers()) {
            beginPlay(draft);
        } else if (players == draft.rules.fewestPlayers()) {
            draft.deadlines = draft.deadlines.withCountdownEnd(Millis.after(draft.now, draft.rules.countdown()));
        }
        return draft.done();
    }

    static RoundResult leave(Draft draft, String player) {
        if (draft.phase.isOver()) {
            return draft.refuse(Refusal.OVER);
        }
        if (!draft.match.has(player)) {
            return draft.refuse(Refusal.NOT_A_PLAYER);
        }
        if (draft.phase == Phase.PLAYING) {
            return draft.refuse(Refusal.ALREADY_STARTED);
        }
        draft.match = draft.match.remove(player);
        draft.tell(Kind.RELEASED, player);
        if (hasTooFew(draft.rules, draft.match)) {
            draft.deadlines = draft.deadlines.withCountdownEnd(Millis.NEVER);
            if (draft.deadlines.isPhaseUp(draft.now)) {
                timeUp(draft);
            }
        }
        return draft.done();
    }

    static RoundResult start(Draft draft) {
        if (draft.phase != Phase.LOBBY) {
            return draft.refuse(draft.phase.isOver() ? Refusal.OVER : Refusal.ALREADY_STARTED);
        }
        if (hasTooFew(draft.rules, draft.match)) {
            return draft.refuse(Refusal.TOO_FEW);
        }
        beginPlay(draft);
        return draft.done();
    }

    /** Seats everyone in an empty lobby at once, since each single join would copy all the seats. */
    static RoundResult startWith(Draft draft, List<String> players) {
        int most = draft.rules.mostPlayers();
        Limits.checkRange("the number of players", players.size(), draft.rules.fewestPlayers(), most);
        seat(draft, players);
        for (String player : players) {
            draft.tell(Kind.JOINED, player);
        }
        beginPlay(draft);
        // The join that fills a lobby is also its start.
        return draft.doneAs(Math.min(players.size() + 1, most));
    }

    static void timeUp(Draft draft) {
        if (hasTooFew(draft.rules, draft.match)) {
            Verdicts.end(draft, Phase.CALLED_OFF);
        } else {
            beginPlay(draft);
        }
    }

    static boolean hasTooFew(RoundRules rules, BridgeMatch match) {
        return match.players().size() < rules.fewestPlayers();
    }

    private static void beginPlay(Draft draft) {
        if (draft.rules.hasShuffle()) {
            seat(draft, Shuffle.seating(draft));
        }
        draft.phase = Phase.PLAYING;
        draft.deadlines = Deadlines.ofPhase(draft.now, draft.rules.timeLimit());
        for (String player : draft.match.players()) {
            draft.tell(Kind.STARTED, player);
        }
        if (draft.rules.turnOrder().isPresent()) {
            draft.playOn(TurnMatch.start(draft.match, draft.rules.turnOrder().get()));
        }
    }

    private static void seat(Draft draft, List<String> players) {
        draft.match = BridgeMatch.start(draft.match.bridge(), draft.match.rules(), players);
    }
}
