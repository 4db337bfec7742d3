package browser;

import static browser.Tour.print;
import static browser.Tour.printOrRefusal;
import static browser.Tour.printRefusal;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.BridgeMaker;
import dev.bridgegame.bridge.BridgeNumberGenerator;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.Rules;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundChoice;
import dev.bridgegame.round.RoundResult;
import dev.bridgegame.round.RoundRules;
import dev.bridgegame.round.WinRule;
import dev.bridgegame.turns.TurnOrder;
import dev.bridgegame.view.EventView;
import dev.bridgegame.view.RoundView;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;

/** The part of the tour that plays rounds, with buttons, bodies and deadlines. */
final class RoundTour {
    private static final Instant OPENING = Instant.ofEpochMilli(1_798_761_600_123L);
    private static final Rules LIVES = Rules.classic().withLives(2);
    private static final List<String> PLAYERS = Arrays.asList("red", "다리 🦑", "a\n\"b", "blue");
    private static final RoundRules COUNTED = RoundRules.inTurns(LIVES, TurnOrder.RELAY, Duration.ofMillis(1500))
            .withCountdown(Duration.ofMinutes(3))
            .withQuitOnTurnLimit();

    private RoundTour() {}

    static void run() {
        BridgeNumberGenerator random = BridgeNumberGenerator.seeded(12);
        for (WinRule winRule : WinRule.values()) {
            play(RoundRules.atOnce(LIVES).withWinRule(winRule).withMaxSkip(1).withLastStanding(), random);
            for (TurnOrder order : TurnOrder.values()) {
                play(
                        RoundRules.inTurns(LIVES, order, Duration.ofMillis(1500))
                                .withWinRule(winRule)
                                .withShuffle(0),
                        random);
            }
        }
        playWithOutages(random);
        Round secret = Round.open("tour", Bridge.parse("UD"), COUNTED.withShuffle(), OPENING);
        print(
                secret,
                secret.save().substring(0, 4),
                Round.restore(secret.save()).equals(secret));
        readBadInput();
        readForgeries(Round.open("tour", Bridge.parse("UD"), COUNTED.withPlayers(1, 2), OPENING)
                .join("a", OPENING));
    }

    private static void play(RoundRules rules, BridgeNumberGenerator random) {
        Round round = Round.open("tour", new BridgeMaker(random).makeBridge(4).withGoalZone(), rules, OPENING);
        for (String player : PLAYERS) {
            round = shown(round.join(player, OPENING));
        }
        Instant now = round.deadline().get();
        round = shown(shown(round.leave("blue", OPENING)).tick(now));
        print(rules, round.cancel(), round.reveal(0, now), round.quit("red", now), round.start(now));
        while (!round.phase().isOver()) {
            now = now.plusMillis(random.generate(1700));
            round = shown(next(round, now, random));
        }
    }

    private static void playWithOutages(BridgeNumberGenerator random) {
        play(COUNTED, random);
        RoundRules tower = RoundRules.solo(LIVES, Duration.ofSeconds(2));
        for (RoundRules rules : Arrays.asList(tower, COUNTED.withShuffle(-7))) {
            List<String> players = rules.equals(tower) ? PLAYERS.subList(0, 1) : PLAYERS;
            Round round =
                    shown(Round.openAndStart("tour", new BridgeMaker(random).makeBridge(9), rules, players, OPENING));
            for (Instant now = OPENING; !round.phase().isOver(); ) {
                Instant down = now.plusMillis(random.generate(2200));
                now = down.plusSeconds(random.generate(9_000_000));
                round = shown(round.postpone(down, now));
                round = shown(round.phase().isOver() ? round.tick(now) : next(round, now, random));
            }
        }
    }

    private static RoundResult next(Round round, Instant now, BridgeNumberGenerator random) {
        int lane = random.generate(2);
        if (round.current().isPresent()) {
            String player = round.current().get();
            return round.move(
                    player,
                    RoundChoice.parse(round.choices(player).get(lane).text()).get(),
                    now);
        }
        String anyone = PLAYERS.get(random.generate(PLAYERS.size()));
        return random.generate(3) == 0
                ? shown(round.retry(anyone, now)).strike(anyone, random.generate(5), Lane.of(lane), now)
                : round.land(anyone, random.generate(5), Lane.of(lane), now);
    }

    private static Round shown(RoundResult result) {
        Round round = Round.restore(result.round().save());
        print(result, round.equals(result.round()), round.save(), RoundView.of(round, "red"));
        result.events().forEach(event -> print(EventView.of(event)));
        return round;
    }

    private static void readBadInput() {
        RoundRules rules = RoundRules.inTurns(LIVES, TurnOrder.QUEUE, Duration.ofSeconds(9))
                .withPlayers(1, 1);
        RoundResult started =
                Round.open("tour", Bridge.parse("UD"), rules, OPENING).join("a", OPENING);
        Round round = started.round();
        printRefusal(() -> round.postpone(OPENING, Instant.EPOCH));
        printRefusal(() -> Round.openAndStart("tour", Bridge.parse("UD"), rules, PLAYERS, OPENING));
        printRefusal(() -> round.tick(Instant.MAX));
        printRefusal(() -> rules.withTimeLimit(Duration.ofDays(367)));
        printRefusal(() -> Round.open("다리", Bridge.parse("UD"), rules, OPENING));
        for (String text : Arrays.asList("", ".", "bc1.", "bc1.r.0.9007199254740991.1", "bc1.r.0.9007199254740992.1")) {
            print(RoundChoice.parse(text).map(RoundChoice::text).orElse("no choice"));
        }
        readForgeries(started);
    }

    private static void readForgeries(RoundResult result) {
        String save = result.round().save();
        for (int at = 0; at < save.length(); at++) {
            for (String noise : Arrays.asList("", "=", "_", "B", "가")) {
                String forged = Tour.forged(save, at, noise);
                printOrRefusal(() -> Round.restore(forged), Round::save);
            }
        }
    }
}
