package dev.bridgegame.examples.store;

import static java.time.Duration.ofDays;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.round.Round;
import java.sql.SQLException;
import java.time.Instant;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** What the host has added to the store refuses a change, or fails. */
@ParameterizedClass
@EnumSource(Engine.class)
class WorkTest extends InATurn {
    @Parameter
    Engine engine;

    @Override
    Engine engine() {
        return engine;
    }

    @Test
    void aPressThatTheHostRefusesGainsNoTime() throws SQLException {
        assertThatIllegalStateException()
                .isThrownBy(() -> store.apply("r", InATurn::step, (change, transaction) -> {
                    throw new IllegalStateException("no stake");
                }));

        assertATurnRunsOutAfter(15);
    }

    @Test
    void aPressThatAConstraintRefusesGainsNoTime() throws SQLException {
        change("CREATE TABLE wallets (coins INT CHECK (coins >= 0))");
        RoundStore.Work charge =
                (change, transaction) -> Database.update(transaction, "INSERT INTO wallets VALUES (-1)");
        assertThatThrownBy(() -> store.apply("r", InATurn::step, charge)).isInstanceOf(SQLException.class);

        assertATurnRunsOutAfter(15);
    }

    @Test
    void anErrorInTheWorkOrTheListenerStopsNoOtherRound() throws SQLException {
        open("broken");
        stopAll();
        startAProcess(
                (change, transaction) -> {
                    if (change.round().id().equals("broken")) {
                        throw new NoClassDefFoundError("Bank");
                    }
                    worked.add(change);
                },
                change -> {
                    throw new NoClassDefFoundError("Screen");
                });

        assertATurnRunsOutAfter(10 + 15);
        assertATurnRunsOutAfter(20);
    }

    @Test
    void aPressWhoseWorkTheDatabaseFailsGivesTenSecondsToAllRoundsAndItsWorkRunsOnce() throws SQLException {
        open("other");
        AtomicInteger runs = new AtomicInteger();
        RoundStore.Work broken =
                (change, transaction) -> Database.update(transaction, "DELETE FROM nowhere" + runs.incrementAndGet());
        for (int press = 0; press < 2; press++) {
            assertThatThrownBy(() -> store.apply("other", InATurn::step, broken))
                    .isInstanceOf(SQLException.class);
        }

        assertATurnRunsOutAfter(10 + 15);
        assertThat(runs).hasValue(2);
    }

    @Test
    void aTickOrACallInTheBackgroundThatFailsGivesNoTime() throws SQLException {
        store.open(now -> Round.open("broken", Bridge.parse("U"), RULES.withLobbyLimit(ofSeconds(1)), now)
                .tick(now));
        stopAll();
        startAProcess(
                (change, transaction) -> {
                    if (change.round().id().equals("broken")) {
                        Database.update(transaction, "DELETE FROM nowhere");
                    }
                    worked.add(change);
                },
                change -> {});
        serve(12);
        assertThatThrownBy(() -> store.applyInBackground("broken", Round::tick)).isInstanceOf(SQLException.class);

        assertATurnRunsOutAfter(10 + 15 - 12);
    }

    /** PostgreSQL would answer the commit with a rollback, and no error. In SQLite only that statement fails. */
    @Test
    void aWorkThatSwallowsAFailureDoesNotMakeALostChangeLookStored() throws SQLException {
        RoundStore.Work careless = (change, transaction) ->
                assertThatThrownBy(() -> Database.update(transaction, "INSERT INTO play_time VALUES (1, 0, 0)"));
        Throwable failure = catchThrowable(() -> store.apply("r", InATurn::step, careless));

        assertThat(store.load("r").orElseThrow().match().game("red").position()).isEqualTo(failure == null ? 1 : 0);
    }

    /** Only the store's own thread beats here. */
    @Test
    void theClockRunsWhileTheListenerHangsSoAnAbandonedRoundEnds() throws Exception {
        Semaphore hanging = new Semaphore(0);
        stopAll();
        startAProcess((change, transaction) -> worked.add(change), change -> hanging.acquireUninterruptibly());
        clock.pass(ofSeconds(10 + 15), store, database);
        Future<Object> loop = meanwhile(Executors.callable(timer::tick));
        await().until(hanging::hasQueuedThreads);
        Instant before = store.clock().now();
        clock.away(ofSeconds(2));
        await().until(store.clock()::now, before.plusSeconds(2)::equals);
        hanging.release(10);
        loop.get();

        serve(3 * 20);
        assertThat(store.load("r").orElseThrow().phase().isOver()).isTrue();
    }

    @Test
    void aRoundThatAForeignKeyKeepsStopsNoOtherFromBeingDeleted() throws SQLException {
        open("kept");
        change("CREATE TABLE receipts (round_id TEXT REFERENCES rounds)");
        change("INSERT INTO receipts VALUES ('kept')");
        store.apply("r", (round, now) -> round.cancel());
        serve(1);
        store.apply("kept", (round, now) -> round.cancel());
        clock.away(ofDays(2));
        timer.tick();

        assertThat(store.load("r")).isEmpty();
        assertThat(store.load("kept")).isPresent();
    }
}
