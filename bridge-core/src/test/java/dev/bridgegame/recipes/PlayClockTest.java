package dev.bridgegame.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.testing.PlainJvm;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class PlayClockTest {
    private long stored = 7_000;
    private boolean isDatabaseLost;
    private long uptime;
    private final PlayClock clock = new PlayClock(stored, time -> {
        if (isDatabaseLost) {
            throw new IllegalStateException("no database");
        }
        stored = time;
    });

    /** Beats for a while, and returns how far the clock advanced. */
    private long serve(long millis, long period) {
        long before = clock.now().toEpochMilli();
        for (long end = uptime + millis; uptime < end; ) {
            uptime += period;
            clock.beat(uptime);
            assertThat(clock.now().toEpochMilli()).isEqualTo(stored);
        }
        return stored - before;
    }

    @Test
    void aStartGoesOnFromTheStoredTimeAfterTenSeconds() {
        assertThat(serve(10_000, 250)).isZero();
        assertThat(serve(3_000, 250)).isEqualTo(3_000);
        assertThat(stored).isEqualTo(10_000);
    }

    @Test
    void aShortPauseCostsTwoSecondsAtMostAndEarnsNothing() {
        serve(10_000, 250);

        assertThat(serve(1_200, 1_200)).isEqualTo(1_200);
        assertThat(serve(4_000, 4_000)).isEqualTo(2_000);
        assertThat(serve(1_000, 250)).isEqualTo(1_000);
    }

    @Test
    void aLostDatabaseCostsNothingAndGivesTenSeconds() {
        serve(11_000, 250);
        isDatabaseLost = true;
        assertThat(serve(6_000, 2_000)).isZero();
        isDatabaseLost = false;

        assertThat(serve(10_250, 250)).isZero();
        assertThat(serve(500, 250)).isEqualTo(500);
    }

    @Test
    void theTimerGoesOnAfterAFailure() throws InterruptedException {
        CountDownLatch beats = new CountDownLatch(2);
        ExecutorService timer = new PlayClock(0, time -> {
                    beats.countDown();
                    throw new IllegalStateException("no database");
                })
                .start();

        assertThat(beats.await(30, TimeUnit.SECONDS)).isTrue();
        timer.shutdown();
    }

    @Test
    @Timeout(60)
    void aRealFreezeAndARealKillCostNoTime(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("clock"), "0");
        Process host = PlainJvm.start(Host.class, file.toString());
        try {
            Beat.firstAfter(0, host.inputReader());
            signal(host, "-STOP");
            Thread.sleep(700);
            long frozenAt = Long.parseLong(Files.readString(file));
            signal(host, "-CONT");
            // The beat that the freeze interrupted may still be stored.
            assertThat(Beat.firstAfter(frozenAt + 2_000, host.inputReader()).behind())
                    .isGreaterThan(26_000);

            host.destroyForcibly().waitFor();
            long killedAt = Long.parseLong(Files.readString(file));
            host = PlainJvm.start(Host.class, file.toString());
            Beat resumed = Beat.firstAfter(killedAt, host.inputReader());
            assertThat(resumed.uptime).isGreaterThan(10_000);
            assertThat(resumed.played).isLessThanOrEqualTo(killedAt + 2_000);
        } finally {
            host.destroyForcibly().waitFor();
        }
    }

    private static void signal(Process process, String signal) throws Exception {
        assertThat(new ProcessBuilder("sh", "-c", "kill " + signal + " " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    private record Beat(long uptime, long played) {
        static Beat firstAfter(long played, BufferedReader lines) {
            return lines.lines()
                    .map(line -> line.split(" ", -1))
                    .map(words -> new Beat(Long.parseLong(words[0]), Long.parseLong(words[1])))
                    .filter(beat -> beat.played > played)
                    .findFirst()
                    .orElseThrow();
        }

        long behind() {
            return uptime - played;
        }
    }

    /** A host that keeps the number in a file, and for which time runs ten times as fast. */
    static final class Host {
        private Host() {}

        public static void main(String[] args) throws Exception {
            Path file = Path.of(args[0]);
            PlayClock clock = new PlayClock(Long.parseLong(Files.readString(file)), time -> {
                try {
                    Path draft = Files.writeString(file.resolveSibling("draft"), Long.toString(time));
                    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
                } catch (IOException failed) {
                    throw new UncheckedIOException(failed);
                }
            });
            for (long started = System.nanoTime(); ; Thread.sleep(25)) {
                long uptime = (System.nanoTime() - started) / 100_000;
                clock.beat(uptime);
                System.out.println(uptime + " " + clock.now().toEpochMilli());
            }
        }
    }
}
