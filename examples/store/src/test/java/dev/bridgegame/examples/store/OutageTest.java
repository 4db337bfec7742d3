package dev.bridgegame.examples.store;

import static dev.bridgegame.examples.store.Engine.patiently;
import static dev.bridgegame.examples.store.RoundStore.TIME_TO_RETURN;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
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
import dev.bridgegame.round.RoundResult;
import dev.bridgegame.round.RoundRules;
import dev.bridgegame.turns.TurnOrder;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test begins 5 seconds into red's turn of 20. A new store on the same database is a process that starts. */
@Timeout(90)
@ParameterizedClass
@EnumSource(Engine.class)
class OutageTest {
    private static final RoundRules RULES =
            RoundRules.inTurns(Rules.classic().withLives(2), TurnOrder.ROUND_ROBIN, ofSeconds(20));

    @Parameter
    Engine engine;

    private final TestClock clock = new TestClock();
    private final List<RoundEvent> heard = new ArrayList<>();
    private String url;
    private Database database;
    private RoundStore store;

    @BeforeEach
    void beginATurn(@TempDir Path folder) throws Exception {
        url = engine.newDatabase(folder);
        database = new Database(Database.connect(url));
        store = newProcess();
        store.open(Round.openAndStart("r", Bridge.parse("UU"), RULES, List.of("red", "blue"), clock.instant()));
        serve(5);
        heard.clear();
    }

    @AfterEach
    void disconnect() {
        database.pool().close();
    }

    private RoundStore newProcess() throws SQLException {
        return new RoundStore(database, clock, (change, transaction) -> heard.addAll(change.events()));
    }

    private void serve(int seconds) throws SQLException {
        for (int second = 0; second < seconds; second++) {
            clock.away(ofSeconds(1));
            store.tickWhatIsDue(Round::tick, change -> {});
        }
    }

    private void change(String sql) throws SQLException {
        database.transact(transaction -> Database.update(transaction, sql));
    }

    /** The time that a player has left who takes as long to return as the store allows. */
    private Duration timeLeft() throws SQLException {
        return Duration.between(clock.instant().plus(TIME_TO_RETURN), deadline());
    }

    private Instant deadline() throws SQLException {
        return store.load("r").orElseThrow().deadline().orElseThrow();
    }

    private static <T> FutureTask<T> meanwhile(Callable<T> call) {
        FutureTask<T> task = new FutureTask<>(call);
        new Thread(task).start();
        return task;
    }

    private RoundResult redSteps() throws SQLException {
        return store.apply(
                        "r",
                        (round, now) -> round.move("red", round.choices("red").get(1), now))
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 500, 2500, 259_200_000})
    void afterARestartOfAnyLengthAPlayerHasTimeToReturnAndThenWhatWasLeft(int millis) throws Exception {
        clock.pass(ofMillis(14_700), database);
        clock.away(ofMillis(millis));
        store = newProcess();
        assertThat(timeLeft()).isEqualTo(ofMillis(300));

        serve(10);
        assertThat(heard).isEmpty();
        serve(1);
        assertThat(heard).extracting(RoundEvent::kind).containsExactly(Kind.TIMED_OUT, Kind.FELL, Kind.TURN);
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
    void aRoundThatNobodyLooksAtIsPostponedByTheNextTick() throws Exception {
        clock.away(ofSeconds(4));
        store.tickWhatIsDue(Round::tick, change -> {});

        assertThat(database.query("SELECT deadline FROM rounds", row -> row.getLong(1)))
                .containsExactly(clock.millis() + TIME_TO_RETURN.toMillis() + 15_000);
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
        assertThat(heard).extracting(RoundEvent::kind).containsExactly(Kind.TIMED_OUT, Kind.FELL, Kind.TURN);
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
        change("DROP TABLE service");
        change("DROP TABLE outages");
        clock.away(ofMinutes(10));
        store = newProcess();

        assertThat(timeLeft()).isEqualTo(ofSeconds(20));
        assertThat(heard).isEmpty();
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
        assertThat(heard).isEmpty();
    }
}
