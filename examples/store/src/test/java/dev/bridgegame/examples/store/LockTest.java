package dev.bridgegame.examples.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Someone holds a lock on a row, which only PostgreSQL allows. */
class LockTest extends InATurn {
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

    @ParameterizedTest
    @ValueSource(strings = {"SELECT id FROM rounds FOR UPDATE", "SELECT coins FROM wallets FOR UPDATE"})
    void aPlayerWhoKeepsPressingAgainstALockLosesNoTurn(String sql) throws Exception {
        change("CREATE TABLE wallets AS SELECT 0 AS coins");
        RoundStore.Work pays = (change, transaction) -> Database.update(transaction, "UPDATE wallets SET coins = 1");
        serve(13);
        AutoCloseable stranger = lock(sql);
        try (stranger) {
            for (int press = 0; press < 2; press++) {
                assertThatThrownBy(() -> store.apply("r", InATurn::step, pays)).isInstanceOf(SQLException.class);
                serve(9);
            }
        }

        assertThat(heard()).isEmpty();
        assertThat(store.apply("r", InATurn::step, pays).orElseThrow().refusal())
                .isEmpty();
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
