package dev.bridgegame.examples.store;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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
            serve(1);
        }
    }

    @Test
    void whileNoRoundIsOpenItStandsStillInEveryProcessAndNothingIsWritten() throws SQLException {
        RoundStore first = store;
        startAProcess();
        store.apply("r", (round, now) -> round.cancel());
        first.clock().beat();
        Instant stopped = store.clock().now();
        String written = lastWrite();
        serve(10);
        restartAfter(ofHours(1));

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
        return database.queryInNewTransaction(sql, row -> row.getString(1)).get(0);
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
    void twoProcessesAreNoFasterThanOneAndTheStartOfTheSecondGivesTenSeconds() throws SQLException {
        RoundStore first = store;
        startAProcess();
        first.clock().beat();
        for (int second = 0; second < 6; second++) {
            clock.away(ofSeconds(1));
            (second % 2 == 0 ? first : store).clock().beat();
            (second % 2 == 0 ? store : first).clock().beat();
        }

        assertThat(timeLeft()).isEqualTo(ofSeconds(10 + 15 - 6));
    }

    @Test
    void aProcessThatWakesStartsNoTurnInThePastOfOneThatServed() throws SQLException {
        change("UPDATE play_time SET millis = millis + 12000, highest = highest + 12000");
        redSteps();
        clock.away(ofSeconds(12));

        assertThat(timeLeft()).isEqualTo(ofSeconds(10 + 20));
    }

    @Test
    void aCallInTheMiddleOfWhichTheOthersServeForTenSecondsIsNotStored() throws SQLException {
        RoundStore.Work sleeps =
                (change, transaction) -> Database.update(transaction, "UPDATE play_time SET millis = millis + 10000");

        assertThatThrownBy(() -> store.apply("r", InATurn::step, sleeps)).hasMessageContaining("ten seconds");
        assertThat(store.load("r").orElseThrow().match().game("red").position()).isZero();
    }

    @Test
    void betweenTwoBeatsTheTimeThatIsShownRunsOn() throws SQLException {
        Instant deadline = deadline();
        stopAll();
        clock.away(ofMillis(120));

        assertThat(store.clock().timeLeft(deadline)).isEqualTo(ofMillis(14_880));
    }

    /** The class is compiled alone, and runs in real time on a database that has none of the store's tables. */
    @Test
    void aHostWithTablesOfItsOwnNeedsThisClassAndADataSource(@TempDir Path folder) throws Exception {
        String source = "src/main/java/" + PlayClock.class.getName().replace('.', '/') + ".java";
        String empty = folder.toString();
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-cp", empty, "-d", empty, source))
                .isZero();

        try (HikariDataSource pool = Database.connect(engine.newDatabase(folder))) {
            long started = System.nanoTime();
            PlayClock own = new PlayClock(pool);
            Instant first = own.now();
            own.keepBeating(() -> !pool.isClosed());

            await().until(() -> own.now().isBefore(first.minusSeconds(5)));
            Instant afterTheStart = own.now();
            Instant later = await().until(own::now, afterTheStart::isBefore);
            assertThat(later).isBefore(first.minusSeconds(10).plusNanos(System.nanoTime() - started));
        }
    }
}
