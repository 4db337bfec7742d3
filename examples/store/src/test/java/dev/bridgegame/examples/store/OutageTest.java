package dev.bridgegame.examples.store;

import static dev.bridgegame.examples.store.Engine.patiently;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.bridgegame.examples.store.Engine.Trouble;
import dev.bridgegame.round.RoundEvent;
import dev.bridgegame.round.RoundEvent.Kind;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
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
    @ValueSource(ints = {1, 2500, 259_200_000})
    void afterARestartOfAnyLengthAPlayerHasTimeToReturnAndThenWhatWasLeft(int millis) throws Exception {
        clock.pass(ofMillis(14_700), store, database);
        restartAfter(ofMillis(millis));
        assertThat(timeLeft()).isEqualTo(ofMillis(10_300));

        assertATurnRunsOutAfter(11);
    }

    @Test
    void aLongFreezeIsTheSameAsARestart() throws Exception {
        clock.away(ofMillis(5001));

        assertThat(timeLeft()).isEqualTo(ofSeconds(10 + 15));
        assertATurnRunsOutAfter(10 + 15);
    }

    @Test
    void restartsWriteNoRoundAndTheirTenSecondsDoNotAddUp() throws Exception {
        List<String> before = rows();
        for (int restart = 0; restart < 4; restart++) {
            restartAfter(ofMinutes(1));
            serve(3);
        }

        assertThat(timeLeft()).isEqualTo(ofSeconds(7 + 15));
        assertThat(rows()).isEqualTo(before);
        assertThat(worked).isEmpty();
    }

    private List<String> rows() throws SQLException {
        return database.queryInNewTransaction("SELECT deadline || save FROM rounds", row -> row.getString(1));
    }

    @Test
    void aClickThatComesBeforeTheFirstTickIsNotLate() throws Exception {
        restartAfter(ofSeconds(22));

        assertThat(redSteps().events()).extracting(RoundEvent::kind).containsExactly(Kind.ADVANCED, Kind.TURN);
    }

    @Test
    void aTurnThatBeginsAfterTheClockWasSetBackIsWhole() throws Exception {
        restartAfter(ofMinutes(1));
        serve(8);
        redSteps();

        assertATurnRunsOutAfter(20);
    }

    @Test
    void aBeatThatFailsGivesTimeToReturn() throws Exception {
        change("ALTER TABLE play_time RENAME TO hidden");
        store.clock().beat();
        change("ALTER TABLE hidden RENAME TO play_time");

        assertATurnRunsOutAfter(10 + 15);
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
    void aStoreWhoseLoopDoesNotRunSaysSoAtItsFirstUse() throws Exception {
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
    void whileTheDatabaseIsAwayCallsFailSoonAndThenRecoverWithNothingLost() throws Exception {
        callsFailSoonAndRecover(engine.takeAway(url));
        if (engine == Engine.POSTGRESQL) {
            callsFailSoonAndRecover(Engine.freezePostgresql());
        }
    }

    /** The database is away for too short a time to count as a freeze. */
    private void callsFailSoonAndRecover(Trouble trouble) throws Exception {
        try {
            assertTimeoutPreemptively(
                    ofSeconds(8), () -> assertThatThrownBy(this::redSteps).isInstanceOf(SQLException.class));
            clock.away(ofSeconds(3));
        } finally {
            trouble.end();
        }
        patiently(this::deadline);
        timer.tick();

        await().ignoreExceptions().until(this::timeLeft, ofSeconds(10 + 15)::equals);
        assertThat(heard()).isEmpty();
    }
}
