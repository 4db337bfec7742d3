package dev.bridgegame.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.BridgeMaker;
import dev.bridgegame.bridge.BridgeNumberGenerator;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.Rules;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundRules;
import dev.bridgegame.turns.TurnMatch;
import dev.bridgegame.turns.TurnOrder;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LargestSaveTest {
    @Test
    void theLargestSavesFitTheirLimitAndASmallHeap() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java, "-Xmx64m", "-cp", System.getProperty("java.class.path"), Saver.class.getName())
                .redirectErrorStream(true)
                .start();

        assertThat(process.inputReader().lines())
                .endsWith(
                        "a match: 3372026 characters, equal: true",
                        "with turns: 3372051 characters, equal: true",
                        "a round: 3372254 characters, equal: true");
        assertThat(process.waitFor()).isZero();
    }

    /** Writes, reads and compares, in a JVM of its own. */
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
            String save = match.save();
            report("a match", save, BridgeMatch.restore(save).equals(match));

            TurnMatch turns = TurnMatch.start(match, TurnOrder.QUEUE);
            save = turns.save();
            report("with turns", save, TurnMatch.restore(save).equals(turns));

            Instant now = Instant.EPOCH;
            RoundRules rules = RoundRules.inTurns(Rules.classic(), TurnOrder.QUEUE, Duration.ofDays(1));
            Round round = Round.open("r".repeat(36), bridge, rules.withPlayers(1000, 1000), now);
            for (String id : ids) {
                round = round.join(id, now).round();
            }
            save = round.save();
            report("a round", save, Round.restore(save).equals(round));
        }

        private static void report(String what, String save, boolean equal) {
            System.out.println(what + ": " + save.length() + " characters, equal: " + equal);
        }
    }
}
