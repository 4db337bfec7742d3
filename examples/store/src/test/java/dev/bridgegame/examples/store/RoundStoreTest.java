package dev.bridgegame.examples.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.game.Rules;
import dev.bridgegame.round.Phase;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundChoice;
import dev.bridgegame.round.RoundResult;
import dev.bridgegame.round.RoundRules;
import java.nio.file.Path;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Phaser;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
@ParameterizedClass(name = "{0}, {1}")
@CsvSource({
    "SQLITE, our pool",
    "SQLITE, auto-commit off",
    "POSTGRESQL, our pool",
    "POSTGRESQL, auto-commit off",
    "POSTGRESQL, TRANSACTION_REPEATABLE_READ",
    "POSTGRESQL, TRANSACTION_SERIALIZABLE"
})
class RoundStoreTest {
    private static final RoundRules RULES = RoundRules.atOnce(Rules.classic()).withPlayers(1, 100);

    @Parameter(0)
    Engine engine;

    @Parameter(1)
    String pooling;

    private final TestClock clock = new TestClock();
    private final ManualTimer timer = new ManualTimer();
    private final List<RoundResult> heard = new ArrayList<>();
    private volatile boolean paymentsFail;
    private volatile boolean diskIsFull;
    private HikariDataSource pool;
    private Ledger ledger;
    private RoundStore store;

    @BeforeEach
    void connect(@TempDir Path folder) throws Exception {
        HikariConfig other = new HikariConfig();
        other.setJdbcUrl(engine.newDatabase(folder));
        other.setAutoCommit(!pooling.equals("auto-commit off"));
        other.setTransactionIsolation(pooling.startsWith("TRANSACTION") ? pooling : null);
        pool = pooling.equals("our pool") ? Database.connect(other.getJdbcUrl()) : new HikariDataSource(other);
        ledger = Ledger.on(new Database(pool));
        store = new RoundStore(ledger.database(), clock, clock::nanoTime, (change, transaction) -> {
            ledger.on(change, transaction);
            if (diskIsFull) {
                Engine.fillDisk(transaction);
            }
            if (paymentsFail) {
                throw new IllegalStateException("the wallet is down");
            }
        });
        Future<?> unused = store.keepTicking(timer, heard::add);
    }

    @AfterEach
    void disconnect() {
        timer.shutdown();
        pool.close();
    }

    private void pass(Duration time) throws SQLException {
        clock.pass(time, store, ledger.database());
    }

    private boolean open(String id) throws SQLException {
        return store.open(now -> Round.open(id, Bridge.parse("U"), RULES, now).tick(now))
                .isPresent();
    }

    private RoundChoice winningButtonOfRed() throws SQLException {
        open("r");
        store.apply("r", (round, time) -> round.join("red", time));
        return store.apply("r", Round::start)
                .orElseThrow()
                .round()
                .choices("red")
                .get(1);
    }

    private static <T> List<T> atOnce(int threads, IntFunction<Callable<T>> task) throws Exception {
        ExecutorService executor = Executors.newFixedThreadPool(threads);
        try {
            CyclicBarrier start = new CyclicBarrier(threads);
            List<T> results = new ArrayList<>();
            for (Future<T> result : IntStream.range(0, threads)
                    .mapToObj(thread -> executor.submit(() -> {
                        start.await();
                        return task.apply(thread).call();
                    }))
                    .toList()) {
                results.add(result.get());
            }
            return results;
        } finally {
            executor.shutdown();
        }
    }

    /** No thread stores until all have loaded the same revision, so they are sure to collide. */
    private List<RoundResult> collide(int threads, IntFunction<BiFunction<Round, Instant, RoundResult>> call)
            throws Exception {
        Phaser loaded = new Phaser(threads);
        return atOnce(
                threads,
                thread -> () -> store.apply("r", (round, time) -> {
                            if (loaded.getPhase() == 0) {
                                loaded.arriveAndAwaitAdvance();
                            }
                            return call.apply(thread).apply(round, time);
                        })
                        .orElseThrow());
    }

    @Test
    void eightJoinsAtOnceAllCount() throws Exception {
        open("r");
        collide(8, thread -> (round, time) -> round.join("p" + thread, time));

        assertThat(store.load("r").orElseThrow().stillIn()).hasSize(8);
        assertThat(ledger.balances().values()).hasSize(8).containsOnly(-10);
    }

    @Test
    void aDoubleClickFromTwoThreadsPaysOnce() throws Exception {
        RoundChoice button = winningButtonOfRed();

        assertThat(collide(2, thread -> (round, time) -> round.move("red", button, time)))
                .extracting(RoundResult::changed)
                .containsExactlyInAnyOrder(true, false);
        assertThat(ledger.balances()).isEqualTo(Map.of("red", 15));
    }

    @Test
    void anIdIsOpenedOnceAndItsRoundStays() throws Exception {
        assertThat(atOnce(4, thread -> () -> open("r"))).containsExactlyInAnyOrder(true, false, false, false);
        store.apply("r", (round, time) -> round.join("red", time));

        assertThat(open("r")).isFalse();
        assertThat(store.load("r").orElseThrow().stillIn()).containsExactly("red");
        assertThat(store.apply("no such round", Round::tick)).isEmpty();
    }

