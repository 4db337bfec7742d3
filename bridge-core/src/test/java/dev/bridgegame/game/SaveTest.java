package dev.bridgegame.game;

import static dev.bridgegame.testing.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.testing.Forgery;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SaveTest {
    private static final String DAMAGED = "the save is cut short or damaged: its checksum does not match";
    private static final BridgeGame GAME = BridgeGame.start(Bridge.parse("UDD"));
    private static final BridgeMatch MATCH = BridgeMatch.start(GAME.bridge(), Rules.classic(), List.of("a"));

    private static void assertGameRefused(String save, String message) {
        assertRefused(() -> BridgeGame.restore(save), message);
    }

    private static void assertMatchRefused(String save, String message) {
        assertRefused(() -> BridgeMatch.restore(save), message);
    }

    @Test
    void aClassicGameOfTwentySpacesTakes55Characters() {
        assertThat(BridgeGame.start(Bridge.parse("UD".repeat(10))).save()).hasSize(55);
    }

    @Test
    void whiteSpaceAroundASaveIsIgnored() {
        assertThat(BridgeGame.restore("\uFEFF \u200e\t" + GAME.save() + "\u200b\u00A0\r\n"))
                .isEqualTo(GAME);
    }

    @Test
    void aLongerTextIsRefusedBeforeItIsRead() {
        String longest = GAME.save() + " ".repeat(4_000_000 - GAME.save().length());

        assertThat(BridgeGame.restore(longest)).isEqualTo(GAME);
        assertGameRefused(longest + " ", "the characters of a save must be from 0 to 4000000, but was 4000001");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                " ",
                "bg1",
                "UDD",
                "BG1.AgAD",
                "bg0.AgAD",
                "bg01.AgAD",
                "bg.AgAD",
                "bg1/.AgAD",
                "bg1:.AgAD",
                "bg1234567890.",
                "\"bg1.AgAD\""
            })
    void anotherTextIsNotASave(String text) {
        assertGameRefused(text, "the text is not a save, or is cut short or damaged: it must begin with bg1.");
        assertMatchRefused(text, "the text is not a save, or is cut short or damaged: it must begin with bm1. or bm2.");
    }

    @Test
    void aNewerVersionIsNamedWhateverFollowsItsHeader() {
        assertGameRefused("bg2.?", "the save is of a newer version, 2, and this library reads up to version 1");
        assertGameRefused(
                "bg909090909.", "the save is of a newer version, 909090909, and this library reads up to version 1");
        assertMatchRefused("bm10.?", "the save is of a newer version, 10, and this library reads up to version 2");
        assertMatchRefused("bm3.?", "the save is of a newer version, 3, and this library reads up to version 2");
    }

    @Test
    void theOtherKindIsNamed() {
        assertGameRefused(MATCH.save(), "the save is of another kind: it holds a BridgeMatch, not a BridgeGame");
        assertMatchRefused(GAME.save(), "the save is of another kind: it holds a BridgeGame, not a BridgeMatch");
    }

    @Test
    void aChangedKindIsDamage() {
        assertGameRefused("bm" + GAME.save().substring(2), DAMAGED);
        assertMatchRefused("bm" + GAME.save().substring(2), DAMAGED);
    }

    @Test
    void aChangedVersionIsDamage() {
        assertMatchRefused("bm2" + MATCH.save().substring(3), DAMAGED);
        assertMatchRefused("bm1" + MATCH.finish().save().substring(3), DAMAGED);
    }

    @Test
    void aPayloadHasOneSpelling() {
        String unsealed = GAME.save().substring(0, GAME.save().length() - 8);

        assertThat(unsealed).endsWith("A");
        assertGameRefused(Forgery.withChecksum(unsealed + "="), DAMAGED);
        assertGameRefused(Forgery.withChecksum(unsealed.replaceFirst("A$", "B")), DAMAGED);
        assertGameRefused(Forgery.withChecksum(unsealed + "AA"), DAMAGED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"=", "AAA=", "AA+A", "AA/A", "AA A", "AA.A", "AA\200A", "AA가A", "AAAA🦑"})
    void aPayloadIsBase64UrlWhateverItsChecksum(String payload) {
        assertGameRefused(Forgery.withChecksum("bg1." + payload), DAMAGED);
    }

    /** The columns are the bridge (UDD where it is whole), the rules, the discovered panels and the player. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            02 0003 16  00000000 00  00  00 00000001 00000000       | it ends before its last field
            10 03e8 ff                                              | it ends before its last field
            02 0003 16  00000000 00  00  00 00000001 00000000 00 00 | it goes on after its last field
            ff 0003 16                                              | lanes must be from 2 to 16, but was 255
            02 ffff 16                                              | length must be from 1 to 1000, but was 65535
            02 0003 06                                              | safe lanes must be at least 1, but was 0
            02 0003 56  00000000 00  00  00 00000001 00000000 00    | a panel lies beyond the end of the bridge
            02 0003 16  00000000 00  40  00 00000001 00000000 00    | a panel lies beyond the end of the bridge
            02 0003 16  ffffffff 00                                 | lives must be at least 1, but was -1
            02 0003 16  00000000 02                                 | respawn must be from 0 to 1, but was 2
            02 0003 16  00000000 00  00  05                         | status must be from 0 to 4, but was 5
            02 0003 16  00000002 00  00  00 00000000 00000002 00    | attempts must be from 1 to 2, but was 0
            02 0003 16  00000002 00  00  00 00000003 00000000 00    | attempts must be from 1 to 2, but was 3
            02 0003 16  00000002 00  00  00 00000002 00000002 00    | the lives left are not the lives less the falls
            02 0003 16  00000002 00  00  01 00000002 00000000 00    | a player with no life left has not lost
            02 0003 16  00000000 00  00  00 00000001 00000001 00    | lives are endless, but those left are counted
            02 0003 16  00000000 00  00  00 00000001 00000000 02    | a step is on a panel that was not discovered
            02 0003 16  00000000 00  3f  02 00000001 00000000 06    | a winner has no safe step on the last space
            02 0003 16  00000000 00  3f  00 00000001 00000000 16    | a player who crossed the last space has not won
            02 0003 16  00000000 00  3f  00 00000001 00000000 01    | a player with an unsafe step has not fallen
            02 0003 16  00000000 00  3f  01 00000001 00000000 09    | an attempt has more than one unsafe step
            02 0003 16  00000000 00  3f  00 00000001 00000000 40    | a panel lies beyond the end of the bridge
            02 0003 17  00000000 00  3f  00 00000001 00000000 03    | a space has more than one safe step
            02 0003 17  00000000 00  3f  00 00000001 00000000 07    | a space has more than one safe step
            02 0003 16  00000000 00  3f  02 00000001 00000000 11    | a player with an unsafe step has not fallen
            02 0003 16  00000003 00  00  00 00000001 00000002 00    | the lives left are not the lives less the falls
            02 0003 16  00000003 00  00  01 00000001 00000003 00    | the lives left are not the lives less the falls
            02 0003 16  00000003 00  01  03 00000001 00000003 01    | the lives left are not the lives less the falls
            02 0003 16  00000003 00  00  03 00000001 00000001 00    | the lives left are not the lives less the falls
            02 0003 16  00000001 00  00  04 00000001 00000000 00    | a player with no life left has not lost
            """)
    void aGameThatContradictsItselfIsRefused(String payload, String cause) {
        assertGameRefused(Forgery.seal("bg1.", payload), "the save contradicts itself: " + cause);
    }

    /** The players follow a whole bridge and its rules; PLAYS, WON and QUIT stand for a player's fields. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ffff                                            | players must be from 0 to 1000, but was 65535
            03e8                                            | it ends before its last field
            0001  ffff 0061                                 | it ends before its last field
            0001  0000 PLAYS                                | the length of a player's id must be from 1 to 256, but was 0
            0002  0001 0061 PLAYS  0001 0061 PLAYS          | every player needs an id of their own, but "a" is repeated
            0001  0001 0061 QUIT                            | a player cannot quit a match
            0001  0001 0061 WON                             | it ends before its last field
            0001  0001 0061 WON    0001                     | a winner's seat must be from 0 to 0, but was 1
            0001  0001 0061 PLAYS  0000                     | it goes on after its last field
            0002  0001 0061 WON    0001 0062 PLAYS  0001    | a player who has not won is among the winners
            0002  0001 0061 WON    0001 0062 WON  0001 0001 | a winner is listed twice
            """)
    void aMatchThatContradictsItselfIsRefused(String players, String cause) {
        String payload = "02 0003 16 00000000 00 3f"
                + players.replace("PLAYS", "00 00000001 00000000 00")
                        .replace("WON", "02 00000001 00000000 10")
                        .replace("QUIT", "04 00000001 00000000 00");

        assertMatchRefused(Forgery.seal("bm1.", payload), "the save contradicts itself: " + cause);
        assertMatchRefused(Forgery.seal("bm2.", payload), "the save contradicts itself: " + cause);
    }

    @Test
    void attemptsStopAtTheLargestInt() {
        BridgeGame fallen =
                BridgeGame.restore(Forgery.seal("bg1.", "02 0003 16 00000000 00 01 01 7ffffffe 00000000 01"));
        BridgeGame last = fallen.retry();

        assertThat(last.attempts()).isEqualTo(Integer.MAX_VALUE);
        assertThat(last.move(Lane.DOWN).game().retry()).isEqualTo(last);
        assertThat(last.quit().turn()).isBetween(1L << 52, (1L << 53) - 1);
    }

    @Test
    void aSaveComesBackWhereverItsFieldsEnd() {
        for (String layout : List.of("U", "UDDUD")) {
            for (int idLength = 1; idLength <= 256; idLength++) {
                BridgeMatch match =
                        BridgeMatch.start(Bridge.parse(layout), Rules.classic(), List.of("b", "a".repeat(idLength)));

                assertThat(BridgeMatch.restore(match.save())).isEqualTo(match);
            }
        }
    }
}
