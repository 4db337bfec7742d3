package dev.bridgegame.round;

import static dev.bridgegame.round.Rounds.T0;
import static dev.bridgegame.round.Rounds.TWO_LIVES;
import static dev.bridgegame.round.Rounds.click;
import static dev.bridgegame.round.Rounds.started;
import static dev.bridgegame.round.Rounds.told;
import static dev.bridgegame.testing.Values.assertDistinctValues;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import dev.bridgegame.bridge.Lane;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Buttons outlive releases: add to these texts, and never change them. */
class RoundChoiceTest {
    private final Round round = started("UD", RoundRules.atOnce(TWO_LIVES), "a", "b");

    private static RoundChoice parse(String text) {
        return RoundChoice.parse(text).orElseThrow();
    }

    @Test
    void aChoiceNamesTheRoundTheSeatTheTokenAndTheLane() {
        Round later = click(click(round, "b", Lane.DOWN).round(), "b", Lane.UP).round();

        assertThat(later.choices("b"))
                .extracting(RoundChoice::text)
                .containsExactly("bc1.r1.1.4194308.0", "bc1.r1.1.4194308.1");
        assertThat(told(later.move("b", parse("bc1.r1.1.4194308.0"), T0))).containsExactly("ADVANCED b 1/0", "WON b");
        assertThat(parse("bc1.r1.1.4194308.1"))
                .returns("r1", RoundChoice::roundId)
                .returns(Lane.UP, RoundChoice::lane);
    }

    @Test
    void theLongestTextFitsTelegram() {
        String longest = "bc1." + new UUID(1, 2) + ".999.9007199254740991.15";

        assertThat(parse(longest).text()).isEqualTo(longest).hasSize(64);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "join",
                "bc1.",
                "bc1....",
                "bc1.0.0.0",
                "bc1..0.0.0",
                "bc2.r.0.0.0",
                "BC1.r.0.0.0",
                " bc1.r.0.0.0",
                "bc1.r.0.0.0\n",
                "bc1.r.0.0.0.0",
                "bc1.r.00.0.0",
                "bc1.r.+1.0.0",
                "bc1.r.-1.0.0",
                "bc1.r.٣.0.0",
                "bc1.r.1000.0.0",
                "bc1.r.0.0.16",
                "bc1.r.0..0",
                "bc1.r.0.9007199254740992.0",
                "bc1.r.0.18446744073709551616.0",
                "bc1.다리.0.0.0",
                "bc1.aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.0.0.0"
            })
    void anyOtherTextIsNoChoice(String text) {
        assertThat(RoundChoice.parse(text)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "a,  bc1.r1.1.0.0,   NOT_YOUR_TURN", "a,  bc1.r2.1.0.0,   STALE", "a,  bc1.r1.2.0.0,   STALE",
        "a,  bc1.r1.0.0.15,  STALE", "a,  bc1.r1.0.4.0,   STALE", "'', bc1.r1.0.0.0,   NOT_A_PLAYER"
    })
    void whatAClientMakesUpIsRefusedAndThrowsNothing(String player, String text, Refusal refusal) {
        RoundResult result = round.move(player, parse(text), T0);

        assertThat(result.refusal()).contains(refusal);
        assertThat(result.round()).isSameAs(round);
    }

    @Test
    void aChoiceThatGsonHasCopiedIsTheSameChoice() {
        RoundChoice copy =
                new Gson().fromJson(new Gson().toJson(round.choices("a").get(1)), RoundChoice.class);

        assertThat(copy.lane()).isEqualTo(Lane.UP).hasSameHashCodeAs(Lane.UP);
        assertThat(told(round.move("a", copy, T0))).containsExactly("ADVANCED a 0/1");
    }

    @Test
    void choicesAreValues() {
        assertDistinctValues(() -> Stream.of("r.0.0.0", "s.0.0.0", "r.1.0.0", "r.0.1.0", "r.0.0.1")
                .map(text -> parse("bc1." + text))
                .toList());
    }
}
