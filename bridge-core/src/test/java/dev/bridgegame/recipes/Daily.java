package dev.bridgegame.recipes;

import dev.bridgegame.bridge.*;
import dev.bridgegame.game.*;
import dev.bridgegame.odds.*;
import java.time.*;

public class Daily {
    private static final int LENGTH = 18;
    private static final int LIVES = Odds.of(LENGTH).livesNeeded(0.5);

    /** The day begins at midnight in {@code zone}. Pass one zone on every device, not the device's own. */
    public static BridgeGame challengeAt(Instant now, ZoneId zone) {
        long day = now.atZone(zone).toLocalDate().toEpochDay();
        BridgeMaker maker = new BridgeMaker(BridgeNumberGenerator.seeded(day));
        return BridgeGame.start(maker.makeBridge(LENGTH), Rules.classic().withLives(LIVES));
    }

    public static void main(String[] args) {
        Instant now = Instant.parse("2026-12-31T20:00:00Z");
        BridgeGame seoul = challengeAt(now, ZoneId.of("Asia/Seoul"));
        BridgeGame london = challengeAt(now, ZoneId.of("Europe/London"));
        System.out.println("Lives: " + seoul.livesLeft().getAsInt());
        System.out.println("1 January in Seoul:    " + seoul.bridge().layout());
        System.out.println("31 December in London: " + london.bridge().layout());
    }
}
