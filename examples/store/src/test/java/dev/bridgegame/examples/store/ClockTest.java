package dev.bridgegame.examples.store;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.InstantSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Someone sets the machine's clock. */
@ParameterizedClass
@EnumSource(Engine.class)
class ClockTest extends InATurn {
    @Parameter
    Engine engine;

    @Override
    Engine engine() {
        return engine;
    }

    @ParameterizedTest
    @CsvSource({"-3600, 15", "3600, 25"})
    void aClockThatIsSetWhileATurnRunsCostsItNoTime(int seconds, int left) {
        clock.away(ofSeconds(seconds));
        timer.tick();

        assertATurnRunsOutAfter(left);
        assertATurnRunsOutAfter(20);
    }

    @ParameterizedTest
    @ValueSource(ints = {-3600, 3600})
    void aGameThatIsOpenedAfterTheClockWasSetKeepsItsTimeThroughARestart(int seconds) throws Exception {
        change("DELETE FROM rounds");
        clock.away(ofSeconds(seconds));
        open("r");
        serve(5);
        clock.away(ofSeconds(30));
        store = newProcess();

        assertThat(timeLeft()).isEqualTo(ofSeconds(15));
        assertATurnRunsOutAfter(10 + 15);
        assertATurnRunsOutAfter(20);
    }

    @Test
    void aClockThatIsSetBackWhileTheHostIsDownCostsNoTime() throws Exception {
        clock.away(ofHours(-1));
        store = newProcess();

        assertATurnRunsOutAfter(10 + 15);
    }

    @Test
    void anOutageIsStillFoundAfterTheClockWasSetBack() throws Exception {
        clock.away(ofHours(-1));
        timer.tick();
        serve(2);
        clock.away(ofMinutes(1));

        assertThat(timeLeft()).isEqualTo(ofSeconds(13));
        assertThat(store.clock().leadOverTheMachine()).isEqualTo(ofHours(1));
    }

    @Test
    void aProcessWhoseClockIsBehindKeepsTheTimeOfTheOther() throws Exception {
        RoundStore behind = newProcess(InstantSource.offset(clock, ofHours(-1)));
        Instant deadline = deadline();
        for (int second = 0; second < 3; second++) {
            serve(1);
            store.serve();
        }

        assertThat(behind.clock().instant()).isEqualTo(store.clock().instant());
        assertThat(deadline()).isEqualTo(deadline);
    }
}
