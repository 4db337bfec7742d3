package dev.bridgegame.recipes;

import static dev.bridgegame.recipes.Pot.SEATS;
import static dev.bridgegame.recipes.Pot.SPACES;
import static dev.bridgegame.recipes.Pot.STAKE;
import static java.time.Instant.EPOCH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.BridgeMaker;
import dev.bridgegame.bridge.BridgeNumberGenerator;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.Mark;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundResult;
import dev.bridgegame.round.RoundRules;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a sharp player gains against honest ones, as a share of their stake. The sharp player joins last. */
class PotTacticsTest {
    private static final String SHARP = "z";
    private static final List<String> PLAYERS = List.of("abcdefgz".split(""));
    private static final int ROUNDS = 2_000;
    private static final double HONEST = gainInThePot(PotTacticsTest::stepWithCare);

    /** Ways to take no risk while four or more spaces are unknown. */
    enum Tactic {
        QUIT,
        IDLE,
        STEP_ON_A_BROKEN_PANEL;

        RoundResult play(Round round) {
            if (unknownSpaces(round) < 4) {
                return stepWithCare(round);
            }
            return switch (this) {
                case QUIT -> round.quit(SHARP, EPOCH);
                case IDLE -> round.tick(round.deadline().orElseThrow());
                case STEP_ON_A_BROKEN_PANEL -> step(round, Lane.UP);
            };
        }
    }

    @Test
    void honestPlayBreaksEvenThoughThePlayerJoinsLast() {
        assertThat(HONEST).isCloseTo(0, within(0.05));
    }

    @ParameterizedTest
    @EnumSource
    void noTacticBeatsHonestPlay(Tactic tactic) {
        assertThat(gainInThePot(tactic::play)).isLessThan(HONEST);
    }

    /** This is the game that the recipe avoids: a queue shorter than its bridge, and a refund if nobody wins. */
    @ParameterizedTest
    @EnumSource
    void eachTacticBeatsHonestPlayWhereAPotIsRefunded(Tactic tactic) {
        RoundRules rules = Pot.RULES.withPlayers(4, 4);
        ToLongFunction<RoundResult> refunding = end -> end.round().winners().isEmpty() ? STAKE : prize(end, SHARP);

        assertThat(gain(rules, tactic::play, refunding))
                .isGreaterThan(gain(rules, PotTacticsTest::stepWithCare, refunding));
    }

    /** The figure in the recipe's page. It is exact, since every bridge is played with every pair of seats. */
    @Test
    void twoAccountsGainALittleIfTheFirstQuitsWheneverThatHelpsThem() {
        long prizes = 0;
        long stakes = 0;
        for (int panels = 1 << SPACES; panels < 2 << SPACES; panels++) {
            Bridge bridge = Bridge.parse(Integer.toBinaryString(panels).substring(1));
            Round start = Round.openAndStart("pot", bridge, Pot.RULES.withShuffle(1), PLAYERS, EPOCH)
                    .round();
            for (int second = 1; second < SEATS; second++) {
                for (int first = 0; first < second; first++) {
                    prizes += new Accounts(first, second).prizesIn(start);
                    stakes += 2 * STAKE;
                }
            }
        }

        assertThat((double) prizes / stakes - 1).isCloseTo(0.053, within(0.0005));
    }

    /** The seats of one person's two accounts. */
    private record Accounts(int first, int second) {
        long prizesIn(Round start) {
            String front = start.stillIn().get(first);
            RoundResult end = playOut(start, front, round -> {
                int unknown = unknownSpaces(round);
                boolean quits = unknown > 0 && worth(first + 1, unknown) > worthOfAGuess(first, unknown);
                return quits ? round.quit(front, EPOCH) : stepWithCare(round);
            });
            return prize(end, front) + prize(end, start.stillIn().get(second));
        }

        /** Returns the share of the pot that the two can expect when it is the turn of a seat. */
        private double worth(int seat, int unknown) {
            if (seat > second) {
                return 0;
            }
            if (unknown == 0) {
                return (seat <= first ? 2.0 : 1.0) / (SEATS - seat);
            }
            return Math.max(worthOfAGuess(seat, unknown), seat == first ? worth(seat + 1, unknown) : 0);
        }

        private double worthOfAGuess(int seat, int unknown) {
            return (worth(seat, unknown - 1) + worth(seat + 1, unknown - 1)) / 2;
        }
    }

    private static double gainInThePot(Function<Round, RoundResult> sharp) {
        return gain(Pot.RULES, sharp, end -> prize(end, SHARP));
    }

    /** Every way to play meets the same bridges and the same seats. */
    private static double gain(
            RoundRules rules, Function<Round, RoundResult> sharp, ToLongFunction<RoundResult> prize) {
        BridgeMaker maker = new BridgeMaker(BridgeNumberGenerator.seeded(1));
        List<String> players = PLAYERS.subList(SEATS - rules.mostPlayers(), SEATS);
        long prizes = 0;
        for (int seed = 0; seed < ROUNDS; seed++) {
            RoundRules seeded = rules.hasShuffle() ? rules.withShuffle(seed) : rules;
            Round start = Round.openAndStart("pot", maker.makeBridge(SPACES), seeded, players, EPOCH)
                    .round();
            prizes += prize.applyAsLong(playOut(start, SHARP, sharp));
        }
        return (double) prizes / (ROUNDS * STAKE) - 1;
    }

    private static RoundResult playOut(Round start, String player, Function<Round, RoundResult> tactic) {
        RoundResult result = start.tick(EPOCH);
        while (!result.round().phase().isOver()) {
            Round round = result.round();
            result = round.current().orElseThrow().equals(player) ? tactic.apply(round) : stepWithCare(round);
        }
        return result;
    }

    private static long prize(RoundResult end, String player) {
        return Pot.payments(end).getOrDefault(player, 0L);
    }

    /** Everyone guesses the upper panel, so only upper panels break. */
    private static RoundResult stepWithCare(Round round) {
        int space = round.match().game(round.current().orElseThrow()).position();
        return step(round, round.match().discovered().mark(space, Lane.UP) == Mark.UNSAFE ? Lane.DOWN : Lane.UP);
    }

    private static RoundResult step(Round round, Lane lane) {
        String player = round.current().orElseThrow();
        return round.move(player, round.choices(player).get(lane.index()), EPOCH);
    }

    private static int unknownSpaces(Round round) {
        return SPACES - round.match().discovered().markedLength();
    }
}
