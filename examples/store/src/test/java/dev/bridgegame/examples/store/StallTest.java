package dev.bridgegame.examples.store;

import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.InstanceOfAssertFactories.THROWABLE;
import static org.awaitility.Awaitility.await;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundEvent.Kind;
import dev.bridgegame.round.RoundResult;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One round cannot be written, while the database serves the others. Only PostgreSQL has locks on rows. */
class StallTest extends InATurn {
    @Override
    Engine engine() {
        return Engine.POSTGRESQL;
    }

    /** The lock is free when {@code close} returns. Closing the connection alone would not wait for that. */
    private AutoCloseable lock(String sql) throws SQLException {
        Connection stranger = DriverManager.getConnection(url);
        stranger.setAutoCommit(false);
        try (Statement statement = stranger.createStatement()) {
            statement.execute(sql);
        }
        return () -> {
            try (stranger) {
                stranger.rollback();
            }
        };
    }

    /** Steps and falls are paid from one wallet. */
    private void startAProcessThatPays() throws SQLException {
        startAProcess(
                (change, transaction) -> {
                    if (!change.events().isEmpty()) {
                        Database.update(transaction, "UPDATE wallets SET coins = coins + 1");
                    }
                    worked.add(change);
                },
                change -> {});
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE rounds SET revision = revision",
                "SELECT id FROM rounds FOR UPDATE",
                "SELECT coins FROM wallets FOR UPDATE"
            })
    void aPressThatMeetsALockStopsItsRoundUntilTheLockIsGoneEvenIfAnotherProcessTicks(String sql) throws Exception {
        change("CREATE TABLE wallets AS SELECT 0 AS coins");
        stopAll();
        startAProcessThatPays();
        RoundStore pressed = store;
        ManualTimer itsTimer = timer;
        startAProcessThatPays();
        serve(10 + 12);
        AutoCloseable stranger = lock(sql);
        try (stranger) {
            pressed.clock().beat();
            assertThatThrownBy(() -> pressed.apply("r", InATurn::step)).isInstanceOf(SQLException.class);
            for (int second = 0; second < 16; second++) {
                serve(1);
                pressed.clock().beat();
                itsTimer.tick();
            }
        }
        itsTimer.tick();

        assertThat(store.load("r").orElseThrow().match().game("red").position()).isZero();
        assertThat(database.query("SELECT coins FROM wallets", row -> row.getInt(1)))
                .containsExactly(0);
        assertATurnRunsOutAfter(10 + 3);
    }

    @Test
    void aStallEndsWithTheProcessThatMetIt() throws Exception {
        AutoCloseable stranger = lock("SELECT id FROM rounds FOR UPDATE");
        try (stranger) {
            assertThatThrownBy(this::redSteps).isInstanceOf(SQLException.class);
        }
        restartAfter(ofMinutes(1));

        assertATurnRunsOutAfter(10 + 10 + 15);
    }

    @Test
    void aSecondPressThatOutwaitsTheLockKeepsTheTimeThatTheFirstHasWon() throws Exception {
        serve(14);
        AutoCloseable stranger = lock("SELECT id FROM rounds FOR UPDATE");
        Future<RoundResult> second;
        try (stranger) {
            Future<RoundResult> first = meanwhile(this::redSteps);
            await().until(() -> waitingForALock() == 1);
            serve(2);
            Thread.sleep(700); // So that the second press is still waiting when the first gives up.
            second = meanwhile(() -> Engine.patiently(this::redSteps));
            assertThatThrownBy(first::get).hasCauseInstanceOf(SQLException.class);
        }

        assertThat(second.get().refusal()).isEmpty();
        assertThat(heard()).containsExactly(Kind.ADVANCED, Kind.TURN);
    }

    private int waitingForALock() throws SQLException {
        String sql = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()";
        return database.query(sql, row -> 1).size();
    }

    @Test
    void onceARoundIsStalledItsPressesGiveTheirConnectionsBackSooner() throws Exception {
        AutoCloseable stranger = lock("SELECT id FROM rounds FOR UPDATE");
        try (stranger) {
            assertThatThrownBy(this::redSteps).hasMessageContaining("statement timeout");
            assertThatThrownBy(this::redSteps).hasMessageContaining("lock timeout");
        }
    }

    /** The loop has other rounds to tick. */
    @Test
    void aTickWhoseWorkMeetsALockGivesUpBeforeTheStatementTimesOut() throws Exception {
        change("CREATE TABLE wallets AS SELECT 0 AS coins");
        List<SQLException> failures = new ArrayList<>();
        stopAll();
        startAProcess(
                (change, transaction) -> {
                    try {
                        Database.update(transaction, "UPDATE wallets SET coins = 1");
                    } catch (SQLException failure) {
                        failures.add(failure);
                        throw failure;
                    }
                },
                change -> {});
        AutoCloseable stranger = lock("SELECT * FROM wallets FOR UPDATE");
        try (stranger) {
            serve(10 + 15);
        }

        assertThat(failures).singleElement(THROWABLE).hasMessageContaining("lock timeout");
    }

    @Test
    void aWorkThatIsTooSlowForAPressIsNoLockAndItsRoundStillTimesOut() throws Exception {
        stopAll();
        startAProcess(
                (change, transaction) -> {
                    if (!change.events().isEmpty()) {
                        Database.query(transaction, "SELECT pg_sleep(2.1)", row -> 1);
                        worked.add(change);
                    }
                },
                change -> {});
        serve(10);
        assertThatThrownBy(this::redSteps).hasMessageContaining("statement timeout");
        timer.tick();

        assertATurnRunsOutAfter(10 + 15);
    }

    @Test
    void aWorkThatSwallowsAFailureDoesNotMakeALostChangeLookStored() {
        RoundStore.Work careless = (change, transaction) ->
                assertThatThrownBy(() -> Database.update(transaction, "INSERT INTO play_time VALUES (1, 0)"));

        assertThatThrownBy(() -> store.apply("r", InATurn::step, careless)).isInstanceOf(SQLException.class);
        assertThatThrownBy(() -> store.open(
                        now -> Round.open("new", Bridge.parse("U"), RULES, now).join("red", now), careless))
                .isInstanceOf(SQLException.class);
    }

    @Test
    void aPressThatIsLateGainsNothingFromALock() throws Exception {
        AutoCloseable stranger = lock("SELECT id FROM rounds FOR UPDATE");
        try (stranger) {
            serve(15);
            assertThatThrownBy(() -> store.apply("r", Round::tick)).isInstanceOf(SQLException.class);
        }
        timer.tick();

        Round round = store.load("r").orElseThrow();
        assertThat(round.current()).contains("blue");
        assertThat(round.match().game("red").livesLeft()).hasValue(1);
    }

    /** Had the loop waited for the lock, its tick would have failed, and would be made up for only ten seconds later. */
    @Test
    void aLockedRowHoldsUpNoOtherTickAndIsTickedAsSoonAsItIsFree() throws Exception {
        open("other");
        AutoCloseable stranger = lock("SELECT id FROM rounds WHERE id = 'r' FOR UPDATE");
        try (stranger) {
            assertATurnRunsOutAfter(20);
        }
        timer.tick();

        assertThat(worked).extracting(change -> change.round().id()).containsExactly("other", "r");
    }
}
