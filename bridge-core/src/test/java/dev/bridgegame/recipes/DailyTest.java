package dev.bridgegame.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.game.BridgeGame;
import java.time.Instant;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;

class DailyTest {
    private static BridgeGame at(String time, String zone) {
        return Daily.challengeAt(Instant.parse(time), ZoneId.of(zone));
    }

    @Test
    void theBridgeChangesAtMidnightInTheGivenZone() {
        assertThat(at("2026-12-31T15:00:00Z", "Asia/Seoul"))
                .isEqualTo(at("2027-01-01T14:59:59Z", "Asia/Seoul"))
                .isNotEqualTo(at("2026-12-31T14:59:59Z", "Asia/Seoul"));
    }

    @Test
    void twoZonesShareABridgeOnlyWhileTheyShareTheDate() {
        assertThat(at("2027-01-01T12:00:00Z", "Asia/Seoul")).isEqualTo(at("2027-01-01T12:00:00Z", "UTC"));
        assertThat(at("2027-01-01T20:00:00Z", "Asia/Seoul")).isNotEqualTo(at("2027-01-01T20:00:00Z", "UTC"));
    }
}
