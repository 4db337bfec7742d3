package dev.bridgegame.examples.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundEvent.Kind;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One round cannot be written, while the database serves the others. Only PostgreSQL has locks on rows. */
class StallTest extends InATurn {
    @Override
    Engine engine() {
        return Engine.POSTGRESQL;
    }

    private Connection lockTheRound(String sql) throws SQLException {
        Connection stranger = DriverManager.getConnection(url);
        stranger.setAutoCommit(false);
        try (Statement statement = stranger.createStatement()) {
            statement.execute(sql);
        }
        return stranger;
    }

    @ParameterizedTest
    @ValueSource(strings = {"UPDATE rounds SET revision = revision", "SELECT id FROM rounds FOR UPDATE"})
    void aPressThatMeetsALockCostsNoLifeEvenIfAnotherProcessTicks(String lock) throws Exception {
        RoundStore other = newProcess();
        serve(10 + 12);
        Connection stranger = lockTheRound(lock);
        try (stranger) {
            assertThatThrownBy(this::redSteps).isInstanceOf(SQLException.class);
            store = other;
            serve(60);
            assertThat(store.load("r").orElseThrow().current()).contains("red");
        }
        timer.tick();

        assertThat(heard()).isEmpty();
        assertATurnRunsOutAfter(10 + 3);
    }

    @Test
    void aPressThatIsLateGainsNothingFromALock() throws Exception {
        Connection stranger = lockTheRound("SELECT id FROM rounds FOR UPDATE");
        try (stranger) {
            serve(15);
            assertThatThrownBy(() -> store.apply("r", Round::tick)).isInstanceOf(SQLException.class);
        }
        timer.tick();

        assertThat(heard()).containsExactly(Kind.TIMED_OUT, Kind.FELL, Kind.TURN);
    }

    /** Had the loop waited for the lock, its tick would have failed, and would be made up for only ten seconds later. */
    @Test
    void aLockedRowHoldsUpNoOtherTickAndIsTickedAsSoonAsItIsFree() throws Exception {
        open("other");
        Connection stranger = lockTheRound("SELECT id FROM rounds WHERE id = 'r' FOR UPDATE");
        try (stranger) {
            assertATurnRunsOutAfter(20);
        }
        timer.tick();

        assertThat(worked).extracting(change -> change.round().id()).containsExactly("other", "r");
    }

    @Test
    void aPressWhoseWorkTheDatabaseFailsCostsNoLife() throws Exception {
        serve(14);
        assertThatThrownBy(() -> store.apply(
                        "r",
                        InATurn::step,
                        (change, transaction) -> Database.update(transaction, "DELETE FROM nowhere")))
                .isInstanceOf(SQLException.class);
        timer.tick();

        assertATurnRunsOutAfter(10 + 1);
    }

    @Test
    void aPressThatTheHostRefusesGainsNoTime() throws Exception {
        assertThatIllegalStateException()
                .isThrownBy(() -> store.apply("r", InATurn::step, (change, transaction) -> {
                    throw new IllegalStateException("no stake");
                }));

        assertATurnRunsOutAfter(15);
    }
}
