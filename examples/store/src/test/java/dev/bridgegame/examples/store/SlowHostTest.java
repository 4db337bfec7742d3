package dev.bridgegame.examples.store;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.zaxxer.hikari.HikariDataSource;
import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.game.Rules;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundRules;
import dev.bridgegame.turns.TurnOrder;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In real time, with nothing but the store's own threads. */
@Timeout(90)
class SlowHostTest {
    private static final RoundRules RULES = RoundRules.inTurns(
                    Rules.classic().withLives(1), TurnOrder.QUEUE, ofMillis(800))
            .withPlayers(1, 1);

    @ParameterizedTest
    @CsvSource({"SQLITE, 1200, 2600, 100", "POSTGRESQL, 1200, 1200, 100"})
    void abandonedRoundsEndHoweverSlowTheListenerTheWorkAndTheDatabaseAre(
            Engine engine, int listener, int work, int distance, @TempDir Path folder) throws Exception {
        ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
        Set<String> ended = ConcurrentHashMap.newKeySet();
        try (HikariDataSource near = Database.connect(engine.newDatabase(folder))) {
            RoundStore store = new RoundStore(
                    new Database(farAway(near, ofMillis(distance))),
                    InstantSource.system(),
                    (change, transaction) ->
                            sleep(ofMillis(change.round().phase().isOver() ? work : 0)));
            Future<?> unused = store.keepTicking(timer, change -> {
                ended.add(change.round().id());
                sleep(ofMillis(listener));
            });
            long started = System.nanoTime();
            Instant first = store.clock().instant();
            for (String id : List.of("a", "b")) {
                store.open(now -> Round.openAndStart(id, Bridge.parse("U"), RULES, List.of("red"), now));
            }

            await().atMost(ofSeconds(60)).until(() -> ended.size() == 2);
            assertThat(store.load("a").orElseThrow().phase().isOver()).isTrue();
            assertThat(Duration.between(first, store.clock().instant()))
                    .isLessThanOrEqualTo(Duration.ofNanos(System.nanoTime() - started));
        } finally {
            timer.shutdownNow();
        }
    }

    /** Each statement and each commit takes a round trip. */
    private static HikariDataSource farAway(HikariDataSource near, Duration roundTrip) {
        HikariDataSource far = new HikariDataSource() {
            @Override
            public Connection getConnection() throws SQLException {
                Connection real = near.getConnection();
                return (Connection) Proxy.newProxyInstance(
                        getClass().getClassLoader(), new Class<?>[] {Connection.class}, (proxy, method, arguments) -> {
                            if (Set.of("prepareStatement", "commit").contains(method.getName())) {
                                sleep(roundTrip);
                            }
                            try {
                                return method.invoke(real, arguments);
                            } catch (InvocationTargetException failure) {
                                throw failure.getCause();
                            }
                        });
            }
        };
        far.setJdbcUrl(near.getJdbcUrl());
        return far;
    }

    static void sleep(Duration time) {
        try {
            Thread.sleep(time.toMillis());
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }
}
