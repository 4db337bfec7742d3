package dev.bridgegame.round;

import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;

/** The times of a round, in milliseconds since 1970. It reads no clock: each call brings its own time. */
final class Clock {
    /** The last millisecond of the year 9999. No deadline is later, so each is a time that a host may pass. */
    static final long LATEST = 253_402_300_799_999L;

    static final long NEVER = Long.MAX_VALUE;

    /** The clock of a round that is over. */
    static final Clock STOPPED = new Clock(0, NEVER, NEVER);

    private static final Duration SHORTEST_LIMIT = Duration.ofMillis(1);
    private static final Duration LONGEST_LIMIT = Duration.ofDays(366);

    /** The time of the opening, or of the last change. */
    final long changedAt;

    /** When the lobby's time runs out, or in play the time limit. */
    final long phaseEndsAt;

    final long turnEndsAt;

    Clock(long changedAt, long phaseEndsAt, long turnEndsAt) {
        this.changedAt = changedAt;
        this.phaseEndsAt = phaseEndsAt;
        this.turnEndsAt = turnEndsAt;
    }

    /** Returns the clock of a phase that begins now. */
    static Clock start(long now, Optional<Duration> limit) {
        return new Clock(now, after(now, limit), NEVER);
    }

    Clock startTurn(long now, Optional<Duration> limit) {
        return new Clock(now, phaseEndsAt, after(now, limit));
    }

    Clock changedAt(long now) {
        return new Clock(now, phaseEndsAt, turnEndsAt);
    }

    /** Servers' clocks differ, so a time before the last change counts as the time of that change. */
    long read(Instant now) {
        return Math.max(millisOf(now), changedAt);
    }

    long deadline() {
        return Math.min(phaseEndsAt, turnEndsAt);
    }

    boolean isPhaseUp(long now) {
        return now >= phaseEndsAt;
    }

    /** A turn counts as up only if it ran out before the time limit did, which comes first in a tie. */
    boolean isTurnUp(long now) {
        return now >= turnEndsAt && turnEndsAt < phaseEndsAt;
    }

    static long after(long now, Optional<Duration> limit) {
        return limit.isPresent() ? Math.min(now + limit.get().toMillis(), LATEST) : NEVER;
    }

    static Optional<Instant> instantOf(long millis) {
        return millis == NEVER ? Optional.empty() : Optional.of(Instant.ofEpochMilli(millis));
    }

    static long millisOf(Instant now) {
        long second = now.getEpochSecond();
        if (second < 0 || second > LATEST / 1000) {
            // In seconds, since Instant.toString would bring a whole formatter into a browser build.
            throw new IllegalArgumentException(
                    "now must be in the years 1970 to 9999, but was " + second + " seconds from 1970");
        }
        return now.toEpochMilli();
    }

    /** Returns a limit in whole milliseconds, and refuses one that is out of range. */
    static Duration checkLimit(String name, Duration limit) {
        if (limit.compareTo(SHORTEST_LIMIT) < 0 || limit.compareTo(LONGEST_LIMIT) > 0) {
            throw new IllegalArgumentException(name + " must be from 1 ms to 366 days, but was " + limit);
        }
        return Duration.ofMillis(limit.toMillis());
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Clock)) {
            return false;
        }
        Clock that = (Clock) other;
        return changedAt == that.changedAt && phaseEndsAt == that.phaseEndsAt && turnEndsAt == that.turnEndsAt;
    }

    @Override
    public int hashCode() {
        return Objects.hash(changedAt, phaseEndsAt, turnEndsAt);
    }
}
