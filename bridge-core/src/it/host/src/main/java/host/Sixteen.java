package host;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.Mark;
import dev.bridgegame.game.Rules;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundChoice;
import dev.bridgegame.round.RoundResult;
import dev.bridgegame.round.RoundRules;
import dev.bridgegame.turns.TurnOrder;
import dev.bridgegame.view.RoundView;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Function;

/**
 * Plays a round of 16 from its lobby to its last verdict, and keeps nothing but the save between two calls. Each player
 * steps up unless that panel is known to break, so four fall.
 */
final class Sixteen {
    private static final Bridge BRIDGE = Bridge.parse("DUDDUUD");
    private static final Rules ONE_LIFE = Rules.classic().withLives(1);
    private static final Instant NOW = Instant.EPOCH;

    private String save;

    private Sixteen(RoundRules rules) {
        save = Round.open("sixteen", BRIDGE, rules.withPlayers(2, 16).withShuffle(), NOW)
                .save();
        for (int seat = 0; seat < 16; seat++) {
            String player = "player " + seat;
            call(round -> round.join(player, NOW));
        }
    }

    static String withButtons() {
        return new Sixteen(RoundRules.inTurns(ONE_LIFE, TurnOrder.RELAY, Duration.ofSeconds(30))).play(round -> {
            String player = round.current().orElseThrow();
            String button =
                    round.choices(player).get(guess(round, player).index()).text();
            return round.move(player, RoundChoice.parse(button).orElseThrow(), NOW);
        });
    }

    static String withBodies() {
        return new Sixteen(RoundRules.atOnce(ONE_LIFE).withMaxSkip(0)).play(round -> {
            String player = round.stillIn().get(0);
            return round.land(player, round.match().game(player).position(), guess(round, player), NOW);
        });
    }

    private static Lane guess(Round round, String player) {
        int space = round.match().game(player).position();
        return round.match().discovered().mark(space, Lane.UP) == Mark.UNSAFE ? Lane.DOWN : Lane.UP;
    }

    private String play(Function<Round, RoundResult> step) {
        while (!Round.restore(save).phase().isOver()) {
            call(step);
        }
        JsonObject view =
                new Gson().toJsonTree(RoundView.of(Round.restore(save))).getAsJsonObject();
        return view.get("phase").getAsString() + ", "
                + view.getAsJsonObject("verdicts").size() + " verdicts, "
                + view.getAsJsonArray("winners").size() + " winners";
    }

    private void call(Function<Round, RoundResult> call) {
        RoundResult result = call.apply(Round.restore(save));
        if (!result.changed()) {
            throw new AssertionError(result);
        }
        save = result.round().save();
    }
}
