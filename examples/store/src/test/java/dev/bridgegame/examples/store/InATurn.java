package dev.bridgegame.examples.store;

import static dev.bridgegame.examples.store.RoundStore.TIME_TO_RETURN;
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
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Each test begins 5 seconds into red's turn of 20. A new store on the same database is a process that starts. */
@Timeout(90)
abstract class InATurn {
    static final RoundRules RULES =
            RoundRules.inTurns(Rules.classic().withLives(2), TurnOrder.ROUND_ROBIN, ofSeconds(20));

    final TestClock clock = new TestClock();
    final ManualTimer timer = new ManualTimer();
    final List<RoundResult> worked = new CopyOnWriteArrayList<>();
    String url;
    Database database;
    RoundStore store;

    abstract Engine engine();

    @BeforeEach
    void beginATurn(@TempDir Path folder) throws Exception {
        url = engine().newDatabase(folder);
        database = new Database(Database.connect(url));
        store = newProcess();
        open("r");
        serve(5);
        worked.clear();
    }

    @AfterEach
    void disconnect() {
        timer.shutdown();
        database.pool().close();
    }

    RoundStore newProcess() throws SQLException {
        return newProcess(clock);
    }

    RoundStore newProcess(InstantSource machineClock) throws SQLException {
        RoundStore started = new RoundStore(database, machineClock, (change, transaction) -> worked.add(change));
        Future<?> unused = started.keepTicking(timer, change -> {});
        return started;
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

    void serve(int seconds) {
        for (int second = 0; second < seconds; second++) {
            clock.away(ofSeconds(1));
            timer.tick();
        }
    }

    /** The loop alone must time a turn out, in the last of these seconds and no sooner. */
    void assertATurnRunsOutAfter(int seconds) {
        worked.clear();
        serve(seconds - 1);
        assertThat(heard()).isEmpty();
        serve(1);
        assertThat(heard()).containsExactly(Kind.TIMED_OUT, Kind.FELL, Kind.TURN);
    }

    void change(String sql, Object... values) throws SQLException {
        database.transact(transaction -> Database.update(transaction, sql, values));
    }

    /** The time that a player has left who takes as long to return as the store allows. */
    Duration timeLeft() throws SQLException {
        Instant deadline = deadline();
        return Duration.between(store.clock().instant().plus(TIME_TO_RETURN), deadline);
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
