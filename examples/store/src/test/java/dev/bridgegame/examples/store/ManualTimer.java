package dev.bridgegame.examples.store;

import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** A timer whose loop makes a pass only when the test says so. */
final class ManualTimer extends ScheduledThreadPoolExecutor {
    private Runnable loop;

    ManualTimer() {
        super(1);
    }

    @Override
    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable pass, long first, long delay, TimeUnit unit) {
        loop = pass;
        return super.scheduleWithFixedDelay(() -> {}, 1, 1, TimeUnit.DAYS);
    }

    /** Runs the loop that was started last. */
    void tick() {
        loop.run();
    }
}
