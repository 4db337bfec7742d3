package dev.bridgegame.examples.discord;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.bridgegame.examples.store.Engine;
import dev.bridgegame.round.Round;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import net.dv8tion.jda.api.utils.TimeFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BotTest extends RunningBot {
    @ParameterizedTest
    @EnumSource
    void aGameGoesFromTheLobbyToTheCoinsAndRefusalsArePrivate(Engine engine) throws Exception {
        openALobby(engine);
        awaitMessage("wins 3 coins");
        String join = button("Join");
        assertThat(privateReplyTo(() -> discord.click(STRANGER, button("Start"))))
                .contains("not in");
        List<String> line = startWithTwo();
        String first = line.get(0);
        String second = line.get(1);
        assertThat(privateReplyTo(() -> discord.click(STRANGER, join))).contains("started");
        assertThat(privateReplyTo(() -> discord.click(second, button("1")))).contains("not yours");
        assertThat(message().getObject("allowed_mentions").toMap()).containsEntry("parse", List.of("users"));

        String used = button("1");
        discord.click(first, used);
        awaitMessage("⬜⬜\n🏃⬜");
        assertThat(privateReplyTo(() -> discord.click(first, used))).contains("earlier turn");
        discord.click(first, button("2"));
        awaitMessage("⬜💥\n🏃⬜\n<@" + first + "> fell!");
        awaitMessage("wins 2 coins.\n🏃 <@" + second + ">");

        String winning = button("1");
        assertThat(privateReplyTo(() -> {
                    discord.click(second, winning);
                    discord.click(second, winning);
                }))
                .contains("Your part");
        discord.click(first, button("Give up"));
        awaitMessage("over.\n🏆 Winners of 2 coins each: <@" + second + ">");
        assertThat(buttons()).isEmpty();
        assertThat(coinsOf(second)).isEqualTo(2);
        assertThat(coinsOf(first)).isEqualTo(0);
        assertThat(discord.edits).noneMatch(edit -> edit.toString().contains("everyone"));
    }

    @Test
    void itAddsItsCommandsToThoseOfTheApplicationAndAsksForThreePermissions() throws Exception {
        connect(Engine.SQLITE);
        logIn();

        assertThat(discord.commands).containsExactlyInAnyOrder("poll", "bridge", "coins");
        assertThat(bot.invitation())
                .contains("client_id=1", "applications.commands")
                .endsWith("&permissions=" + (1L << 10 | 1L << 11 | 1L << 38));
    }

    @Test
    void aClickIsAnsweredWhileTheDatabaseIsStuck() throws Exception {
        openALobby(Engine.SQLITE);
        try (Connection onlyConnection = database.pool().getConnection()) {
            assertThat(onlyConnection.isValid(1)).isTrue();
            List<Long> sent = List.of(discord.click(BLUE, button("Join")), discord.command(BLUE, "coins", ""));
            await().until(() -> discord.answered.containsAll(sent));
        }

        awaitMessage("<@111> <@222>");
    }

    @Test
    void aSlowEditIsNotOvertakenAndTheChangesBehindItAreShownTogether() throws Exception {
        openALobby(Engine.SQLITE);
        discord.editing.acquire();
        discord.click(BLUE, button("Join"));
        await().until(() -> discord.editsBegun.get() == 2);
        discord.click(STRANGER, button("Join"));
        discord.click(RED, button("Leave"));
        await().until(() -> stored().revision() == 4);
        await().during(Duration.ofSeconds(1)).until(() -> discord.editsBegun.get() == 2);
        discord.editing.release();

        awaitMessage("Joined: <@222> <@333>");
        assertThat(discord.edits).hasSize(3);
    }

    @Test
    void aTimerEditsTheMessageAfterARestartAndLongAfterTheLastInteraction() throws Exception {
        openALobby(Engine.SQLITE);
        List<String> line = startWithTwo();
        bot.close();
        clock.away(Duration.ofMinutes(20));
        logIn();
        awaitTheTurnToEndIn(100);
        pass(Duration.ofSeconds(100));

        awaitMessage("<@" + line.get(0) + "> ran out of time.");
        discord.click(line.get(1), button("1"));
        awaitMessage("🏃⬜");
    }

    @Test
    void channelsThatTheBotCannotSeeDoNotDisturbIt() throws Exception {
        openALobby(Engine.SQLITE);
        discord.hideMoreChannels();
        String runner = startWithTwo().get(0);
        discord.click(runner, button("1"));

        awaitMessage("🏃⬜");
        assertThat(discord.jda.getVoiceChannels()).hasSize(2);
    }

    @Test
    void aBridgeThatCannotBeLostPaysNothing() throws Exception {
        connect(Engine.SQLITE);
        logIn();
        discord.command(RED, "bridge", spaces(1));
        awaitMessage("no prize");
        discord.click(RED, button("Start"));
        awaitMessage("choose a lane");
        discord.click(RED, button("1"));

        awaitMessage("🏆 Winners: <@111>");
        assertThat(coinsOf(RED)).isEqualTo(0);
    }

    @Test
    void whoLeavesJustBeforeTheirStartIsStoredStartsNothing() throws Exception {
        openALobby(Engine.SQLITE);
        discord.click(BLUE, button("Join"));
        awaitMessage("<@111> <@222>");
        Round left = stored().leave(RED, Instant.EPOCH).round();
        // The start finds that another writer got in after it loaded the round.
        execute("""
                CREATE TRIGGER overtake BEFORE UPDATE OF save ON rounds WHEN old.revision = 2 BEGIN
                    UPDATE rounds SET revision = 3, save = '%s'; SELECT RAISE(IGNORE);
                END""".formatted(left.save()));

        assertThat(privateReplyTo(() -> discord.click(RED, button("Start")))).contains("not in");
        assertThat(stored()).isEqualTo(left);
    }

    @Test
    void theLobbyShowsThePrizeForThoseWhoAreInIt() throws Exception {
        connect(Engine.SQLITE);
        logIn();
        discord.command(RED, "bridge", "");
        awaitMessage("wins 274 coins");
        discord.click(BLUE, button("Join"));
        awaitMessage("wins 26 coins");
        discord.click(RED, button("Leave"));
        awaitMessage("wins 274 coins");
    }

    /** Each file has a game in which blue has crossed and red is one step from the end, and a lobby. */
    @ParameterizedTest
    @CsvSource({
        "SQLITE, 1.2.0, bc1.1586321968393617417.1.0.0, 1586321968393617425, 40, 100, 200, 100",
        "POSTGRESQL, 1.2.0, bc1.1586321968393617417.1.0.0, 1586321968393617425, 40, 100, 200, 100",
        "SQLITE, 1.3.0, bc1.1587437632244154371.1.4.0, 1587437632244154381, 30, 3, 3, 274",
        "POSTGRESQL, 1.3.0, bc1.1587437632244154371.1.4.0, 1587437632244154381, 30, 3, 3, 274",
        "SQLITE, 1.5.0, bc1.1587700220777463819.1.4.0, 1587700220777463829, 90, 2, 2, 26",
        "POSTGRESQL, 1.5.0, bc1.1587700220777463819.1.4.0, 1587700220777463829, 90, 2, 2, 26",
        "SQLITE, 1.6.0, bc1.1587700220777463819.1.4.0, 1587700220777463829, 90, 2, 2, 26",
        "POSTGRESQL, 1.6.0, bc1.1587700220777463819.1.4.0, 1587700220777463829, 90, 2, 2, 26"
    })
    void theGamesButtonsPrizesAndCoinsOfAnEarlierReleaseGoOnAfterAnHourAway(
            Engine engine,
            String release,
            String button,
            String lobby,
            int secondsLeft,
            int prize,
            int redsCoins,
            int lobbysPrize)
            throws Exception {
        connect(engine);
        for (String statement : Files.readString(Path.of("src/test/resources", release + ".sql"))
                .strip()
                .split(";", 0)) {
            execute(statement);
        }
        clock.away(Duration.ofHours(1));
        logIn();
        String turnEnds = TimeFormat.RELATIVE.format(clock.instant().plusSeconds(secondsLeft));
        await().untilAsserted(() -> assertThat(discord.edits)
                .extracting(edit -> edit.getString("content"))
                .anyMatch(text -> text.contains("<@222> crossed!") && text.contains(turnEnds + ". Lives: 2"))
                .anyMatch(text -> text.contains("Joined: <@333>")));

        discord.click(RED, button);
        awaitMessage("Winners of " + prize + " coins each: <@222> <@111>");
        assertThat(List.of(coinsOf(RED), coinsOf(BLUE))).containsExactly(redsCoins, prize);
        discord.click(BLUE, "bridge:join:" + lobby);
        awaitMessage("Joined: <@333> <@222>");
        awaitMessage("wins " + lobbysPrize + " coins");
    }

    @Test
    void anotherFeaturesButtonIsLeftAloneAndOneOfAForgottenRoundIsExplained() throws Exception {
        openALobby(Engine.SQLITE);
        List<Long> others = List.of(
                discord.click(RED, "poll:yes"), discord.click(RED, "bridge:join:"), discord.command(RED, "poll", ""));

        assertThat(privateReplyTo(() -> discord.click(RED, "bc1.7.0.0.0"))).contains("game is over");
        assertThat(discord.answered).doesNotContainAnyElementsOf(others);
    }
}
