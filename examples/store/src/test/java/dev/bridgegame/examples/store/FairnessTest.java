package dev.bridgegame.examples.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** SQLite has one connection. A lobby that is joined and left without a pause must not keep it from the clock and the loop. */
@Timeout(60)
class FairnessTest {
    @Test
    void aThreadThatWaitsUsuallyGoesBeforeTheOneThatHasJustHadTheConnection(@TempDir Path folder) throws Exception {
        int overtaken = 0;
        try (Database database = new Database(Database.connect(Engine.SQLITE.newDatabase(folder)))) {
            for (int trial = 0; trial < 100; trial++) {
                AtomicInteger turn = new AtomicInteger();
                Future<Integer> waiter = database.transact(held -> {
                    Future<Integer> other = InATurn.meanwhile(() -> database.transact(its -> turn.incrementAndGet()));
                    do {
                        LockSupport.parkNanos(2_000_000);
                    } while (database.pool().getHikariPoolMXBean().getThreadsAwaitingConnection() == 0);
                    return other;
                });
                overtaken += database.transact(again -> turn.incrementAndGet()) < waiter.get() ? 1 : 0;
            }
        }

        assertThat(overtaken).isLessThan(50);
    }
}
