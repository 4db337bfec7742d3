package dev.bridgegame.examples.web;

import static dev.bridgegame.examples.store.RoundStore.TIME_TO_RETURN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import com.fasterxml.jackson.databind.JsonNode;
import com.zaxxer.hikari.HikariDataSource;
import dev.bridgegame.examples.store.Database;
import dev.bridgegame.examples.store.Engine;
import dev.bridgegame.examples.store.Engine.Trouble;
import dev.bridgegame.examples.store.TestClock;
import dev.bridgegame.examples.web.Site.Reply;
import dev.bridgegame.round.Round;
import java.io.StringWriter;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** The server on each real database: when it fails, when two processes share it, and when an earlier release wrote it. */
@ParameterizedClass
@EnumSource(Engine.class)
class DatabaseTest {
    @Parameter
    Engine engine;

    private String url;

    @BeforeEach
    void makeADatabase(@TempDir Path folder) throws Exception {
        url = engine.newDatabase(folder);
    }

    @Test
    void whileTheDatabaseIsAwayRequestsGetItsCauseThePageIsServedAndNoPressOrTimeCounts() throws Exception {
        try (Site site = new Site(url, new TestClock())) {
            String round = site.lobby(Mode.RACE, "Red", "Blue");
            String move = site.post("Red", round + "/start", "").move(0);
            Trouble outage = engine == Engine.POSTGRESQL ? Engine.freezePostgresql() : engine.takeAway(url);
            try {
                site.clock.away(Duration.ofMinutes(10));
                Reply refused =
                        assertTimeoutPreemptively(Duration.ofSeconds(8), () -> site.post("Red", round + "/move", move));
                assertThat(refused.refusal()).contains("503", "database");

                List<CompletableFuture<HttpResponse<String>>> presses = Stream.generate(
                                () -> Site.send(site.press("Red", round + "/move", move)))
                        .limit(300)
                        .toList();
                assertThat(Site.send(site.request("Red", "/style.css")).join().statusCode())
                        .isEqualTo(200);
                assertThat(presses)
                        .extracting(press -> press.join().statusCode())
                        .containsOnly(503);
            } finally {
                outage.end();
            }

            long whole = 120_000 + TIME_TO_RETURN.toMillis();
            Reply after = await().atMost(Duration.ofSeconds(30))
                    .until(() -> site.get("Red", round), reply -> reply.status() == 200 && reply.millisLeft() == whole);
            assertThat(after.json().at("/round/discovered").asText()).doesNotContain("X");
        }
    }

    @Test
    void aFullDiskIsNamed() throws Exception {
        try (HikariDataSource pool = Database.connect(url)) {
            assertThatThrownBy(() -> new Database(pool).transact(transaction -> {
                        Engine.fillDisk(transaction);
                        return 0;
                    }))
                    .isInstanceOfSatisfying(
                            SQLException.class,
                            full -> assertThat(Errors.of(full)).hasMessageContaining("disk is full"));
        }
    }

    @Test
    void aDamagedRowGivesItsCauseAndPlayAgainGoesPastIt() throws Exception {
        try (Site site = new Site(url, new TestClock())) {
            String first = site.lobby(Mode.RACE, "Red", "Blue");
            site.giveUp(first, "Red", "Blue");
            String second = site.again("Red", first, "Red").round();
            site.change("UPDATE rounds SET save = 'br1.cut' WHERE id = ?", second.substring(1));
            assertThat(site.get("Red", second).refusal()).contains("500", "damaged", second.substring(1));
            assertThat(site.get("Red", first).status()).isEqualTo(200);

            String third = site.again("Red", first, "Red").round();
            assertThat(third).isNotIn(first, second);
            site.change("UPDATE stories SET story = '{'");
            assertThat(site.get("Red", third).refusal()).contains("500", "damaged", "list");
        }
    }

