package dev.bridgegame.examples.store;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.game.Rules;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundEvent;
import dev.bridgegame.round.RoundEvent.Kind;
import dev.bridgegame.round.RoundResult;
import dev.bridgegame.round.RoundRules;
import dev.bridgegame.turns.TurnOrder;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Each test begins 5 seconds into red's turn of 20. Each store on the database stands for a process. */
@Timeout(90)
abstract class InATurn {
    static final RoundRules RULES =
            RoundRules.inTurns(Rules.classic().withLives(2), TurnOrder.ROUND_ROBIN, ofSeconds(20));

    final TestClock clock = new TestClock();
    private final List<ManualTimer> timers = new ArrayList<>();
    final List<RoundResult> worked = new CopyOnWriteArrayList<>();
    String url;
    Database database;

    /** The store that was started last, and its timer. */
    RoundStore store;

    ManualTimer timer;

    abstract Engine engine();

    @BeforeEach
    void beginATurn(@TempDir Path folder) throws Exception {
        url = engine().newDatabase(folder);
        database = new Database(Database.connect(url));
        startAProcess();
        open("r");
        serve(5);
        worked.clear();
    }

    @AfterEach
    void disconnect() throws SQLException {
        stopAll();
        database.close();
    }

    void stopAll() {
        timers.forEach(ManualTimer::shutdown);
    }

    void startAProcess() throws SQLException {
        startAProcess((change, transaction) -> worked.add(change), change -> {});
    }

    void startAProcess(RoundStore.Work work, Consumer<RoundResult> listener) throws SQLException {
        timer = new ManualTimer();
        timers.add(timer);
        store = new RoundStore(database, clock, clock::nanoTime, work);
        Future<?> unused = store.keepTicking(timer, listener);
    }

    void restartAfter(Duration downtime) throws SQLException {
        stopAll();
        clock.away(downtime);
        startAProcess();
    }

    void open(String id) throws SQLException {
        store.open(now -> Round.openAndStart(id, Bridge.parse("UU"), RULES, List.of("red", "blue"), now));
    }

    /** The events that the work has seen. */
    List<Kind> heard() {
        return worked.stream()
                .flatMap(change -> change.events().stream())
                .map(RoundEvent::kind)
                .toList();
    }

    void serve(int seconds) throws SQLException {
        store.clock().beat(); // A press that failed has asked for one.
        for (int second = 0; second < seconds; second++) {
            clock.away(ofSeconds(1));
            store.clock().beat();
            timer.tick();
        }
    }

    /** The loop alone must time a turn out, in the last of these seconds and no sooner. */
    void assertATurnRunsOutAfter(int seconds) throws SQLException {
        worked.clear();
        serve(seconds - 1);
        assertThat(heard()).isEmpty();
        serve(1);
        assertThat(heard()).containsExactly(Kind.TIMED_OUT, Kind.FELL, Kind.TURN);
    }

    void change(String sql, Object... values) throws SQLException {
        database.transact(transaction -> Database.update(transaction, sql, values));
    }

    Duration timeLeft() throws SQLException {
        store.clock().beat();
        return store.clock().timeLeft(deadline());
    }

    Instant deadline() throws SQLException {
        return store.load("r").orElseThrow().deadline().orElseThrow();
    }

    static <T> FutureTask<T> meanwhile(Callable<T> call) {
        FutureTask<T> task = new FutureTask<>(call);
        new Thread(task).start();
        return task;
    }

    RoundResult redSteps() throws SQLException {
        return store.apply("r", InATurn::step).orElseThrow();
    }

    static RoundResult step(Round round, Instant now) {
        return round.move("red", round.choices("red").get(1), now);
    }
}
