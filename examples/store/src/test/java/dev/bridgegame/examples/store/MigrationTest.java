package dev.bridgegame.examples.store;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundEvent.Kind;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The database is as an earlier release left it, an hour ago. Red's turn of 20 seconds began at {@code began}. */
@ParameterizedClass
@EnumSource(Engine.class)
class MigrationTest extends InATurn {
    @Parameter
    Engine engine;

    private long began;

    @Override
    Engine engine() {
        return engine;
    }

    @BeforeEach
    void goBackToTheFirstRelease() throws SQLException {
        stopAll();
        change("DROP TABLE play_time");
        beginTheTurnAt(clock.instant());
        clock.away(ofHours(1));
    }

    private void beginTheTurnAt(Instant time) throws SQLException {
        began = time.toEpochMilli();
        Round round = Round.openAndStart("r", Bridge.parse("UU"), RULES, List.of("red", "blue"), time)
                .round();
        change("UPDATE rounds SET deadline = ?, save = ?", began + 20_000, round.save());
    }

    private void addAHeartbeat(int second) throws SQLException {
        change("CREATE TABLE service (id INT PRIMARY KEY, served_at BIGINT NOT NULL)");
        change("INSERT INTO service VALUES (1, ?)", at(second));
    }

    private void addTheTablesOf150(int heartbeat) throws SQLException {
        addAHeartbeat(heartbeat);
        change("ALTER TABLE rounds ADD COLUMN last_outage BIGINT NOT NULL DEFAULT 0");
        change(
                "CREATE TABLE service_outages (number BIGINT PRIMARY KEY, began BIGINT NOT NULL, ended BIGINT NOT NULL)");
        change("CREATE TABLE stalls (round_id TEXT PRIMARY KEY, began BIGINT NOT NULL)");
    }

    private long at(int second) {
        return began + second * 1000L;
    }

    private void assertRedHasLeft(int seconds) throws SQLException {
        startAProcess();
        assertThat(timeLeft()).isEqualTo(ofSeconds(10 + seconds));
        assertATurnRunsOutAfter(10 + seconds);
    }

    @Test
    void withNoHeartbeatARoundGetsBackAllTheTimeSinceItsLastChange() throws SQLException {
        assertRedHasLeft(20);
    }

    @Test
    void theOutagesThatWereListedForEachRoundAreAppliedAlsoOnALaterPage() throws SQLException {
        addAHeartbeat(123);
        change("CREATE TABLE outages (round_id TEXT, began BIGINT, ended BIGINT, PRIMARY KEY (round_id, began))");
        change("""
                INSERT INTO rounds WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000)
                SELECT 'damaged-' || i, 1, FALSE, 9000000000000, 'br1.cut' FROM n""");
        change("INSERT INTO outages SELECT id, ?, ? FROM rounds", at(5), at(60));
        change("INSERT INTO outages VALUES ('r', ?, ?)", at(62), at(120));
        change("UPDATE rounds SET deadline = 0 WHERE id = 'r'");

        assertRedHasLeft(20 - 5 - 2 - 3);
        assertThat(database.queryInNewTransaction("SELECT 1 FROM rounds", row -> 1))
                .hasSize(1001);
    }

    @Test
    void theNumberedOutagesThatARoundHasNotHadAreAppliedWithItsStall() throws SQLException {
        addTheTablesOf150(200);
        change("UPDATE rounds SET last_outage = 1");
        change("INSERT INTO service_outages VALUES (1, ?, ?), (2, ?, ?)", at(1), at(3), at(5), at(60));
        change("INSERT INTO stalls VALUES ('r', ?)", at(64));

        assertRedHasLeft(20 - 5 - 4);
    }

    @Test
    void aTimeToReturnThatWasStillRunningIsNotGivenTwice() throws SQLException {
        addTheTablesOf150(62);
        change("INSERT INTO service_outages VALUES (1, ?, ?)", at(5), at(70));

        assertRedHasLeft(15);
    }

    @Test
    void aDeadlineThatPassedBeforeAnOutageCountsAndTheWorkSeesIt() throws SQLException {
        addTheTablesOf150(100);
        change("INSERT INTO service_outages VALUES (1, ?, ?)", at(20), at(105));
        startAProcess();
        timer.tick();

        assertThat(heard()).containsExactly(Kind.TIMED_OUT, Kind.FELL, Kind.TURN);
        assertThat(timeLeft()).isEqualTo(ofSeconds(20));
    }

    /** Red's turn began when the play time was 0. */
    @ParameterizedTest
    @CsvSource({"3, 0, 0, 17", "12, 0, 0, 8", "28, 4, 24, 12", "14, 4, 24, 16", "7, 4, 17, 16"})
    void thePlayTimeOf160GoesOnAndItsStallsAreApplied(int second, int stalled, int stallEnds, int left)
            throws SQLException {
        beginTheTurnAt(Instant.EPOCH);
        change("CREATE TABLE play_time (id INT PRIMARY KEY, millis BIGINT NOT NULL)");
        change("INSERT INTO play_time VALUES (1, ?)", at(second));
        change("CREATE TABLE stalls (round_id TEXT PRIMARY KEY, began BIGINT NOT NULL, ended BIGINT NOT NULL)");
        change("INSERT INTO stalls SELECT 'r', ?, ? WHERE ? > 0", at(stalled), at(stallEnds), stallEnds);
        startAProcess();

        assertRedHasLeft(left);
    }

    @Test
    void aProcessThatDiesHalfwayLosesNothing() throws SQLException {
        addTheTablesOf150(63);
        change("INSERT INTO service_outages VALUES (1, ?, ?)", at(5), at(60));
        change("ALTER TABLE rounds RENAME COLUMN revision TO hidden"); // The last statement for a round fails.
        assertThatThrownBy(this::startAProcess).hasMessageContaining("revision");
        change("ALTER TABLE rounds RENAME COLUMN hidden TO revision");

        assertRedHasLeft(20 - 5 - 3);
    }

    /** The first takes longer than any other statement may wait for a lock. */
    @Test
    void ofTwoProcessesThatStartAtOnceTheSecondWaitsAndMigratesNothing() throws Exception {
        addAHeartbeat(5);
        CountDownLatch hasTheLock = new CountDownLatch(1);
        try (Database other = new Database(Database.connect(url))) {
            FutureTask<Boolean> first = meanwhile(() -> {
                Migration.once(other, "hosts_table", transaction -> {
                    hasTheLock.countDown();
                    LockSupport.parkNanos(Duration.ofSeconds(3).toNanos());
                    Database.update(transaction, "CREATE TABLE hosts_table (id INT)");
                });
                Migration.ofTheStore(other, clock);
                return true;
            });
            hasTheLock.await();
            Migration.once(database, "hosts_table", transaction -> {
                throw new AssertionError("it ran twice");
            });
            Migration.ofTheStore(database, clock);
            assertThat(first.get()).isTrue();
        }

        assertRedHasLeft(15);
    }
}