    @Test
    void aPaymentThatThrowsLosesNothingAndTheClickCanBeMadeAgain() throws Exception {
        RoundChoice button = winningButtonOfRed();
        paymentsFail = true;

        assertThatThrownBy(() -> store.apply("r", (round, time) -> round.move("red", button, time)))
                .hasMessage("the wallet is down");
        assertThat(ledger.balances()).isEqualTo(Map.of("red", -10));

        paymentsFail = false;
        store.apply("r", (round, time) -> round.move("red", button, time));
        assertThat(ledger.balances()).isEqualTo(Map.of("red", 15));
    }

    @Test
    void aFullDiskGivesItsCauseAndAfterItEachCallIsStillAllOrNothing() throws Exception {
        RoundChoice button = winningButtonOfRed();
        diskIsFull = true;
        assertThatThrownBy(() -> store.apply("r", (round, time) -> round.move("red", button, time)))
                .hasMessageContaining("disk is full");

        diskIsFull = false;
        assertThat(store.load("r").orElseThrow().winners()).isEmpty();
        paymentsFail = true;
        assertThatThrownBy(() -> store.apply("r", (round, time) -> round.move("red", button, time)))
                .hasMessage("the wallet is down");
        assertThat(store.load("r").orElseThrow().winners()).isEmpty();
        assertThat(ledger.balances()).isEqualTo(Map.of("red", -10));

        paymentsFail = false;
        store.apply("r", (round, time) -> round.move("red", button, time));
        assertThat(ledger.balances()).isEqualTo(Map.of("red", 15));
    }

    @Test
    void theWorkSeesTheJoinWithWhichARoundIsOpenedOrNeitherIsStored() throws Exception {
        Function<Instant, RoundResult> joined =
                now -> Round.open("r", Bridge.parse("U"), RULES, now).join("red", now);
        paymentsFail = true;
        assertThatThrownBy(() -> store.open(joined)).hasMessage("the wallet is down");
        assertThat(store.load("r")).isEmpty();

        paymentsFail = false;
        assertThat(store.open(joined)).isPresent();
        assertThat(store.open(joined)).isEmpty();
        assertThat(ledger.balances()).isEqualTo(Map.of("red", -10));
    }

    @Test
    void ofEightWhoComeAtOnceAfterAnOutageNoneIsLateAndNoDeadlineMoves() throws Exception {
        open("r");
        Instant deadline = store.load("r").orElseThrow().deadline().orElseThrow();
        clock.away(Duration.ofMinutes(10));
        atOnce(8, thread -> () -> store.apply("r", (round, time) -> round.join("p" + thread, time)));

        assertThat(store.load("r").orElseThrow().stillIn()).hasSize(8);
        assertThat(store.load("r").orElseThrow().deadline()).contains(deadline);
    }

    @Test
    void aTickThatFailsIsMadeUpForLater() throws Exception {
        open("r");
        pass(RULES.lobbyLimit());
        paymentsFail = true;
        timer.tick();
        paymentsFail = false;
        timer.tick();
        assertThat(heard).isEmpty();

        pass(Duration.ofSeconds(10));
        timer.tick();
        assertThat(heard).extracting(result -> result.round().phase()).containsExactly(Phase.CALLED_OFF);
    }

    @Test
    void aRoundThatCannotBeReadIsKeptAndStopsNoOther() throws Exception {
        open("damaged");
        ledger.database().transact(transaction -> Database.update(transaction, "UPDATE rounds SET save = 'br1.cut'"));
        pass(Duration.ofSeconds(1));
        open("r");
        pass(RULES.lobbyLimit());
        timer.tick();

        assertThat(store.load("r").orElseThrow().phase()).isEqualTo(Phase.CALLED_OFF);
        assertThatThrownBy(() -> store.load("damaged"))
                .isInstanceOf(SQLDataException.class)
                .hasMessageContainingAll("damaged", "cannot be read");
    }

    @Test
    void theLatestDeadlineIsTickedFirstAndABacklogGetsPastMoreDamagedRoundsThanABatchHolds() throws Exception {
        open("oldest");
        ledger.database().transact(transaction -> Database.update(transaction, """
                INSERT INTO rounds WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 60)
                SELECT 'damaged-' || i, 1, FALSE, deadline + 1, 'br1.cut' FROM n, rounds"""));
        pass(Duration.ofSeconds(1));
        open("live");
        pass(RULES.lobbyLimit());
        timer.tick();

        assertThat(heard).extracting(result -> result.round().id()).containsExactly("live", "oldest");
    }

    @Test
    void aRoundIsDeletedADayAfterItEnds() throws Exception {
        open("r");
        assertThat(ledger.openRounds()).isEqualTo(1);
        pass(Duration.ofDays(3));
        timer.tick();
        assertThat(ledger.openRounds()).isZero();

        clock.setDateBy(Duration.ofDays(1).minusMillis(1));
        timer.tick();
        assertThat(store.load("r")).isPresent();

        clock.setDateBy(Duration.ofMillis(1));
        timer.tick();
        assertThat(store.load("r")).isEmpty();
    }
}
