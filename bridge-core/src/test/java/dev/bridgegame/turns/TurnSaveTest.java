package dev.bridgegame.turns;

import static dev.bridgegame.bridge.Lane.UP;
import static dev.bridgegame.testing.Refusals.assertContradicts;
import static dev.bridgegame.testing.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.Rules;
import dev.bridgegame.testing.Forgery;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TurnSaveTest {
    private static final BridgeMatch MATCH =
            BridgeMatch.start(Bridge.parse("UDD"), Rules.classic().withLives(2), List.of("a", "b"));
    private static final TurnMatch START = TurnMatch.start(MATCH, TurnOrder.QUEUE);

    /** Every release must read these texts, so they are never edited. */
    static List<Arguments> literalSaves() {
        TurnMatch relay =
                TurnMatch.start(MATCH, TurnOrder.RELAY).move(1, "a", UP).turnMatch();
        TurnMatch robin = TurnMatch.start(MATCH, TurnOrder.ROUND_ROBIN).pass(1, "a");
        return List.of(
                argumentSet(
                        "a new queue",
                        START,
                        "bt1.AAAAAAAAAAABAAAAAQ.bm1.AgADFgAAAAIAAAACAAEAYQAAAAABAAAAAgAAAQBiAAAAAAEAAAACAAdb74964912af7eca"),
                argumentSet(
                        "a relay after a fall",
                        relay.move(2, "a", UP).turnMatch(),
                        "bt1.AQAAAAAAAAADAAEAAA.bm1.AgADFgAAAAIACgACAAEAYQEAAAABAAAAAQoAAQBiAAAAAAEAAAACAg60e436a8f841c34e"),
                argumentSet(
                        "a finished round robin",
                        robin.update(match -> match.eliminate("b").finish()),
                        "bt1.AgAAAAAAAAADAAA.bm2.AgADFgAAAAIAAAACAAEAYQAAAAABAAAAAgAAAQBiAwAAAAEAAAACAA5a5790c2f479f730"));
    }

    @ParameterizedTest
    @MethodSource("literalSaves")
    void aMatchIsWrittenAndReadAsThisText(TurnMatch turns, String save) {
        assertThat(turns.save()).isEqualTo(save);
        assertThat(TurnMatch.restore("\uFEFF\u2060 " + save + "\u200b\r\n")).isEqualTo(turns);
    }

    @Test
    void anotherKindOrANewerVersionIsNamed() {
        assertRefused(() -> TurnMatch.restore(MATCH.save()), "another kind", "holds a BridgeMatch", "TurnMatch");
        assertRefused(() -> BridgeMatch.restore(START.save()), "another kind", "holds a TurnMatch", "BridgeMatch");
        assertRefused(() -> BridgeGame.restore(START.save()), "another kind", "holds a TurnMatch", "BridgeGame");
        assertRefused(() -> TurnMatch.restore(""), "not a save", "bt1.");
        assertRefused(() -> TurnMatch.restore("bt2."), "newer version", "2", "version 1");
        assertRefused(() -> TurnMatch.restore(forge("00", "bm3.")), "newer version", "3", "version 2");
    }

    @Test
    void theLineIsFollowedByTheSaveOfAMatchAndNothingElse() {
        String line = "00 0000000000000001 0000 0001";
        List<String> saves = List.of(
                Forgery.seal("bt1.", line),
                Forgery.withChecksum("bt1.bm1"),
                forge(line, " " + MATCH.save()),
                forge(line, MATCH.save() + " "),
                forge(line, MATCH.game("a").save()));

        saves.forEach(save -> assertContradicts(() -> TurnMatch.restore(save), "save of a match"));
    }

    /** In the match a plays, b has fallen and c has lost, and space 0 is discovered. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                 | ends before
            03 0000000000000001 0000 0001      | order
            00 0000000000000000 0000 0001      | the turn
            00 0020000000000000 0000 0001      | the turn
            00 ffffffffffffffff 0000 0001      | the turn
            00 0000000000000001 0000           | ends before
            00 0000000000000001 0000 0001 0002 | goes on after
            00 0000000000000001 0000 0003      | seat
            00 0000000000000001 0000 0002      | is over
            00 0000000000000001 0000 0000      | twice
            00 0000000000000001 0001 0000      | retried
            01 0000000000000001 0000 0001      | relay
            """)
    void aLineThatContradictsItsMatchIsRefused(String payload, String cause) {
        BridgeMatch match = MATCH.join("c").eliminate("c").fall("b").match().reveal(0);

        assertContradicts(() -> TurnMatch.restore(forge(payload, match.save())), cause);
    }

    @Test
    void theTurnStopsAtTheLargestNumberThatASaveHolds() {
        long last = (1L << 53) - 1;
        TurnMatch turns = TurnMatch.restore(forge("00 001ffffffffffffe 0000 0001", MATCH.save()));
        TurnMatch later = turns.pass(last - 1, "a").pass(last, "b");

        assertThat(TurnMatch.restore(later.save()).turn()).isEqualTo(last);
        assertThat(later.current()).hasValue("a");
    }

    private static String forge(String hexPayload, String matchSave) {
        byte[] payload = HexFormat.of().parseHex(hexPayload.replace(" ", ""));
        return Forgery.withChecksum("bt1." + Forgery.base64(payload) + "." + matchSave);
    }
}
