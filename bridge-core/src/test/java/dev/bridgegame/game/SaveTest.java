package dev.bridgegame.game;

import static dev.bridgegame.testing.Refusals.assertContradicts;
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
    private static final String DAMAGED = "cut short or damaged";
    private static final BridgeGame GAME = BridgeGame.start(Bridge.parse("UDD"));
    private static final BridgeMatch MATCH = BridgeMatch.start(GAME.bridge(), Rules.classic(), List.of("a"));

    private static void assertGameRefused(String save, String... words) {
        assertRefused(() -> BridgeGame.restore(save), words);
    }

    private static void assertMatchRefused(String save, String... words) {
        assertRefused(() -> BridgeMatch.restore(save), words);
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
        assertGameRefused(longest + " ", "characters", "4000001");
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
        assertGameRefused(text, "not a save", "bg1.");
        assertMatchRefused(text, "not a save", "bm1.", "bm2.");
    }

    @Test
    void aNewerVersionIsNamedWhateverFollowsItsHeader() {
        assertGameRefused("bg2.?", "newer version", "2", "version 1");
        assertGameRefused("bg909090909.", "newer version", "909090909", "version 1");
        assertMatchRefused("bm10.?", "newer version", "10", "version 2");
        assertMatchRefused("bm3.?", "newer version", "3", "version 2");
    }

    @Test
    void theOtherKindIsNamed() {
        assertGameRefused(MATCH.save(), "another kind", "holds a BridgeMatch", "BridgeGame");
        assertMatchRefused(GAME.save(), "another kind", "holds a BridgeGame", "BridgeMatch");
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
            02 0003 16  00000000 00  00  00 00000001 00000000       | ends before
            10 03e8 ff                                              | ends before
            02 0003 16  00000000 00  00  00 00000001 00000000 00 00 | goes on after
            ff 0003 16                                              | lanes
            02 ffff 16                                              | length
            02 0003 06                                              | safe lanes
            02 0003 56  00000000 00  00  00 00000001 00000000 00    | beyond the end
            02 0003 16  00000000 00  40  00 00000001 00000000 00    | beyond the end
            02 0003 16  ffffffff 00                                 | lives must
            02 0003 16  00000000 02                                 | respawn
            02 0003 16  00000000 00  00  05                         | status
            02 0003 16  00000002 00  00  00 00000000 00000002 00    | attempts
            02 0003 16  00000002 00  00  00 00000003 00000000 00    | attempts
            02 0003 16  00000002 00  00  00 00000002 00000002 00    | lives left
            02 0003 16  00000002 00  00  01 00000002 00000000 00    | no life left
            02 0003 16  00000000 00  00  00 00000001 00000001 00    | endless
            02 0003 16  00000000 00  00  00 00000001 00000000 02    | not discovered
            02 0003 16  00000000 00  3f  02 00000001 00000000 06    | winner
            02 0003 16  00000000 00  3f  00 00000001 00000000 16    | not won
            02 0003 16  00000000 00  3f  00 00000001 00000000 01    | not fallen
            02 0003 16  00000000 00  3f  01 00000001 00000000 09    | one unsafe step
            02 0003 16  00000000 00  3f  00 00000001 00000000 40    | beyond the end
            02 0003 17  00000000 00  3f  00 00000001 00000000 03    | one safe step
            02 0003 17  00000000 00  3f  00 00000001 00000000 07    | one safe step
            02 0003 16  00000000 00  3f  02 00000001 00000000 11    | not fallen
            02 0003 16  00000003 00  00  00 00000001 00000002 00    | lives left
            02 0003 16  00000003 00  00  01 00000001 00000003 00    | lives left
            02 0003 16  00000003 00  01  03 00000001 00000003 01    | lives left
            02 0003 16  00000003 00  00  03 00000001 00000001 00    | lives left
            02 0003 16  00000001 00  00  04 00000001 00000000 00    | no life left
            """)
    void aGameThatContradictsItselfIsRefused(String payload, String cause) {
        assertContradicts(() -> BridgeGame.restore(Forgery.seal("bg1.", payload)), cause);
    }

    /** The players follow a whole bridge and its rules; PLAYS, WON and QUIT stand for a player's fields. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ffff                                            | players
            03e8                                            | ends before
            0001  ffff 0061                                 | ends before
            0001  0000 PLAYS                                | player's id
            0002  0001 0061 PLAYS  0001 0061 PLAYS          | repeated
            0001  0001 0061 QUIT                            | quit
            0001  0001 0061 WON                             | ends before
            0001  0001 0061 WON    0001                     | seat
            0001  0001 0061 PLAYS  0000                     | goes on after
            0002  0001 0061 WON    0001 0062 PLAYS  0001    | not won
            0002  0001 0061 WON    0001 0062 WON  0001 0001 | twice
            """)
    void aMatchThatContradictsItselfIsRefused(String players, String cause) {
        String payload = "02 0003 16 00000000 00 3f"
                + players.replace("PLAYS", "00 00000001 00000000 00")
                        .replace("WON", "02 00000001 00000000 10")
                        .replace("QUIT", "04 00000001 00000000 00");

        assertContradicts(() -> BridgeMatch.restore(Forgery.seal("bm1.", payload)), cause);
        assertContradicts(() -> BridgeMatch.restore(Forgery.seal("bm2.", payload)), cause);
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
