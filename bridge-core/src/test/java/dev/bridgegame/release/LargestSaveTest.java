package dev.bridgegame.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.BridgeMaker;
import dev.bridgegame.bridge.BridgeNumberGenerator;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.Rules;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundRules;
import dev.bridgegame.testing.PlainJvm;
import dev.bridgegame.turns.TurnMatch;
import dev.bridgegame.turns.TurnOrder;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LargestSaveTest {
    @Test
    void theLargestSavesFitTheirLimitAndASmallHeap() throws Exception {
        assertThat(PlainJvm.run(Saver.class))
                .endsWith("a match is read again", "a match with turns is read again", "a round is read again");
    }

    /** Writes, reads and compares, in a JVM of its own. {@code restore} would refuse a save over the limit. */
    static final class Saver {
        private Saver() {}

        public static void main(String[] args) {
            Bridge bridge = new BridgeMaker(BridgeNumberGenerator.seeded(1)).makeBridge(1000, 16, 8);
            List<String> ids = IntStream.range(0, 1000)
                    .mapToObj(n -> Character.toString('가' + n).repeat(256))
                    .toList();
            BridgeMatch match = BridgeMatch.start(bridge, Rules.classic(), ids);
            for (String id : ids) {
                match = match.land(id, 999, bridge.space(999).safeLanes().get(0))
                        .match();
            }
            report("a match", BridgeMatch.restore(match.save()).equals(match));

            TurnMatch turns = TurnMatch.start(match, TurnOrder.QUEUE);
            report("a match with turns", TurnMatch.restore(turns.save()).equals(turns));

            RoundRules rules = RoundRules.inTurns(Rules.classic(), TurnOrder.QUEUE, Duration.ofDays(1))
                    .withPlayers(1000, 1000)
                    .withQuitOnTurnLimit();
            Round round = Round.openAndStart("r".repeat(36), bridge, rules, ids, Instant.EPOCH)
                    .round();
            report("a round", Round.restore(round.save()).equals(round));
        }

        private static void report(String what, boolean equal) {
            System.out.println(what + (equal ? " is read again" : " is read as something else"));
        }
    }
}
