package dev.bridgegame.examples.store;

import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundResult;
import java.time.Instant;

/** A time that the players get back, in milliseconds since 1970. Its end includes the time to return. */
record Outage(long began, long ended) {
    static Outage endingNow(long began, StoreClock clock) {
        return new Outage(began, Math.max(began, clock.millis()) + RoundStore.TIME_TO_RETURN.toMillis());
    }

    RoundResult applyTo(Round round) {
        return round.postpone(Instant.ofEpochMilli(began), Instant.ofEpochMilli(ended));
    }
}
