package dev.bridgegame.examples.discord;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.game.Rules;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundResult;
import dev.bridgegame.round.RoundRules;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import net.dv8tion.jda.api.entities.Message.MentionType;
import net.dv8tion.jda.api.utils.messages.MessageEditData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
    private static final Instant NOW = Instant.parse("2027-01-01T00:00:00Z");

    @Test
    void everyMessageOfTheLargestGameKeepsToDiscordsLimits() {
        RoundRules rules = Listener.rules(9);
        Round round = Round.open(Long.toUnsignedString(-1), Bridge.parse("OOOOOOOOXXXXXXXX ".repeat(20)), rules, NOW);
        for (long player = 1; player <= 100; player++) {
            round = checked(round.join(Long.toUnsignedString(-player), NOW));
        }
        for (int space = 0; space < 20; space++) {
            round = checked(round.reveal(space, NOW)); // The longest map, since a marked panel takes two chars.
        }
        for (int turn = 0; !round.phase().isOver(); turn++) {
            String player = round.current().orElseThrow();
            round = checked(
                    turn % 7 == 6
                            ? round.tick(round.deadline().orElseThrow())
                            : round.move(player, round.choices(player).get(turn % 3 == 0 ? 15 : 0), NOW));
        }

        assertThat(Board.of(round, "", 1000, Instant.EPOCH).getContent()).endsWith(" and 85 more");
    }

    @ParameterizedTest
    @CsvSource({
        "16, 0, 9, 0",
        "16, 5, 9, 0",
        "16, 6, 8, 1",
        "16, 13, 1, 8",
        "16, 19, 0, 9",
        "16, 20, 0, 9",
        "9, 10, 0, 0"
    })
    void aLargeMapShowsTheRowsAroundTheRunnerAndCountsTheRest(int lanes, int position, int ahead, int behind) {
        RoundRules rules = RoundRules.solo(Rules.classic().withLives(1), Duration.ofSeconds(30));
        Bridge bridge = Bridge.parse(("O" + "X".repeat(lanes - 1) + " ").repeat(20));
        Round round =
                Round.openAndStart("1", bridge, rules, List.of("111"), NOW).round();
        for (int step = 0; step < position; step++) {
            round = round.move("111", round.choices("111").get(0), NOW).round();
        }
        StringBuilder map = new StringBuilder(ahead == 0 ? "🏁\n" : "🏁\n… " + ahead + " more ahead\n");
        for (int row = 20 - ahead; row > behind; row--) {
            map.append(row > position ? "⬜" : row == position && position < 20 ? "🏃" : "🟩");
            map.append("⬜".repeat(lanes - 1)).append('\n');
        }
        map.append(behind == 0 ? "Whoever" : "… " + behind + " more behind\n");

        assertThat(Board.of(round, "", 1000, Instant.EPOCH).getContent()).contains(map);
    }

    /** JDA's builders throw for a text or a row that is too long. */
    private static Round checked(RoundResult result) {
        Round round = result.round();
        MessageEditData message = Board.of(round, Board.news(result.events()), 1000, Instant.EPOCH);

        assertThat(message.getContent().length()).isLessThanOrEqualTo(2000);
        assertThat(message.getComponents())
                .hasSize(round.phase().isOver() ? 0 : round.current().isPresent() ? 5 : 1);
        assertThat(message.getContent()
                        .codePoints()
                        .filter(point -> Character.getType(point) == Character.OTHER_SYMBOL))
                .hasSizeBetween(176, 199);
        assertThat(message.getAllowedMentions()).containsExactly(MentionType.USER);
        return round;
    }
}
