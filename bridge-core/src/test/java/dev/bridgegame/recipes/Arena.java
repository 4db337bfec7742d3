package dev.bridgegame.recipes;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.BridgeSpace;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.MatchMoveResult;
import dev.bridgegame.game.Outcome;
import dev.bridgegame.game.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** One round on a bridge of two lanes. Call it on the game's thread only. */
public class Arena {
    private static final int LIVES = 3;
    private static final int SEATS = 1000;
    private static final int MOST_SPACES_SKIPPED = 1;

    private final BiConsumer<String, Outcome> listener; // Drops the player on FELL, and pays on CROSSED.
    private final Map<String, Long> latestTick = new HashMap<>();
    private final Map<String, Integer> livesWhenLeft = new HashMap<>();
    private BridgeMatch match;

    public Arena(Bridge glass, BiConsumer<String, Outcome> listener) {
        List<BridgeSpace> spaces = new ArrayList<>(glass.spaces());
        spaces.add(BridgeSpace.of(2, Arrays.asList(Lane.DOWN, Lane.UP))); // The goal zone.
        this.match = BridgeMatch.start(Bridge.of(spaces), Rules.classic().withLives(LIVES), Collections.emptyList());
        this.listener = listener;
    }

    public void onJoin(String player) {
        if (match.has(player) || match.isFinished() || match.players().size() == SEATS) {
            return;
        }
        match = match.join(player);
        for (int lives = LIVES; lives > livesWhenLeft.getOrDefault(player, LIVES); lives--) {
            match = match.fall(player).match().retry(player);
        }
    }

    /** Frees the seat. Whoever comes back has the lives that they left with, and a winner has none. */
    public void onDisconnect(String player) {
        if (match.has(player)) {
            BridgeGame game = match.game(player);
            livesWhenLeft.put(
                    player, game.status().isOver() ? 0 : game.livesLeft().getAsInt());
            match = match.remove(player);
        }
    }

    /** Anyone stands anywhere. Spaces below 0 are the start platform, where a fallen player respawns. */
    public void onStand(String player, long tick, int space, int lane) {
        if (!isNews(player, tick)) {
            return;
        }
        boolean onBridge = space < match.bridge().length() && (lane == 0 || lane == 1);
        if (space < 0) {
            match = match.retry(player);
        } else if (onBridge && space <= match.game(player).position() + MOST_SPACES_SKIPPED) {
            accept(player, match.land(player, space, Lane.of(lane)));
        }
    }

    /** Anyone is below the bridge, having missed the panels or broken one. */
    public void onMiss(String player, long tick) {
        if (isNews(player, tick)) {
            accept(player, match.fall(player));
        }
    }

    public void onTimeUp() {
        match = match.finish();
    }

    public BridgeMatch match() {
        return match;
    }

    /** A report counts if it is of a player in the match, and no later one of theirs has come. */
    private boolean isNews(String player, long tick) {
        return match.has(player) && latestTick.merge(player, tick, Math::max) == tick;
    }

    private void accept(String player, MatchMoveResult result) {
        match = result.match();
        if (result.outcome() != Outcome.IGNORED) {
            listener.accept(player, result.outcome());
        }
    }

    public static void main(String[] args) {
        Arena arena = new Arena(Bridge.parse("UDD"), (player, outcome) -> System.out.println(player + " " + outcome));
        arena.onJoin("red");
        arena.onJoin("blue");
        arena.onStand("red", 1, 0, 0);
        arena.onMiss("red", 2); // The same fall, seen again.
        arena.onStand("blue", 3, 1, 0);
        arena.onStand("blue", 4, 3, 0);
        arena.onTimeUp();
        System.out.println("Crossed: " + arena.match().winners() + ", still in: "
                + arena.match().active());
    }
}