    @Test
    void twoProcessesShareTheirMovesBesideADamagedRoundAndSeatAVisitorOnceAmongManyRequests() throws Exception {
        TestClock clock = new TestClock();
        try (Site here = new Site(url, clock);
                Site there = new Site(url, clock)) {
            String round = here.lobby(Mode.RACE, "Red", "Blue");
            StringWriter heard = new StringWriter();
            WebSocket socket = there.watch("Blue", round, heard::append);
            String damaged = here.lobby(Mode.SOLO, "Solo");
            StringWriter beside = new StringWriter();
            WebSocket hungUp = there.watch("Solo", damaged, beside::append);
            await().until(() ->
                    heard.toString().contains("JOINED") && beside.toString().contains("JOINED"));
            here.change("UPDATE stories SET story = '{' WHERE round_id = ?", damaged.substring(1));
            here.post(
                    "Red",
                    round + "/move",
                    here.post("Red", round + "/start", "").move(0));
            await().atMost(Duration.ofSeconds(30)).until(() -> heard.toString().contains("FELL"));
            await().until(hungUp::isInputClosed);
            socket.abort();

            List<String> paths =
                    List.of("", here.lobby(Mode.RACE, "Ann") + "/join", here.lobby(Mode.RACE, "Bob") + "/join");
            List<CompletableFuture<HttpResponse<String>>> atOnce = IntStream.range(0, 30)
                    .mapToObj(index -> (index % 2 == 0 ? here : there)
                            .press("Kim", paths.get(index % 3), "{'mode': 'SOLO', 'name': 'Kim'}"))
                    .map(Site::send)
                    .toList();
            assertThat(atOnce)
                    .extracting(press -> press.join().statusCode())
                    .containsOnly(200, 409)
                    .containsOnlyOnce(200);
            assertThat(here.rounds())
                    .flatExtracting(save -> Round.restore(save).stillIn())
                    .filteredOn(player -> player.endsWith(":Kim"))
                    .hasSize(1);
        }
    }

    /** Starts ten minutes after a release wrote this file. Its players' cookies were red-secret and blue-secret. */
    private Site upgradedFrom(String release, long writtenAt) throws Exception {
        try (HikariDataSource pool = Database.connect(url)) {
            for (String statement : Files.readAllLines(Path.of("src/test/resources/database-" + release + ".sql"))) {
                new Database(pool).create(statement);
            }
        }
        return new Site(url, new TestClock(Instant.ofEpochMilli(writtenAt).plusSeconds(600)));
    }

    @Test
    void whatVersion120StoredIsShownAsItWasAndCanBePlayedOn() throws Exception {
        try (Site site = upgradedFrom("1.2.0", 1798279898979L)) {
            String over = "/1eda3c4c-69da-4caa-89fb-3dd415f2cf84";
            assertThat(site.get("red-secret", over).json().get("solution").asText())
                    .isEqualTo("OX/OX/OX/XO/XO/XO/XO/XO");
            assertThat(site.post("blue-secret", over + "/again", "{'name': 'Blue'}")
                            .json()
                            .at("/round/players"))
                    .hasSize(2);
            assertThat(site.get("blue-secret", "/0cb71eef-a136-4315-9205-5398bf43f0a0")
                            .json()
                            .at("/round/choices"))
                    .hasSize(2);

            String race = "/935169c1-8abd-4bed-b976-2afa2bce316a";
            Reply racing = site.get("red-secret", race);
            assertThat(racing.json().at("/round/discovered").asText()).startsWith("O?/??");
            assertThat(site.post("red-secret", race + "/move", racing.move(0))
                            .json()
                            .get("news"))
                    .hasSize(1);

            String lobby = "/266ad327-3df3-4bfb-ab49-356d823fb46d";
            JsonNode sams = site.get("red-secret", lobby).json().get("seats");
            assertThat(sams.findValuesAsText("number")).containsExactlyInAnyOrder("1", "2");
            assertThat(site.post("new", lobby + "/join", "{'name': 'Kim'}")
                            .json()
                            .get("seats"))
                    .hasSize(3)
                    .containsAll(sams);
        }
    }

    /** The solo game has 293.5 seconds left, a fall in its story, and an outage that it has not been told of. */
    @Test
    void whatVersion130StoredIsShownAsItWasAndCanBePlayedOn() throws Exception {
        try (Site site = upgradedFrom("1.3.0", 1798543704947L)) {
            String solo = "/3c17aca6-01b4-4d9f-8943-2a4d34ed0f51";
            Reply shown = site.get("red-secret", solo);
            assertThat(shown.seat()).isEqualTo("빨강 1 6");
            assertThat(shown.millisLeft()).isCloseTo(293_500 + TIME_TO_RETURN.toMillis(), within(1000L));
            assertThat(site.post("red-secret", solo + "/move", shown.move(1))
                            .json()
                            .get("news")
                            .findValuesAsText("kind"))
                    .containsExactly("JOINED", "FELL", "ADVANCED");

            Reply again = site.post("blue-secret", "/3b0e19ac-eec2-4bfd-a177-cc4121f23cbd/again", "{'name': 'Sam'}");
            assertThat(again.json().at("/round/players")).hasSize(2);
            assertThat(again.seat()).isEqualTo("Sam 2 5");
        }
    }

