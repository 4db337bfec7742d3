package dev.bridgegame.recipes;

import static dev.bridgegame.recipes.Pot.HOUSE;
import static dev.bridgegame.recipes.Pot.SEATS;
import static dev.bridgegame.recipes.Pot.SPACES;
import static dev.bridgegame.recipes.Pot.STAKE;
import static java.time.Instant.EPOCH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.BridgeMaker;
import dev.bridgegame.bridge.BridgeNumberGenerator;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.round.Refusal;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundChoice;
import dev.bridgegame.round.RoundResult;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Where the coins go. Only the save and the wallets are kept between calls, as after a restart. */
class PotTest {
    private static final List<String> PLAYERS = List.of("abcdefgh".split(""));

    private final Map<String, Long> wallets = new HashMap<>();
    private String stored = "";

    @Test
    void theCoinsAddUpExactlyWhateverIsClickedAndHoweverTheRoundEnds() {
        Set<String> endings = new HashSet<>();
        for (int seed = 0; seed < 400; seed++) {
            Random random = new Random(seed);
            Bridge bridge = new BridgeMaker(BridgeNumberGenerator.seeded(seed)).makeBridge(SPACES);
            stored = Round.open("pot", bridge, Pot.RULES.withShuffle(seed), EPOCH)
                    .save();
            wallets.clear();
            List<RoundChoice> buttons = new ArrayList<>();
            Instant now = EPOCH;
            for (int lateCalls = 0; lateCalls < 5; lateCalls += round().phase().isOver() ? 1 : 0) {
                now = now.plusSeconds(random.nextInt(30) == 0 ? 30 : 0);
                Instant at = now;
                call(round -> anyCall(round, buttons, random, at));
            }

            Round end = round();
            endings.add(end.phase() + (end.winners().isEmpty() ? "" : " with winners"));
            assertThat(wallets.values().stream().mapToLong(coins -> coins).sum())
                    .isZero();
            for (String player : PLAYERS) {
                long paid = wallets.getOrDefault(player, 0L);
                switch (end.verdict(player).map(Enum::name).orElse("RELEASED")) {
                    case "RELEASED" -> assertThat(paid).isZero();
                    case "WON" ->
                        assertThat(paid)
                                .isNotNegative()
                                .isEqualTo(wallets.get(end.winners().get(0)));
                    default -> assertThat(paid).isEqualTo(-STAKE);
                }
            }
            if (!end.winners().isEmpty()) {
                assertThat(wallets.get(HOUSE)).isBetween(0L, end.winners().size() - 1L);
            }
        }

        assertThat(endings).containsOnly("DECIDED", "DECIDED with winners", "CALLED_OFF", "CALLED_OFF with winners");
    }

    /** Most calls are joins or fresh clicks. The rest are old clicks, a stranger's, and all the ways out. */
    private static RoundResult anyCall(Round round, List<RoundChoice> buttons, Random random, Instant now) {
        String anyone = PLAYERS.get(random.nextInt(SEATS));
        round.current().ifPresent(player -> {
            int space = round.match().game(player).position();
            int safe = round.match().bridge().space(space).safeLanes().get(0).index();
            buttons.add(round.choices(player).get(random.nextInt(5) == 0 ? 1 - safe : safe));
        });
        int dice = random.nextInt(200);
        if (dice < 1) {
            return round.cancel();
        } else if (dice < 10) {
            return round.leave(anyone, now);
        } else if (dice < 15) {
            return round.quit(anyone, now);
        } else if (dice < 25) {
            return round.tick(now);
        } else if (dice < 35 || buttons.isEmpty()) {
            return round.join(anyone, now);
        } else if (dice < 60) {
            return round.move(dice < 45 ? "stranger" : anyone, buttons.get(random.nextInt(buttons.size())), now);
        }
        return round.move(round.current().orElse(anyone), buttons.get(buttons.size() - 1), now);
    }

    @Test
    void theWinnersShareThePotAndTheHouseGetsTheRemainder() {
        List<String> queue = start();
        call(round -> round.quit(queue.get(0), EPOCH));
        queue.subList(1, SEATS).forEach(this::cross);

        assertThat(wallets).containsEntry(queue.get(0), -100L).containsEntry(HOUSE, 2L);
        assertThat(queue.subList(1, SEATS)).map(wallets::get).containsOnly(114L - 100);
    }

    @Test
    void aPotThatNobodyWinsGoesToTheHouse() {
        start();
        while (!round().phase().isOver()) {
            call(round -> round.tick(round.deadline().orElseThrow()));
        }

        assertThat(wallets).containsEntry(HOUSE, 800L);
    }

    @Test
    void aCancelledRoundRefundsThoseStillInAndItsWinnersShareTheOtherStakes() {
        List<String> queue = start();
        call(round -> round.quit(queue.get(0), EPOCH));
        cross(queue.get(1));
        call(Round::cancel);
        call(Round::cancel);

        assertThat(queue).map(wallets::get).containsExactly(-100L, 100L, 0L, 0L, 0L, 0L, 0L, 0L);
    }

    @Test
    void aLobbyHasASecretBridgeAndCannotStartWithAQueueTooShortToCrossIt() {
        stored = Pot.open("pot", EPOCH).save();
        PLAYERS.subList(0, SPACES).forEach(player -> call(round -> round.join(player, EPOCH)));

        assertThat(round().start(EPOCH).refusal()).contains(Refusal.TOO_FEW);
        assertThat(round().match().bridge().length()).isEqualTo(SPACES);
        assertThat(round().rules()).isEqualTo(Pot.RULES);
        assertThat(Stream.generate(() -> Pot.open("pot", EPOCH).match().bridge())
                        .limit(20)
                        .distinct())
                .hasSizeGreaterThan(1);
    }

    private List<String> start() {
        stored = Round.open("pot", Bridge.parse("U".repeat(SPACES)), Pot.RULES.withShuffle(1), EPOCH)
                .save();
        PLAYERS.forEach(player -> call(round -> round.join(player, EPOCH)));
        return round().stillIn();
    }

    private void cross(String player) {
        for (int space = 0; space < SPACES; space++) {
            call(round -> round.move(player, round.choices(player).get(Lane.UP.index()), EPOCH));
        }
    }

    /** It pays even for a result that did not change, which must then have no payments. */
    private void call(Function<Round, RoundResult> call) {
        RoundResult result = call.apply(round());
        stored = result.round().save();
        Pot.payments(result).forEach((to, coins) -> wallets.merge(to, coins, Long::sum));
    }

    private Round round() {
        return Round.restore(stored);
    }
}
