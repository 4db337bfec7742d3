package host;

import com.google.gson.Gson;
import dev.bridgegame.bridge.BridgeMaker;
import dev.bridgegame.bridge.BridgeNumberGenerator;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.Status;
import dev.bridgegame.odds.Odds;
import dev.bridgegame.render.MapRenderer;
import dev.bridgegame.turns.TurnMatch;
import dev.bridgegame.turns.TurnOrder;
import dev.bridgegame.view.MatchView;
import java.util.List;
import java.util.Objects;

/** Plays a game through every exported package. The argument is the module that the library should be found in. */
public final class Host {
    private Host() {}

    public static void main(String[] args) {
        expect(args[0], Objects.toString(BridgeGame.class.getModule().getName(), "unnamed"));

        BridgeGame game = BridgeGame.start(new BridgeMaker(BridgeNumberGenerator.seeded(42)).makeBridge(3));
        game = BridgeGame.restore(game.move(Lane.DOWN).game().save()).retry();
        game = game.move(Lane.UP).game().move(Lane.DOWN).game().move(Lane.DOWN).game();

        expect(Status.WON, game.status());
        expect(2, game.attempts());
        expect("[ O |   |   ]\n[   | O | O ]", MapRenderer.classic().render(game.map()));
        expect("1/2", Odds.of(3).crossWithin(game.attempts()).toString());

        TurnMatch turns =
                TurnMatch.start(BridgeMatch.start(game.bridge(), game.rules(), List.of("red")), TurnOrder.QUEUE);
        turns = turns.move(turns.turn(), "red", Lane.UP).turnMatch();
        expect(
                "{\"finished\":false,\"discovered\":\"?O/??/??\",\"players\":[{\"id\":\"red\",\"status\":\"PLAYING\","
                        + "\"position\":1,\"lane\":1,\"attempts\":1,\"turn\":4}],\"winners\":[]}",
                new Gson().toJson(MatchView.of(turns.match())));
        expect("DECIDED, 16 verdicts, 12 winners", Sixteen.withButtons());
        expect("DECIDED, 16 verdicts, 12 winners", Sixteen.withBodies());
        System.out.println("Crossed with the library in module " + args[0]);
    }

    private static void expect(Object expected, Object actual) {
        if (!expected.equals(actual)) {
            throw new AssertionError("expected " + expected + ", but was " + actual);
        }
    }
}
