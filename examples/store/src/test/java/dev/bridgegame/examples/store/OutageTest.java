package dev.bridgegame.examples.store;

import static dev.bridgegame.examples.store.Engine.patiently;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import com.zaxxer.hikari.HikariPoolMXBean;
import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.examples.store.Engine.Trouble;
import dev.bridgegame.game.Rules;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundEvent;
import dev.bridgegame.round.RoundEvent.Kind;
import dev.bridgegame.round.RoundRules;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The process or its database is away. */
@ParameterizedClass
@EnumSource(Engine.class)
class OutageTest extends InATurn {
    @Parameter
    Engine engine;

    @Override
    Engine engine() {
        return engine;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 500, 2500, 259_200_000})
    void afterARestartOfAnyLengthAPlayerHasTimeToReturnAndThenWhatWasLeft(int millis) throws Exception {
        clock.pass(ofMillis(14_700), database);
        clock.away(ofMillis(millis));
        store = newProcess();
        assertThat(timeLeft()).isEqualTo(ofMillis(300));

        assertATurnRunsOutAfter(11);
    }

    @Test
    void anOutageEndsWhenTheDatabaseAnswersAndNotWhenACallBeganToWaitForIt() throws Exception {
        HikariPoolMXBean calls = database.pool().getHikariPoolMXBean();
        Trouble away = engine.takeAway(url);
        FutureTask<Instant> call;
        try {
            clock.away(ofMillis(3100));
            call = meanwhile(() -> patiently(this::deadline));
            await().until(() -> calls.getThreadsAwaitingConnection() + calls.getActiveConnections() > 0);
            clock.away(ofMillis(1700));
        } finally {
            away.end();
        }
        call.get();

        assertThat(timeLeft()).isEqualTo(ofSeconds(15));
    }

    @Test
    void aConnectionThatBreaksIsAnOutageHoweverShort() throws Exception {
        clock.away(ofMillis(50));
        assertThatThrownBy(() -> database.transact(transaction -> {
                    if (engine == Engine.POSTGRESQL) {
                        Database.update(
                                transaction, "DO $$ BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); END $$");
                    }
                    Engine.fillDisk(transaction);
                    return 0;
                }))
                .isInstanceOf(SQLException.class);

        assertThat(timeLeft()).isEqualTo(ofSeconds(15));
    }

    @Test
    void aCallThatGivesUpOnALockLeavesNothingWaitingInTheDatabase() throws Exception {
        try (Connection stranger = DriverManager.getConnection(url)) {
            stranger.setAutoCommit(false);
            Database.update(stranger, "UPDATE rounds SET revision = revision");
            assertThatThrownBy(this::redSteps).hasMessageFindingMatch("locked|statement timeout");
            if (engine == Engine.POSTGRESQL) {
                assertThat(Database.query(stranger, "SELECT 1 FROM pg_locks WHERE NOT granted", row -> 1))
                        .isEmpty();
            }
        }

        assertThat(redSteps().refusal()).isEmpty();
    }

    @Test
    void aClickThatComesBeforeTheFirstTickIsNotLate() throws Exception {
        clock.away(ofSeconds(22));
        store = newProcess();

        assertThat(redSteps().events()).extracting(RoundEvent::kind).containsExactly(Kind.ADVANCED, Kind.TURN);
    }

    @Test
    void aRoundThatNobodyLooksAtIsLeftAloneUntilItsOldDeadlineAndEndsAtItsNewOne() throws Exception {
        List<String> before = rows();
        clock.away(ofSeconds(4));
        store = newProcess();
        timer.tick();

        assertThat(rows()).isEqualTo(before);
        assertATurnRunsOutAfter(10 + 15);
    }

    private List<String> rows() throws SQLException {
        return database.query("SELECT deadline || save FROM rounds", row -> row.getString(1));
    }

    @Test
    void aRoundThatIsPlayedIsTickedBeforeThoseThatOnlyLookOverdue() throws Exception {
        for (int other = 0; other < 600; other++) {
            open("left-" + other);
        }
        clock.away(ofHours(1));
        assertThat(timeLeft()).isEqualTo(ofSeconds(15));
        clock.pass(ofSeconds(10 + 15), database);
        worked.clear();
        timer.tick();

        assertThat(heard()).containsExactly(Kind.TIMED_OUT, Kind.FELL, Kind.TURN);
    }

    @Test
    void aWinningClickThatStallsThroughAnOutageHasItsWorkDoneOnce() throws Exception {
        store.open(now ->
                Round.openAndStart("pot", Bridge.parse("U"), RoundRules.solo(Rules.classic()), List.of("red"), now));
        worked.clear();
        store.apply("pot", (round, now) -> {
            clock.away(ofMillis(1500));
            patiently(() -> store.load("another"));
            return step(round, now);
        });

        assertThat(store.load("pot").orElseThrow().winners()).containsExactly("red");
        assertThat(worked).hasSize(1);
    }

    @Test
    void anOutageThatMovesNothingIsNoWork() throws Exception {
        store.apply("r", (round, now) -> round.postpone(now, now.plusSeconds(3600)));
        worked.clear();
        clock.away(ofSeconds(2));
        serve(1);

        assertThat(timeLeft()).isEqualTo(ofSeconds(3600 + 15 - 3 - 10));
        assertThat(worked).isEmpty();
    }

    @Test
    void aRoundTakesSeveralOutagesAtOneLoadEachAsAChangeOfItsOwn() throws Exception {
        for (int outage = 0; outage < 3; outage++) {
            clock.away(ofMinutes(1));
            store.serve();
            clock.pass(ofSeconds(10 + 1), database);
        }

        assertThat(deadline()).isEqualTo(clock.instant().plusSeconds(15 - 3));
        assertThat(worked)
                .extracting(change -> change.round().revision())
                .hasSize(3)
                .doesNotHaveDuplicates();
    }

    @Test
    void aRoundThatIsOpenedAfterAnOutageGetsNoneOfIt() throws Exception {
        clock.away(ofMinutes(1));
        open("new");

        assertThat(store.load("new").orElseThrow().deadline())
                .contains(clock.instant().plusSeconds(20));
    }

    @Test
    void aStoreWhoseLoopDoesNotRunSaysSoAtItsFirstUse() throws Exception {
        clock.away(ofMinutes(1));
        store = new RoundStore(database, clock, (change, transaction) -> {});
        List<Callable<Object>> calls = List.of(this::redSteps, this::deadline, () -> store.open(now -> null));
        assertThat(calls)
                .allSatisfy(call ->
                        assertThatIllegalStateException().isThrownBy(call::call).withMessageContaining("keepTicking"));

        Future<?> loop = store.keepTicking(timer, change -> {});
        assertThat(redSteps().refusal()).isEmpty();
        loop.cancel(false);
        assertThatIllegalStateException().isThrownBy(this::deadline).withMessageContaining("keepTicking");

        Future<?> unused = store.keepTicking(timer, change -> {});
        timer.shutdownNow();
        assertThatIllegalStateException().isThrownBy(this::deadline).withMessageContaining("keepTicking");
    }

    @Test
    void aProcessThatDiesBeforeItHasPostponedLosesNoOutage() throws Exception {
        clock.away(ofSeconds(22));
        assertThat(newProcess().load("another")).isEmpty();
        clock.away(ofMinutes(10));

        assertThat(timeLeft()).isEqualTo(ofSeconds(15));
    }

    @Test
    void aDeadlineThatPassedBeforeTheOutageStillCountsAndTheWorkSeesIt() throws Exception {
        clock.pass(ofSeconds(15), database);
        clock.away(ofMinutes(10));

        assertThat(timeLeft()).isEqualTo(ofSeconds(20));
        assertThat(heard()).containsExactly(Kind.TIMED_OUT, Kind.FELL, Kind.TURN);
    }

    @Test
    void whileOneProcessServesARestartOfTheOtherMovesNoDeadline() throws Exception {
        Instant before = deadline();
        FutureTask<RoundStore> other = meanwhile(this::newProcess);
        await().pollInterval(ofMillis(10)).pollInSameThread().until(() -> {
            clock.pass(ofMillis(1), database);
            return other.isDone();
        });
        store = other.get();
        serve(10);

        assertThat(deadline()).isEqualTo(before);
    }

    @Test
    void onADatabaseWithOnlyTheTableOfRoundsTheFirstStartCostsNoTurn() throws Exception {
        goBackToTheFirstSchema();
        change("DROP TABLE service");
        clock.away(ofMinutes(10));
        store = newProcess();

        assertThat(timeLeft()).isEqualTo(ofSeconds(20));
        assertThat(heard()).isEmpty();
    }

    private void goBackToTheFirstSchema() throws SQLException {
        change("DROP TABLE service_outages");
        change("DROP TABLE stalls");
        change("ALTER TABLE rounds DROP COLUMN last_outage");
    }

    @Test
    void twoProcessesMigrateTheOutagesThatAreListedForEachRoundEvenOnALaterPage() throws Exception {
        long began = clock.millis();
        goBackToTheFirstSchema();
        change("CREATE TABLE outages (round_id TEXT, began BIGINT, ended BIGINT, PRIMARY KEY (round_id, began))");
        change("""
                INSERT INTO outages WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10000)
                SELECT 'another-' || i, 1, 2 FROM n""");
        change("INSERT INTO outages VALUES ('r', ?, ?)", began, began + 60_000);
        change("INSERT INTO outages VALUES ('r', ?, ?)", began + 62_000, began + 120_000);
        change("UPDATE rounds SET deadline = 0");
        clock.pass(ofSeconds(123), database);
        clock.away(ofHours(1));
        FutureTask<RoundStore> other = meanwhile(this::newProcess);
        store = newProcess();
        other.get();

        assertThat(timeLeft()).isEqualTo(ofSeconds(15 - 2 - 3));
        assertThat(heard()).isEmpty();
    }

    @Test
    void whileTheDatabaseIsAwayCallsFailSoonAndThenRecoverWithNothingLost() throws Exception {
        callsFailSoonAndRecover(engine.takeAway(url));
        if (engine == Engine.POSTGRESQL) {
            callsFailSoonAndRecover(Engine.freezePostgresql());
        }
    }

    private void callsFailSoonAndRecover(Trouble trouble) throws Exception {
        try {
            for (int call = 0; call < 2; call++) {
                assertTimeoutPreemptively(
                        ofSeconds(5), () -> assertThatThrownBy(this::redSteps).isInstanceOf(SQLException.class));
                clock.away(ofSeconds(11));
            }
        } finally {
            trouble.end();
        }
        assertThat(patiently(this::timeLeft)).isEqualTo(ofSeconds(15));
        assertThat(store.load("r").orElseThrow().current()).contains("red");
        assertThat(heard()).isEmpty();
    }
}
