package dev.bridgegame.examples.discord;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.game.Rules;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundResult;
import dev.bridgegame.round.RoundRules;
import dev.bridgegame.turns.TurnOrder;
import java.time.Duration;
import java.time.Instant;
import net.dv8tion.jda.api.utils.messages.MessageEditData;
import org.junit.jupiter.api.Test;

class BoardTest {
    private static final Instant NOW = Instant.parse("2027-01-01T00:00:00Z");

    @Test
    void everyMessageOfTheLargestGameKeepsToDiscordsLimits() {
        RoundRules rules = RoundRules.inTurns(Rules.classic().withLives(9), TurnOrder.RELAY, Duration.ofSeconds(30));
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

        assertThat(Board.of(round, "").getContent()).endsWith(" and 85 more");
    }

    /** JDA's builders throw for a text or a row that is too long. */
    private static Round checked(RoundResult result) {
        Round round = result.round();
        MessageEditData message = Board.of(round, Board.news(result.events()));

        assertThat(message.getContent().length()).isLessThanOrEqualTo(2000);
        assertThat(message.getComponents())
                .hasSize(round.phase().isOver() ? 0 : round.current().isPresent() ? 5 : 1);
        assertThat(message.getAllowedMentions()).isEmpty();
        assertThat(message.getMentionedUsers())
                .containsExactlyElementsOf(round.current().stream().toList());
        return round;
    }
}
