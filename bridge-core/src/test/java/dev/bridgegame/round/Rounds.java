package dev.bridgegame.round;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.Rules;
import dev.bridgegame.turns.TurnOrder;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Rounds for tests, and their events as short texts. */
public final class Rounds {
    public static final Instant T0 = Instant.parse("2027-01-01T00:00:00Z");
    public static final Rules ONE_LIFE = Rules.classic().withLives(1);
    public static final Rules TWO_LIVES = Rules.classic().withLives(2);

    private Rounds() {}

    public static Instant after(long seconds) {
        return T0.plusSeconds(seconds);
    }

    /** Turns of ten seconds. */
    public static RoundRules inTurns(Rules rules, TurnOrder order) {
        return RoundRules.inTurns(rules, order, Duration.ofSeconds(10));
    }

    public static Round lobby(String layout, RoundRules rules, String... players) {
        Round round = Round.open("r1", Bridge.parse(layout), rules, T0);
        for (String player : players) {
            round = round.join(player, T0).round();
        }
        return round;
    }

    public static Round started(String layout, RoundRules rules, String... players) {
        return lobby(layout, rules, players).start(T0).round();
    }

    public static RoundResult click(Round round, String player, Lane lane) {
        return round.move(player, round.choices(player).get(lane.index()), T0);
    }

    /** Returns texts such as {@code FELL a 2/0}, where the place is the space and the lane. */
    public static List<String> told(RoundResult result) {
        return result.events().stream()
                .map(event -> event.kind() + " " + event.player()
                        + (event.space().isPresent() ? " " + event.space().getAsInt() : "")
                        + event.lane().map(lane -> "/" + lane.index()).orElse(""))
                .toList();
    }
}
