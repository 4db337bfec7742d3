package dev.bridgegame.recipes;

import dev.bridgegame.bridge.*;
import dev.bridgegame.game.*;
import dev.bridgegame.round.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;

/** The time for which the host has been serving. All its numbers are milliseconds. */
public class PlayClock {
    private final LongConsumer store;
    private volatile long played;
    private long lastBeat;
    private long timeToReturn = 10_000;

    /** Takes the number that was last stored, or 0 at first, and a function that stores it or throws. */
    public PlayClock(long stored, LongConsumer store) {
        this.played = stored;
        this.store = store;
    }

    /** Pass this to your rounds as {@code now}. */
    public Instant now() {
        return Instant.ofEpochMilli(played);
    }

    /** Beats four times a second, on a thread of its own, until you shut the returned timer down. */
    public ExecutorService start() {
        long started = System.nanoTime();
        ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
        Runnable beat = () -> beat((System.nanoTime() - started) / 1_000_000);
        Future<?> unused = timer.scheduleWithFixedDelay(beat, 0, 250, TimeUnit.MILLISECONDS);
        return timer;
    }

    void beat(long uptime) {
        long gap = uptime - lastBeat;
        long wait = gap > 5_000 ? 10_000 : timeToReturn - gap;
        long next = played + Math.min(Math.max(-wait, 0), 2_000);
        try {
            store.accept(next);
            played = next; // Only a stored time is used, so a crash cannot set the clock back.
            lastBeat = uptime;
            timeToReturn = Math.max(wait, 0);
        } catch (RuntimeException lost) {
            System.err.println("The clock stands still: " + lost);
        }
    }

    public static void main(String[] args) {
        long[] database = {0};
        PlayClock clock = new PlayClock(database[0], time -> database[0] = time);
        RoundRules rules = RoundRules.solo(Rules.classic(), Duration.ofSeconds(20));
        Round round = Round.openAndStart("round-1", Bridge.parse("UD"), rules, Arrays.asList("red"), clock.now())
                .round();

        // A real host calls start(). This one runs for 15 seconds, is killed, and runs for 15 more.
        for (int run = 0; run < 2; run++) {
            clock = new PlayClock(database[0], time -> database[0] = time);
            for (long uptime = 0; uptime <= 15_000; uptime += 250) {
                clock.beat(uptime);
            }
            Duration left = Duration.between(clock.now(), round.deadline().get());
            System.out.println(left.toMillis() / 1000 + " seconds left");
        }
    }
}