    /** Red has given up one race, and is in a solo game, a lobby and another race. None has had the last outage yet. */
    @Test
    void aVisitorWhoHadSeveralGamesInVersion140IsLedToTheLastAndCanPlayThemAll() throws Exception {
        try (Site site = upgradedFrom("1.4.0", 1798567913944L)) {
            String race = "/2f7d27d7-5d41-49ae-8f5f-3c9d5875d3a0";
            String solo = "/7c9a796f-cf94-43f9-ad87-4d7ff1aad50b";
            String another = "{'mode': 'SOLO', 'name': 'Red'}";
            assertThat(site.get("red-secret", race).millisLeft())
                    .isCloseTo(120_000 + TIME_TO_RETURN.toMillis(), within(1000L));
            assertThat(site.get("red-secret", solo).millisLeft())
                    .isCloseTo(300_000 + TIME_TO_RETURN.toMillis(), within(1000L));
            assertThat(site.ownGameOf("red-secret", "games")).isEqualTo(race);
            assertThat(site.post("red-secret", "", another).status()).isEqualTo(409);

            for (String game : List.of(solo, race)) {
                Reply shown = site.get("red-secret", game);
                while (shown.json().at("/round/choices").has(0)) {
                    shown = site.post("red-secret", game + "/move", shown.move(0));
                }
                assertThat(shown.json()
                                .at("/round/verdicts")
                                .has(shown.json().get("you").asText()))
                        .isTrue();
            }
            assertThat(site.post("red-secret", "/dd6a4e11-6687-4fbc-b6f6-aec93796ad38/leave", "")
                            .status())
                    .isEqualTo(200);
            assertThat(site.post("red-secret", "", another).status()).isEqualTo(200);
        }
    }

    /** Blue had 15.873 seconds of a turn left when an outage began, which the round has not had yet. */
    @Test
    void whatVersion150StoredIsShownAsItWasAndCanBePlayedOn() throws Exception {
        try (Site site = upgradedFrom("1.5.0", 1798607648950L)) {
            String turns = "/65ee86a6-d7da-4211-b7c0-4ec5e3c37ba8";
            Reply shown = site.get("blue-secret", turns);
            assertThat(shown.millisLeft()).isEqualTo(15_873 + TIME_TO_RETURN.toMillis());
            assertThat(shown.seat()).isEqualTo("Blue 1 1");
            assertThat(site.post("blue-secret", turns + "/move", shown.move(0)).status())
                    .isEqualTo(200);

            assertThat(site.ownGameOf("red-secret", "games")).isEqualTo(turns);
            site.post("red-secret", turns + "/quit", "");
            assertThat(site.ownGameOf("red-secret", "unseen")).isEqualTo(turns);
            assertThat(site.post("red-secret", "/57b4fc9c-1560-498e-9d46-cc1fdb42ccbd/join", "{'name': 'Red'}")
                            .json()
                            .get("seats"))
                    .hasSize(2);
        }
    }

    /** Two Sams and two guests played. The guests are in a second round, and Kim waits in the lobby of a third. */
    @Test
    void aGroupOfVersion160KeepsItsSeatsAndItsFirstLinkLeadsToItsLobby() throws Exception {
        try (Site site = upgradedFrom("1.6.0", 1798896229000L)) {
            String first = "/5bb9c69e-12f5-4808-95a5-4da196fab79f";
            Reply playing = site.get("gold-secret", "/16ee27e6-38ff-3200-aa4c-0b1b55faa8fd");
            assertThat(playing.seat()).isEqualTo("Guest 2 3");
            assertThat(playing.millisLeft()).isEqualTo(120_131 - 2943 + TIME_TO_RETURN.toMillis());
            assertThat(site.get("red-secret", first).json().get("news")).hasSize(8);

            Reply lobby = site.get("new-secret", first + "/latest");
            assertThat(lobby.seat()).isEqualTo("Kim 1 0");
            Reply joined = site.again("blue-secret", first, "Sam");
            assertThat(List.of(joined.round(), joined.seat())).containsExactly(lobby.round(), "Sam 2 1");
        }
    }
}
