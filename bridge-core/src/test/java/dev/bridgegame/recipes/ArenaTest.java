package dev.bridgegame.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.Status;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ArenaTest {
    private static final int SPAWN = -1;
    private static final int GOAL = 4;
    private static final int SAFE = 1;
    private static final int UNSAFE = 0;

    private final List<String> heard = new ArrayList<>();
    private final Arena arena = new Arena(Bridge.parse("UUUU"), (player, outcome) -> heard.add(player + " " + outcome));
    private long tick;

    @BeforeEach
    void redJoins() {
        arena.onJoin("red");
    }

    private void stand(String player, int space, int lane) {
        arena.onStand(player, ++tick, space, lane);
    }

    private void cross(String player) {
        for (int space = SPAWN; space <= GOAL; space++) {
            stand(player, space, SAFE);
            stand(player, space, SAFE);
        }
    }

    private BridgeGame red() {
        return arena.match().game("red");
    }

    @Test
    void someoneWhoIsNotPlayingChangesNothing() {
        BridgeMatch before = arena.match();
        cross("visitor");
        arena.onMiss("visitor", ++tick);
        arena.onDisconnect("visitor");

        assertThat(arena.match()).isSameAs(before);
        assertThat(heard).isEmpty();
    }

    @Test
    void standingOnTheStartPlatformOrBesideTheBridgeChangesNothing() {
        BridgeMatch before = arena.match();
        stand("red", SPAWN, 0);
        stand("red", -40, 99);
        stand("red", 0, -1);
        stand("red", 0, 2);

        assertThat(arena.match()).isSameAs(before);
    }

    @Test
    void aWinnerWhoWalksOnOrBackIsPaidOnce() {
        cross("red");
        stand("red", GOAL + 1, SAFE);
        stand("red", 0, UNSAFE);
        arena.onMiss("red", ++tick);
        cross("red");

        assertThat(heard).containsOnlyOnce("red CROSSED").doesNotContain("red FELL");
    }

    @Test
    void aJumpSkipsOneSpaceAtMost() {
        stand("red", GOAL, SAFE);
        stand("red", 2, SAFE);
        assertThat(heard).isEmpty();

        stand("red", 1, SAFE);
        assertThat(red().position()).isEqualTo(2);
    }

    @Test
    void aFallCostsOneLifeHoweverOftenItIsReported() {
        stand("red", 0, UNSAFE);
        stand("red", 0, UNSAFE);
        arena.onMiss("red", ++tick);
        assertThat(red().status()).isEqualTo(Status.FALLEN);

        stand("red", SPAWN, 0);
        assertThat(red().status()).isEqualTo(Status.PLAYING);
        assertThat(red().livesLeft()).hasValue(2);
        assertThat(heard).containsExactly("red FELL");
    }

    @Test
    void aStaleReportNeitherPutsThePlayerBackNorCostsALife() {
        arena.onStand("red", 10, 0, SAFE);
        arena.onStand("red", 20, 1, UNSAFE);
        arena.onStand("red", 11, 0, SAFE);
        arena.onStand("red", 5, SPAWN, 0);
        assertThat(red().status()).isEqualTo(Status.FALLEN);

        arena.onStand("red", 30, SPAWN, 0);
        arena.onStand("red", 12, 0, SAFE);
        arena.onStand("red", 21, 1, UNSAFE);
        arena.onMiss("red", 22);
        assertThat(red().position()).isZero();
        assertThat(red().livesLeft()).hasValue(2);
    }

    @Test
    void theThirdFallIsTheLast() {
        for (int fall = 0; fall < 3; fall++) {
            arena.onMiss("red", ++tick);
            stand("red", SPAWN, 0);
        }
        cross("red");

        assertThat(heard).containsExactly("red FELL", "red FELL", "red FELL");
        assertThat(red().status()).isEqualTo(Status.LOST);
    }

    @Test
    void afterTimeIsUpNobodyGetsAPrize() {
        arena.onTimeUp();
        arena.onJoin("late");
        cross("late");
        cross("red");
        arena.onDisconnect("red");

        assertThat(heard).isEmpty();
        assertThat(arena.match().active()).containsExactly("red");
    }

    @Test
    void comingBackRefillsNoLifeAndEarnsNoSecondPrize() {
        stand("red", 0, UNSAFE);
        arena.onDisconnect("red");
        arena.onDisconnect("red");
        arena.onJoin("red");
        arena.onJoin("red");
        assertThat(red().livesLeft()).hasValue(2);

        cross("red");
        arena.onDisconnect("red");
        arena.onJoin("red");
        cross("red");
        assertThat(heard).containsOnlyOnce("red CROSSED", "red FELL");
    }

    @Test
    void fiveThousandVisitorsComeAndGo() {
        for (int number = 0; number < 5000; number++) {
            arena.onJoin("visitor" + number);
            stand("visitor" + number, 0, number % 2);
            arena.onDisconnect("visitor" + number);
        }
        arena.onJoin("last");
        cross("last");

        assertThat(arena.match().players()).containsExactly("red", "last");
        assertThat(heard).endsWith("last CROSSED");
    }

    @Test
    void whoeverFindsNoSeatOnlyWatches() {
        for (int number = 0; number < 1000; number++) {
            arena.onJoin("visitor" + number);
        }
        cross("visitor999");

        assertThat(arena.match().players()).hasSize(1000);
        assertThat(heard).isEmpty();
    }
}
