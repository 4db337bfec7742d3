package dev.bridgegame.recipes;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMap;
import dev.bridgegame.game.Mark;
import dev.bridgegame.game.Rules;
import dev.bridgegame.game.Status;
import dev.bridgegame.odds.Fraction;
import dev.bridgegame.odds.Odds;
import dev.bridgegame.render.MapRenderer;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** One round. Give each a new id in its buttons, or those of an old round would fit it. */
public class Tower {
    private static final MapRenderer UPRIGHT =
            MapRenderer.classic().withVertical().withFullLength().withFrame("|", "|", "|");

    private final String owner;
    private final Fraction stake;
    private final Fraction payback; // 98/100 is a house edge of 2%.
    private final Consumer<BigDecimal> wallet;
    private final Odds odds;
    private BridgeGame game;

    public Tower(Bridge floors, String owner, long stake, Fraction payback, Consumer<BigDecimal> wallet) {
        this.owner = owner;
        this.stake = Fraction.of(stake, 1);
        this.payback = payback;
        this.wallet = wallet;
        this.odds = Odds.of(floors);
        this.game = BridgeGame.start(floors, Rules.classic().withLives(1));
    }

    public synchronized long turn() {
        return game.turn();
    }

    public void pick(String player, long turn, Lane door) {
        play(player, turn, before -> before.move(door).game());
    }

    public void cashOut(String player, long turn) {
        play(player, turn, BridgeGame::quit);
    }

    /** Only the click that ends the round pays. */
    private synchronized void play(String player, long turn, UnaryOperator<BridgeGame> action) {
        if (!player.equals(owner) || turn != game.turn() || game.status().isOver()) {
            return;
        }
        game = action.apply(game);
        if (game.status() == Status.WON || game.status() == Status.QUIT) {
            wallet.accept(stake.times(multiplier(game.position())).toBigDecimal(0, RoundingMode.DOWN));
        }
    }

    /** Whoever leaves before the first door gets the stake back. */
    private Fraction multiplier(int floor) {
        return floor == 0 ? Fraction.of(1, 1) : payback.dividedBy(odds.reachWithoutFall(floor));
    }

    /** Shows the picks in brackets, and the other doors once the round is over. */
    public synchronized String draw() {
        BridgeMap picks = game.map();
        BridgeMap shown = game.status().isOver() ? BridgeMap.solutionOf(game.bridge()) : picks;
        String[] floors = UPRIGHT.render(
                        shown,
                        (floor, door, drawn) ->
                                picks.mark(floor, door) == Mark.UNKNOWN ? " " + drawn + " " : "[" + drawn + "]")
                .split("\n");
        for (int line = 0; line < floors.length; line++) {
            floors[line] += " x" + multiplier(floors.length - line).toBigDecimal(2, RoundingMode.DOWN);
        }
        return String.join("\n", floors);
    }

    public static void main(String[] args) {
        Bridge floors = Bridge.parse("OOX/XOO/OXX/XXO"); // A real round takes FairBridge.make.
        Tower tower = new Tower(floors, "red", 100, Fraction.of(98, 100), prize -> System.out.println("Paid " + prize));
        tower.pick("red", tower.turn(), Lane.of(0));
        tower.pick("red", tower.turn(), Lane.of(2));
        System.out.println(tower.draw());
        long button = tower.turn();
        tower.cashOut("red", button);
        tower.cashOut("red", button); // A double click: one payment.
        System.out.println(tower.draw());
    }
}
