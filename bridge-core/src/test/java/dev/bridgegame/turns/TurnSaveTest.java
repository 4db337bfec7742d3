package dev.bridgegame.turns;

import static dev.bridgegame.bridge.Lane.UP;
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
    void readsVersionOne(TurnMatch turns, String save) {
        assertThat(TurnMatch.restore(save)).isEqualTo(turns);
        assertThat(TurnMatch.restore("\uFEFF\u2060 " + save + "\u200b\r\n")).isEqualTo(turns);
    }

    @ParameterizedTest
    @MethodSource("literalSaves")
    void writesVersionOne(TurnMatch turns, String save) {
        assertThat(turns.save()).isEqualTo(save);
    }

    @Test
    void anotherKindOrANewerVersionIsNamed() {
        String other = "the save is of another kind: it holds a ";

        assertRefused(() -> TurnMatch.restore(MATCH.save()), other + "BridgeMatch, not a TurnMatch");
        assertRefused(() -> BridgeMatch.restore(START.save()), other + "TurnMatch, not a BridgeMatch");
        assertRefused(() -> BridgeGame.restore(START.save()), other + "TurnMatch, not a BridgeGame");
        assertRefused(
                () -> TurnMatch.restore(""),
                "the text is not a save, or is cut short or damaged: it must begin with bt1.");
        assertRefused(
                () -> TurnMatch.restore("bt2."),
                "the save is of a newer version, 2, and this library reads up to version 1");
        assertRefused(
                () -> TurnMatch.restore(forge("00", "bm3.")),
                "the save is of a newer version, 3, and this library reads up to version 2");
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

        saves.forEach(save -> assertRefused(
                () -> TurnMatch.restore(save), "the save contradicts itself: it must end with the save of a match"));
    }

    /** In the match a plays, b has fallen and c has lost, and space 0 is discovered. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                 | it ends before its last field
            03 0000000000000001 0000 0001      | order must be from 0 to 2, but was 3
            00 0000000000000000 0000 0001      | the turn must be from 1 to 2^53 - 1
            00 0020000000000000 0000 0001      | the turn must be from 1 to 2^53 - 1
            00 ffffffffffffffff 0000 0001      | the turn must be from 1 to 2^53 - 1
            00 0000000000000001 0000           | it ends before its last field
            00 0000000000000001 0000 0001 0002 | it goes on after its last field
            00 0000000000000001 0000 0003      | a seat in the line must be from 0 to 2, but was 3
            00 0000000000000001 0000 0002      | a player whose game is over is in the line
            00 0000000000000001 0000 0000      | a player is in the line twice
            00 0000000000000001 0001 0000      | the current player has not been retried
            01 0000000000000001 0000 0001      | the current player of a relay stands before known ground
            """)
    void aLineThatContradictsItsMatchIsRefused(String payload, String cause) {
        BridgeMatch match = MATCH.join("c").eliminate("c").fall("b").match().reveal(0);

        assertRefused(() -> TurnMatch.restore(forge(payload, match.save())), "the save contradicts itself: " + cause);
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
