package dev.bridgegame.round;

import dev.bridgegame.bridge.BridgeNumberGenerator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The order of the seats. Players know the round's id and can choose the time of its start, so only the seed keeps them
 * from foreseeing the order. Nothing of the bridge goes into it, since the order would give that away.
 */
final class Shuffle {
    private Shuffle() {}

    /** Returns 64 random bits, or 0 if the rules have no shuffle or bring their own seed. */
    static long drawSecret(RoundRules rules) {
        if (!rules.hasShuffle() || rules.shuffleSeed().isPresent()) {
            return 0;
        }
        BridgeNumberGenerator secure = BridgeNumberGenerator.secure();
        long secret = 0;
        for (int bits = 0; bits < Long.SIZE; bits += 22) {
            secret = (secret << 22) | secure.generate(1 << 22);
        }
        return secret;
    }

    /** A Fisher-Yates shuffle of the players in the lobby. */
    static List<String> seating(Draft draft) {
        long seed = draft.rules.shuffleSeed().orElse(draft.secret);
        BridgeNumberGenerator draw =
                BridgeNumberGenerator.seeded(seed ^ ((long) draft.id.hashCode() << 32) ^ draft.now);
        List<String> seating = new ArrayList<>(draft.match.players());
        for (int seat = seating.size() - 1; seat > 0; seat--) {
            Collections.swap(seating, seat, draw.generate(seat + 1));
        }
        return seating;
    }
}
