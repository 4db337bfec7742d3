package dev.bridgegame.round;

import dev.bridgegame.bridge.BridgeNumberGenerator;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.round.RoundEvent.Kind;
import dev.bridgegame.turns.TurnMatch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The rules before the start: who may join and leave, and when play begins. */
final class Lobby {
    private Lobby() {}

    static RoundResult join(Draft round, String player) {
        if (round.phase.isOver()) {
            return round.refuse(Refusal.OVER);
        }
        if (round.match.has(player)) {
            return round.refuse(Refusal.ALREADY_JOINED);
        }
        if (round.phase == Phase.PLAYING) {
            return round.refuse(Refusal.ALREADY_STARTED);
        }
        round.match = round.match.join(player);
        round.activeCount++;
        round.tell(Kind.JOINED, player);
        if (round.activeCount == round.rules.mostPlayers()) {
            beginPlay(round);
        }
        return round.done();
    }

    static RoundResult leave(Draft round, String player) {
        if (round.phase.isOver()) {
            return round.refuse(Refusal.OVER);
        }
        if (!round.match.has(player)) {
            return round.refuse(Refusal.NOT_A_PLAYER);
        }
        if (round.phase == Phase.PLAYING) {
            return round.refuse(Refusal.ALREADY_STARTED);
        }
        round.match = round.match.remove(player);
        round.activeCount--;
        round.tell(Kind.RELEASED, player);
        return round.done();
    }

    static RoundResult start(Draft round) {
        if (round.phase != Phase.LOBBY) {
            return round.refuse(round.phase.isOver() ? Refusal.OVER : Refusal.ALREADY_STARTED);
        }
        if (hasTooFew(round)) {
            return round.refuse(Refusal.TOO_FEW);
        }
        beginPlay(round);
        return round.done();
    }

    static void timeUp(Draft round) {
        if (hasTooFew(round)) {
            Verdicts.end(round, Phase.CALLED_OFF);
        } else {
            beginPlay(round);
        }
    }

    private static boolean hasTooFew(Draft round) {
        return round.activeCount < round.rules.fewestPlayers();
    }

    private static void beginPlay(Draft round) {
        if (round.rules.hasShuffle()) {
            round.match = BridgeMatch.start(round.match.bridge(), round.match.rules(), drawSeating(round));
        }
        round.phase = Phase.PLAYING;
        round.clock = Clock.start(round.now, round.rules.timeLimit());
        for (String player : round.match.players()) {
            round.tell(Kind.STARTED, player);
        }
        if (round.rules.turnOrder().isPresent()) {
            round.playOn(TurnMatch.start(round.match, round.rules.turnOrder().get()));
        }
    }

    /** A Fisher-Yates shuffle. Its seed has nothing of the bridge, which the order would give away. */
    private static List<String> drawSeating(Draft round) {
        BridgeNumberGenerator draw = BridgeNumberGenerator.seeded(((long) round.id.hashCode() << 32) ^ round.now);
        List<String> seating = new ArrayList<>(round.match.players());
        for (int seat = seating.size() - 1; seat > 0; seat--) {
            Collections.swap(seating, seat, draw.generate(seat + 1));
        }
        return seating;
    }
}
