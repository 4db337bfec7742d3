package dev.bridgegame.recipes;

import dev.bridgegame.bridge.*;
import dev.bridgegame.game.*;
import dev.bridgegame.round.*;
import java.time.*;
import java.util.*;
import java.util.function.*;

/** Tells a round what the world's physics has decided. Call it on the game's thread only. */
public class Referee {
    public static final RoundRules RULES =
            RoundRules.atOnce(Rules.classic().withLives(1)).withTimeLimit(Duration.ofMinutes(2));

    private final Consumer<RoundResult> store;
    private Round round;

    /** The round has started, on a bridge with a goal zone. The callback stores a result and acts on its events. */
    public Referee(Round round, Consumer<RoundResult> store) {
        this.round = round;
        this.store = store;
    }

    public void stepped(String player, int space, Lane lane, Instant now) {
        if (round.stillIn().contains(player)) {
            keep(round.strike(player, space, lane, inTime(now)));
        }
    }

    public void died(String player, Instant now) {
        keep(round.fall(player, inTime(now)));
    }

    /** Call it about once a second, with the players in the goal. When time is up, they win and the rest lose. */
    public void tick(Set<String> inGoal, Instant now) {
        Instant end = inTime(now);
        if (end.isBefore(now)) {
            int goal = round.match().bridge().length() - 1;
            for (String player : round.stillIn()) {
                keep(inGoal.contains(player) ? round.land(player, goal, Lane.DOWN, end) : round.fall(player, end));
            }
        }
    }

    /** At the time limit even the players in the goal would lose, so this caps the time at 1 ms before it. */
    private Instant inTime(Instant now) {
        return round.endsAt()
                .map(end -> end.minusMillis(1))
                .filter(now::isAfter)
                .orElse(now);
    }

    private void keep(RoundResult result) {
        if (result.changed()) {
            store.accept(result);
            round = result.round();
        }
    }

    public static void main(String[] args) {
        Instant now = Instant.EPOCH;
        Bridge bridge = Bridge.parse("UD").withGoalZone();
        Round round = Round.openAndStart("game-1", bridge, RULES, Arrays.asList("red", "blue", "green"), now)
                .round();
        Referee referee = new Referee(
                round,
                result -> result.events().forEach(event -> System.out.println(event.kind() + " " + event.player())));

        referee.stepped("red", 0, Lane.DOWN, now); // The panel breaks, but red jumps clear.
        referee.died("blue", now);
        referee.tick(Collections.singleton("red"), now.plusSeconds(120));
    }
}
