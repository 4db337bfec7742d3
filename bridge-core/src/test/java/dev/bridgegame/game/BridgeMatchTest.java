package dev.bridgegame.game;

import static dev.bridgegame.bridge.Lane.DOWN;
import static dev.bridgegame.bridge.Lane.UP;
import static dev.bridgegame.testing.Refusals.assertRefused;
import static dev.bridgegame.testing.Values.assertDistinctValues;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BridgeMatchTest {
    private static final Bridge UDD = Bridge.parse("UDD");
    private static final Rules TWO_LIVES = Rules.classic().withLives(2);
    private static final BridgeMatch START = start(List.of("a", "b"));

    private static BridgeMatch start(List<String> players) {
        return BridgeMatch.start(UDD, TWO_LIVES, players);
    }

    private static List<String> numbered(int count) {
        return IntStream.range(0, count).mapToObj(Integer::toString).toList();
    }

    private static BridgeMatch cross(BridgeMatch match, String player) {
        return match.land(player, 2, DOWN).match();
    }

    @Test
    void aThousandPlayersEachKeepTheirOwnGame() {
        BridgeMatch match = start(numbered(999)).join("999");
        List<String> winners = new ArrayList<>();
        for (int player = 999; player >= 0; player -= 3) {
            winners.add(Integer.toString(player));
            match = cross(match, Integer.toString(player));
        }

        assertThat(match.players()).isEqualTo(numbered(1000));
        assertThat(match.winners()).isEqualTo(winners);
        assertThat(match.active()).hasSize(666).doesNotContainAnyElementsOf(winners);
    }

    @Test
    void aFullMatchRefusesANewPlayerButNotAnOldOne() {
        BridgeMatch full = start(numbered(1000));

        assertThat(full.join("7")).isSameAs(full);
        assertRefused(() -> full.join("new"), "players", "1001");
        assertRefused(() -> start(numbered(1001)), "players", "1001");
    }

    @Test
    void anIdHasOneTo256CharsAndIsNotRepeated() {
        assertThat(START.join("x".repeat(256)).players()).hasSize(3);
        assertRefused(() -> START.join("x".repeat(257)), "player's id", "257");
        assertRefused(() -> start(List.of("")), "player's id", "0");
        assertRefused(() -> START.game(""), "player's id", "0");
        assertRefused(() -> start(List.of("a", "b", "a")), "\"a\"", "repeated");
    }

    @Test
    void anUnknownPlayerIsABadValue() {
        List<Supplier<?>> calls = List.of(
                () -> START.move("A", UP),
                () -> START.land("A", 0, UP),
                () -> START.fall("A"),
                () -> START.retry("A"),
                () -> START.eliminate("A"),
                () -> START.game("A"));

        calls.forEach(call -> assertRefused(call, "\"A\"", "joined"));
    }

    @Test
    void anIdInAMessageCannotForgeALineOfALog() {
        String id = "x\n[INFO] \"paid\" \\ 다리";
        String quoted = "\"x\\u000a[INFO] \\\"paid\\\" \\\\ 다리\"";

        assertRefused(() -> START.fall(id), quoted);
        assertRefused(() -> start(List.of(id, id)), quoted);
    }

    @Test
    void noMessageHoldsAControlCharacterOfAnId() {
        Pattern control = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]");
        List<String> ids = IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
                .mapToObj(Character::toString)
                .filter(control.asMatchPredicate())
                .toList();

        assertThat(ids)
                .contains("\r", "\033", "\205", Character.toString(0x2028), Character.toString(0x202E))
                .allSatisfy(
                        id -> assertThat(catchThrowable(() -> START.game(id)).getMessage())
                                .doesNotContainPattern(control));
    }

    @Test
    void aHugeListIsRefusedBeforeItIsCopied() {
        assertRefused(() -> start(nCopies(Integer.MAX_VALUE, "a")), "players", "2147483647");
    }

    @Test
    void aNullAmongThePlayersIsRefused() {
        assertThatNullPointerException().isThrownBy(() -> start(Arrays.asList("a", null)));
    }

    @Test
    void idsWithTheSameHashKeepTheirOwnSeats() {
        List<String> ids = List.of("AaAa", "AaBB", "BBAa", "BBBB");
        BridgeMatch match = start(ids).eliminate("BBAa");

        assertThat(ids).extracting(String::hashCode).containsOnly("AaAa".hashCode());
        assertThat(match.active()).containsExactly("AaAa", "AaBB", "BBBB");
    }

    @Test
    void aBadPanelIsRefusedEvenWhereTheStepWouldBeIgnored() {
        BridgeMatch won = cross(START, "a");

        assertRefused(() -> won.move("a", Lane.of(2)), "lane", "2");
        assertRefused(() -> won.land("a", 3, UP), "space", "3");
        assertRefused(() -> won.reveal(-1), "space", "-1");
    }

    @Test
    void theListsOfAMatchAreItsOwn() {
        List<String> players = new ArrayList<>(List.of("a", "b"));
        BridgeMatch match = cross(start(players), "b");
        players.clear();

        assertThat(match.players()).containsExactly("a", "b").isUnmodifiable();
        assertThat(match.active()).containsExactly("a").isUnmodifiable();
        assertThat(match.winners()).containsExactly("b").isUnmodifiable();
    }

    @Test
    void matchesAreValues() {
        assertDistinctValues(() -> List.of(
                start(List.of()),
                start(List.of()).reveal(0),
                BridgeMatch.start(UDD, Rules.classic(), List.of()),
                BridgeMatch.start(Bridge.parse("UDU"), TWO_LIVES, List.of()),
                start(List.of("b", "a")),
                start(List.of("a")).join("b"),
                START.eliminate("a"),
                START.finish(),
                cross(cross(START, "a"), "b"),
                cross(cross(START, "b"), "a")));
    }

    @Test
    void matchesAreEqualWhateverTheOrderOfUnrelatedEvents() {
        assertThat(START.move("a", UP).match().move("b", DOWN).match())
                .isEqualTo(START.move("b", DOWN).match().move("a", UP).match());
    }

    @Test
    void resultsAreValues() {
        assertDistinctValues(() -> List.of(
                START.fall("a"), START.fall("b"), START.fall("a").match().fall("a")));
    }

    @Test
    void onePanelCanBeRevealedOnceAndNotAfterTheFinish() {
        BridgeMatch start = BridgeMatch.start(Bridge.parse("UD"), Rules.classic(), List.of("a"));
        BridgeMatch marked = start.reveal(1, Lane.UP);
        BridgeMatch finished = marked.finish();

        assertThat(marked.discovered().layout()).isEqualTo("??/?X");
        assertThat(marked.reveal(1, Lane.UP)).isSameAs(marked);
        assertThat(finished.reveal(0, Lane.UP)).isSameAs(finished);
        assertRefused(() -> finished.reveal(0, Lane.of(2)), "lane", "2");
    }
}
