package dev.bridgegame.examples.store;

import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bridgegame.round.RoundResult;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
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
    void aPressWhoseWorkTheDatabaseFailsCostsNoLifeAndTheListenerIsToldOfTheWait() throws SQLException {
        List<RoundResult> told = new ArrayList<>();
        stopAll();
        startAProcess((change, transaction) -> worked.add(change), told::add);
        serve(10 + 14);
        RoundStore.Work broken = (change, transaction) -> Database.update(transaction, "DELETE FROM nowhere");
        assertThatThrownBy(() -> store.apply("r", InATurn::step, broken)).isInstanceOf(SQLException.class);
        timer.tick();

        assertThat(told).hasSize(1).isEqualTo(worked);
        assertATurnRunsOutAfter(10 + 1);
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
