package dev.bridgegame.examples.store;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;

/**
 * The machine's time, except that it never goes back, because a round cannot move its deadlines earlier. If the machine's
 * clock is set back, this one runs on from where it was, and so is ahead of the machine.
 */
public final class StoreClock implements InstantSource {
    private final InstantSource machine;
    private long latest;
    private long lead;

    StoreClock(InstantSource machine) {
        this.machine = machine;
    }

    @Override
    public synchronized Instant instant() {
        long onTheMachine = machine.millis();
        lead = Math.max(lead, latest - onTheMachine);
        latest = onTheMachine + lead;
        return Instant.ofEpochMilli(latest);
    }

    /** Subtract this from a deadline that you send to someone who compares it with a clock of their own. */
    public synchronized Duration leadOverTheMachine() {
        return Duration.ofMillis(lead);
    }

    /** Keeps this clock from being behind a time that another process, or an earlier run, has stored. */
    synchronized void reach(long millis) {
        latest = Math.max(latest, millis);
    }
}
