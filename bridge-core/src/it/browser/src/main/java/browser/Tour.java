package browser;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.BridgeMaker;
import dev.bridgegame.bridge.BridgeNumberGenerator;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMap;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.Mark;
import dev.bridgegame.game.Respawn;
import dev.bridgegame.game.Rules;
import dev.bridgegame.game.Status;
import dev.bridgegame.odds.Fraction;
import dev.bridgegame.odds.Odds;
import dev.bridgegame.render.MapRenderer;
import dev.bridgegame.turns.TurnMatch;
import dev.bridgegame.turns.TurnOrder;
import dev.bridgegame.view.GameView;
import dev.bridgegame.view.MatchView;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.zip.CRC32;

/** Goes through every package of the library, and prints what it sees. It also runs on Java 8. */
public final class Tour {
    private static final MapRenderer TOWER =
            MapRenderer.classic().withSymbol(Mark.SAFE, "🟩").withVertical();

    private Tour() {}

    public static void main(String[] args) {
        for (long seed : new long[] {0, 42, -1, Long.MIN_VALUE, Long.MAX_VALUE}) {
            BridgeNumberGenerator random = BridgeNumberGenerator.seeded(seed);
            BridgeMaker maker = new BridgeMaker(random);
            for (Bridge bridge :
                    Arrays.asList(maker.makeBridge(6), maker.makeBridge(70), maker.makeBridge(9, 16, 11))) {
                print(Bridge.parse(bridge.layout()).layout());
                printOdds(playAlone(bridge, random));
                for (TurnOrder order : TurnOrder.values()) {
                    playInTurns(bridge, order, random);
                }
            }
        }
        print(Bridge.parse("\uFEFF['r',\u00A0'l', 'l']\u200b").layout());
        print(Bridge.parse("[\"Right\", \"left\", \"LEFT\"]").layout());
        print(new BridgeMaker(BridgeNumberGenerator.secure()).makeBridge(18));
        readBadTexts();
        RoundTour.run();
        print("The tour is over.");
    }

    private static BridgeGame playAlone(Bridge bridge, BridgeNumberGenerator random) {
        BridgeGame game = BridgeGame.start(bridge, Rules.classic().withLives(3).withRespawn(Respawn.LAST_SAFE));
        while (!game.status().isOver()) {
            Lane lane = Lane.of(random.generate(bridge.lanes()));
            game = game.status() == Status.FALLEN
                    ? game.retry()
                    : game.move(lane).game();
            game = BridgeGame.restore(game.save());
            print(game.save(), game, game.map(), GameView.of(game));
        }
        BridgeMap map = BridgeMap.parse(game.discovered().layout());
        print(MapRenderer.classic().withFullLength().render(map));
        print(MapRenderer.classic().withSymbol(Mark.UNKNOWN, "·").render(map));
        map.forEachMark((space, lane, mark) -> print(space, lane, mark));
        print(TOWER.render(map, (space, lane, drawn) -> space == lane.index() ? "@" : drawn));
        return game;
    }

    private static void playInTurns(Bridge bridge, TurnOrder order, BridgeNumberGenerator random) {
        BridgeMatch match =
                BridgeMatch.start(bridge, Rules.classic().withLives(2), Arrays.asList("red", "다리 🦑", "a\n\"b"));
        TurnMatch turns = TurnMatch.start(match, order).timeOut(1).turnMatch().pass(2, "다리 🦑");
        while (turns.current().isPresent()) {
            Lane lane = Lane.of(random.generate(bridge.lanes()));
            turns = TurnMatch.restore(turns.move(turns.turn(), turns.current().get(), lane)
                    .turnMatch()
                    .save());
            print(
                    turns.save(),
                    turns,
                    turns.line(),
                    BridgeMatch.restore(turns.match().save()).save());
        }
        BridgeMatch finished =
                turns.update(m -> m.remove("red").join("late").finish()).match();
        print(BridgeMatch.restore(finished.save()).save(), MatchView.of(finished));
    }

    private static void printOdds(BridgeGame game) {
        Odds live = Odds.of(game.bridge()).given(game.discovered());
        Fraction payout =
                Fraction.of(98, 1).dividedBy(live.reachWithoutFall(game.bridge().length()));
        print(live, live.crossWithin(3), live.expectedFalls(), live.expectedSurvivors(16), live.livesNeeded(0.5));
        print(Double.doubleToLongBits(live.crossWithin(3).doubleValue()), payout.toBigDecimal(2, RoundingMode.DOWN));
        print(Odds.of(game.bridge().length(), 4, 3).exactFalls(2));
    }

    private static void readBadTexts() {
        printRefusal(() -> BridgeGame.restore("bg1.=ffb10dcb"));
        printRefusal(() -> Bridge.parse("[[0,1],[1,0]]"));
        printRefusal(() -> Bridge.parse("up,,down"));
        printRefusal(() -> BridgeMap.parse("?O/?"));
        printRefusal(() -> Fraction.of(1, 3).toBigDecimal(2, RoundingMode.UNNECESSARY));
        BridgeMatch match = BridgeMatch.start(Bridge.parse("UDD"), Rules.classic(), Arrays.asList("a", "b"));
        String game = match.game("a").save();
        String turns = TurnMatch.start(match, TurnOrder.QUEUE).save();
        for (int at = 0; at < turns.length(); at++) {
            for (String noise : Arrays.asList("", "=", "_", "+", "/", " ", "가")) {
                int place = at;
                printOrRefusal(() -> BridgeGame.restore(forged(game, place, noise)), BridgeGame::save);
                printOrRefusal(() -> BridgeMatch.restore(forged(match.save(), place, noise)), BridgeMatch::save);
                printOrRefusal(() -> TurnMatch.restore(forged(turns, place, noise)), TurnMatch::save);
            }
            String cutShort = turns.substring(0, at);
            printRefusal(() -> TurnMatch.restore(cutShort));
        }
    }

    /** Replaces one character and mends the checksum, so that the damage reaches the reader behind it. */
    static String forged(String save, int place, String noise) {
        StringBuilder text = new StringBuilder(save.substring(0, save.length() - 8));
        int at = place % text.length();
        text.replace(at, at + 1, noise);
        CRC32 checksum = new CRC32();
        checksum.update(text.toString().getBytes(StandardCharsets.UTF_8));
        return text + Long.toHexString(0x1_0000_0000L | checksum.getValue()).substring(1);
    }

    static void printRefusal(Supplier<Object> call) {
        printOrRefusal(call, accepted -> {
            throw new AssertionError("accepted as " + accepted);
        });
    }

    /** Only {@code call} may refuse. Any other exception ends the tour. */
    static <T> void printOrRefusal(Supplier<T> call, Function<T, String> describe) {
        T accepted;
        try {
            accepted = call.get();
        } catch (IllegalArgumentException refused) {
            print(refused.getMessage());
            return;
        }
        print(describe.apply(accepted));
    }

    static void print(Object... values) {
        for (Object value : values) {
            System.out.println(value);
        }
    }
}
