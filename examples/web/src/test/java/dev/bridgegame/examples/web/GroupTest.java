package dev.bridgegame.examples.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.bridgegame.examples.store.Engine;
import dev.bridgegame.examples.store.TestClock;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A visitor has one seat in a group, and any of its links leads to where it is now. A seat is a name, a number and an animal. */
class GroupTest {
    private Site site;
    private String first;

    @BeforeEach
    void openARace(@TempDir Path folder) throws Exception {
        site = new Site(Engine.SQLITE.newDatabase(folder), new TestClock());
        first = site.lobby(Mode.RACE, "Red", "Blue");
    }

    @AfterEach
    void stop() {
        site.close();
    }

    private String join(String secret, String round, String name) throws IOException {
        return site.post(secret, round + "/join", "{'name': '" + name + "'}").seat();
    }

    private String playAnother() throws IOException {
        site.again("Red", first, "Red");
        String next = site.again("Blue", first, "Blue").round();
        site.giveUp(next, "Red", "Blue");
        return next;
    }

    @Test
    void namesakesWhoSitRoundsOutComeBackToTheirOwnSeatsWhichNoNewcomerGets() throws Exception {
        join("one", first, "Sam");
        join("two", first, "Sam");
        site.giveUp(first, "Red", "Blue", "one", "two");
        playAnother();
        playAnother();
        site.close();
        site.start();

        assertThat(site.again("new", first, "Sam").seat()).isEqualTo("Sam 3 4");
        assertThat(site.again("newer", first, "Sam 3").seat()).isEqualTo("Sam 4 5");
        assertThat(site.again("two", first, "Sam").seat()).isEqualTo("Sam 2 3");
        assertThat(site.again("one", first, "Sam").seat()).isEqualTo("Sam 1 2");
    }

    @Test
    void whoeverLeavesKeepsTheirSeatAndMayChangeItsName() throws Exception {
        site.post("Red", first + "/leave", "");

        assertThat(join("new", first, "Red")).isEqualTo("Red 2 2");
        assertThat(join("Red", first, "RED")).isEqualTo("RED 1 0");
    }

    @Test
    void anAnimalIsGivenAgainOnlyWhenNoneIsFreeAndNobodyLosesTheirs() throws Exception {
        for (int animal = 2; animal < 8; animal++) {
            assertThat(join("p" + animal, first, "P")).endsWith(" " + animal);
        }
        site.giveUp(first, "Red", "Blue", "p2", "p3", "p4", "p5", "p6", "p7");

        assertThat(site.again("Red", first, "Red").seat()).isEqualTo("Red 1 0");
        assertThat(site.again("ninth", first, "Kim").seat()).isEqualTo("Kim 1 1");
        assertThat(site.again("Blue", first, "Blue").seat()).isEqualTo("Blue 1 1");
        assertThat(site.again("p2", first, "P").seat()).isEqualTo("P 1 2");
    }

    @Test
    void everyLinkLeadsToTheLatestRoundLongAfterItsOwnWasDeletedAndGoesWithThatRound() throws Exception {
        site.giveUp(first, "Red", "Blue");
        String second = playAnother();
        site.clock.setDateBy(Duration.ofHours(23));
        String third = playAnother();
        site.clock.setDateBy(Duration.ofHours(2));
        await().until(() -> site.rounds().size() == 1);

        for (String link : List.of(first, second, third)) {
            assertThat(site.get("stranger", link + "/latest").round()).isEqualTo(third);
        }
        assertThat(site.post("Blue", first + "/again", "{'mode': 'RACE', 'name': 'Blue'}")
                        .seat())
                .isEqualTo("Blue 1 1");

        site.pass(Duration.ofMinutes(5));
        await().until(() -> site.ownGameOf("Blue", "games").equals("/"));
        site.clock.setDateBy(Duration.ofDays(2));
        await().until(() -> site.get("stranger", first + "/latest").status() == 404);
    }

    @Test
    void aLinkPrefersALobbyWithSomeoneInItToTheRoundInPlay() throws Exception {
        site.giveUp(first, "Red", "Blue");
        site.again("Red", first, "Red");
        String playing = site.again("Blue", first, "Blue").round();
        site.post("Red", playing + "/start", "");
        String lobby = site.again("late", first, "Late").round();
        assertThat(site.get("stranger", first + "/latest").round()).isEqualTo(lobby);

        site.post("late", lobby + "/leave", "");
        assertThat(site.get("stranger", lobby + "/latest").round()).isEqualTo(playing);
    }

    @ParameterizedTest
    @CsvSource({
        "Ann, ann, ann 2",
        "Ann, A\u200Bnn\uFE0F, A\u200Bnn\uFE0F 2",
        "Ann, Ａｎｎ, Ａｎｎ 2",
        "Ann, You, You 2",
        "Ann, \u200B\u2800, Guest 1",
        "Ann, a\u2028\u2069b, a b 1",
        "कमल, कुमल, कुमल 1",
        "นา, น้า, น้า 1"
    })
    void aNameIsToldApartIfItLooksLikeAnotherOrLikeNothing(String there, String typed, String shown) throws Exception {
        join("old", first, there);

        assertThat(join("new", first, typed)).startsWith(shown + " ");
    }
}
