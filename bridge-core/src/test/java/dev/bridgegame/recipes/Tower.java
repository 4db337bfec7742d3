package dev.bridgegame.recipes;

import dev.bridgegame.bridge.*;
import dev.bridgegame.game.*;
import dev.bridgegame.odds.*;
import dev.bridgegame.render.*;
import dev.bridgegame.round.*;
import java.math.*;
import java.time.*;
import java.util.*;

/** One climb, for one stake. */
public class Tower {
    /** Stores the round and adds to the owner's coins in one transaction. If it throws, it has done neither. */
    public interface Bank {
        void storeAndPay(String save, BigDecimal coins);
    }

    private static final RoundRules RULES = RoundRules.solo(Rules.classic().withLives(1), Duration.ofMinutes(10));
    private static final Fraction PAYBACK = Fraction.of(98, 100); // A house edge of 2%.
    private static final MapRenderer UPRIGHT =
            MapRenderer.classic().withVertical().withFullLength().withFrame("|", "|", "|");

    private final Fraction stake;
    private final Bank bank;
    private final Odds odds;
    private Round round;

    /** Begins a climb, which needs a new id. It charges the stake by calling the bank with a negative amount. */
    public static Tower open(String id, Bridge floors, String owner, long stake, Bank bank, Instant now) {
        RoundResult start = Round.openAndStart(id, floors, RULES, Collections.singletonList(owner), now);
        Tower tower = new Tower(start.round().save(), stake, bank);
        tower.keep(start);
        return tower;
    }

    /** Resumes a climb after a restart, from the last save that the bank stored. */
    public Tower(String save, long stake, Bank bank) {
        this.round = Round.restore(save);
        this.stake = Fraction.of(stake, 1);
        this.bank = bank;
        this.odds = Odds.of(round.match().bridge());
    }

    /** The round's choices are the buttons for the doors, and its deadline is the time to call {@code tick}. */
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

    /** Each event happens once, so the stake is taken once, and a prize is paid once. */
    private void keep(RoundResult result) {
        BigDecimal coins = BigDecimal.ZERO;
        for (RoundEvent event : result.events()) {
            if (event.kind() == RoundEvent.Kind.JOINED) {
                coins = stake.toBigDecimal(0, RoundingMode.DOWN).negate();
            } else if (event.kind() == RoundEvent.Kind.WON || event.kind() == RoundEvent.Kind.QUIT) {
                coins = prize(result.round().match().game(event.player()).position());
            }
        }
        if (result.changed()) {
            bank.storeAndPay(result.round().save(), coins);
            round = result.round();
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
        Instant now = Instant.EPOCH;
        Bridge floors = Bridge.parse("OOX/XOO/OXX/XXO"); // A real climb takes FairBridge.make.
        Bank bank = (save, coins) -> {
            if (coins.signum() != 0) {
                System.out.println(coins.signum() < 0 ? "Staked " + coins.negate() : "Paid " + coins);
            }
        };
        Tower tower = open("climb-1", floors, "red", 100, bank, now);
        tower.pick("red", tower.round().choices("red").get(0), now);
        tower.pick("red", tower.round().choices("red").get(2), now);
        System.out.println(tower.draw());
        tower.cashOut("red", now);
        tower.cashOut("red", now); // A double click: one payment.
        System.out.println(tower.draw());
    }
}
