package dev.bridgegame.recipes;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.game.BridgeMap;
import dev.bridgegame.game.Mark;
import dev.bridgegame.game.Rules;
import dev.bridgegame.odds.Fraction;
import dev.bridgegame.odds.Odds;
import dev.bridgegame.render.MapRenderer;
import dev.bridgegame.round.Phase;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundChoice;
import dev.bridgegame.round.RoundResult;
import dev.bridgegame.round.RoundRules;
import dev.bridgegame.round.Verdict;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** One climb, for one stake. */
public class Tower {
    /** Stores the round and pays the coins in one transaction. If it throws, it has done neither. */
    public interface Bank {
        void storeAndPay(String save, BigDecimal coins);
    }

    private static final RoundRules RULES =
            RoundRules.solo(Rules.classic().withLives(1)).withTimeLimit(Duration.ofMinutes(10));
    private static final Fraction PAYBACK = Fraction.of(98, 100); // A house edge of 2%.
    private static final MapRenderer UPRIGHT =
            MapRenderer.classic().withVertical().withFullLength().withFrame("|", "|", "|");

    private final String owner;
    private final Fraction stake;
    private final Bank bank;
    private final Odds odds;
    private Round round;

    /** Returns the save of a new climb. Store it, with the stake, in the transaction that takes the stake. */
    public static String open(String id, Bridge floors, String owner, Instant now) {
        return Round.open(id, floors, RULES, now).join(owner, now).round().save();
    }

    /** Takes the latest save, from {@code open} or, after a restart, from the bank. */
    public Tower(String save, long stake, Bank bank) {
        this.round = Round.restore(save);
        this.owner = round.match().players().get(0);
        this.stake = Fraction.of(stake, 1);
        this.bank = bank;
        this.odds = Odds.of(round.match().bridge());
    }

    /** Its choices are the buttons for the doors, and its deadline is the time to call {@code tick}. */
    public synchronized Round round() {
        return round;
    }

    public synchronized void pick(String player, RoundChoice door, Instant now) {
        keep(round.move(player, door, now));
    }

    public synchronized void cashOut(String player, Instant now) {
        keep(round.quit(player, now));
    }

    public synchronized void tick(Instant now) {
        keep(round.tick(now));
    }

    /** Only one change ends a round, and that one pays. A climb that is abandoned is cashed out when its time is up. */
    private void keep(RoundResult result) {
        if (result.changed()) {
            Round next = result.round();
            boolean fell = next.phase() == Phase.DECIDED && next.verdict(owner).equals(Optional.of(Verdict.LOST));
            boolean pays = next.phase().isOver() && !fell;
            bank.storeAndPay(next.save(), pays ? prize(next.match().game(owner).position()) : BigDecimal.ZERO);
            round = next;
        }
    }

    /** Whoever leaves before the first door gets the stake back. */
    private BigDecimal prize(int floor) {
        Fraction coins = floor == 0 ? stake : stake.times(PAYBACK).dividedBy(odds.reachWithoutFall(floor));
        return coins.toBigDecimal(0, RoundingMode.DOWN);
    }

    /** Shows each floor's prize, the picks in brackets, and the other doors once the round is over. */
    public synchronized String draw() {
        BridgeMap picks = round.match().discovered();
        BridgeMap shown =
                round.phase().isOver() ? BridgeMap.solutionOf(round.match().bridge()) : picks;
        String[] floors = UPRIGHT.render(
                        shown,
                        (floor, door, drawn) ->
                                picks.mark(floor, door) == Mark.UNKNOWN ? " " + drawn + " " : "[" + drawn + "]")
                .split("\n");
        for (int line = 0; line < floors.length; line++) {
            floors[line] += " " + prize(floors.length - line);
        }
        return String.join("\n", floors);
    }

    public static void main(String[] args) {
        Instant now = Instant.now();
        Bridge floors = Bridge.parse("OOX/XOO/OXX/XXO"); // A real climb takes FairBridge.make.
        Tower tower = new Tower(
                open("climb-1", floors, "red", now), 100, (save, coins) -> System.out.println("Paid " + coins));
        tower.pick("red", tower.round().choices("red").get(0), now);
        tower.pick("red", tower.round().choices("red").get(2), now);
        System.out.println(tower.draw());
        tower.cashOut("red", now);
        tower.cashOut("red", now); // A double click: one payment.
        System.out.println(tower.draw());
    }
}
