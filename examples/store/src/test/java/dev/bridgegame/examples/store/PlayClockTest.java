package dev.bridgegame.examples.store;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How fast the clock runs while a process serves. */
@ParameterizedClass
@EnumSource(Engine.class)
class PlayClockTest extends InATurn {
    @Parameter
    Engine engine;

    @Override
    Engine engine() {
        return engine;
    }

    @ParameterizedTest
    @ValueSource(ints = {-3_600_000, 500, 3_600_000})
    void noChangeOfTheDateMovesIt(int millis) throws SQLException {
        for (int second = 0; second < 5; second++) {
            clock.setDateBy(ofMillis(second % 2 == 0 ? millis : -millis));
            serve(1);
        }

        assertThat(timeLeft()).isEqualTo(ofSeconds(10));
        assertATurnRunsOutAfter(10);
    }

    @ParameterizedTest
    @CsvSource({"1200, 1200", "4900, 2000"})
    void aShortPauseCostsTwoSecondsAtMostAndEarnsNothing(int pause, int cost) throws SQLException {
        for (int times = 1; times <= 3; times++) {
            clock.away(ofMillis(pause));
            assertThat(timeLeft()).isEqualTo(ofSeconds(15).minusMillis((cost + 1000L) * times - 1000));
            store.clock().beat();
            serve(1);
        }
    }

    /** Slow work holds a connection for as long as it runs. */
    @Test
    void aPoolThatIsOnlyBusyIsNoOutage() throws SQLException {
        List<Connection> all = new ArrayList<>();
        while (all.size() < database.pool().getMaximumPoolSize()) {
            all.add(database.pool().getConnection());
        }
        for (int attempt = 0; attempt < 2; attempt++) {
            clock.away(ofSeconds(3));
            assertThatThrownBy(store.clock()::beat).isInstanceOf(SQLException.class);
        }
        for (Connection connection : all) {
            connection.close();
        }

        assertThat(timeLeft()).isEqualTo(ofSeconds(15 - 2));
    }

    @Test
    void whileNoRoundIsOpenItStandsStillInEveryProcessAndNothingIsWritten() throws SQLException {
        RoundStore first = store;
        startAProcess();
        store.apply("r", (round, now) -> round.cancel());
        first.clock().beat();
        Instant stopped = store.clock().instant();
        String written = lastWrite();
        serve(10);

        assertThat(lastWrite()).isEqualTo(written);
        assertThat(List.of(first.clock().now(), store.clock().now())).containsOnly(stopped);
        open("new");
        serve(1);
        assertThat(lastWrite()).isNotEqualTo(written);
    }

    private String lastWrite() throws SQLException {
        String sql = engine == Engine.SQLITE
                ? "SELECT total_changes()"
                : "SELECT CONCAT_WS(' ', xmin, xmax, (SELECT STRING_AGG(xmin || ' ' || xmax, ' ') FROM rounds)) FROM play_time";
        return database.query(sql, row -> row.getString(1)).get(0);
    }

    @Test
    void aRestartWithNoOpenRoundMakesNobodyWait() throws SQLException {
        change("DELETE FROM rounds");
        restartAfter(ofHours(1));
        open("r");

        assertThat(timeLeft()).isEqualTo(ofSeconds(20));
        assertATurnRunsOutAfter(20);
    }

    @Test
    void twoProcessesAreNoFasterThanOneAndARestartOfEitherGivesNothing() throws SQLException {
        RoundStore first = store;
        startAProcess();
        for (int second = 0; second < 5; second++) {
            clock.away(ofSeconds(1));
            first.clock().beat();
            store.clock().beat();
        }

        assertThat(first.clock().instant()).isEqualTo(store.clock().instant());
        assertThat(timeLeft()).isEqualTo(ofSeconds(10));
    }

    @Test
    void aProcessThatWakesStartsNoTurnInThePastOfOneThatServed() throws SQLException {
        change("UPDATE play_time SET millis = millis + 12000");
        clock.away(ofSeconds(12));
        redSteps();
        change("UPDATE play_time SET millis = millis + 1000");
        store.clock().beat();

        assertThat(timeLeft()).isEqualTo(ofSeconds(19));
    }
}
