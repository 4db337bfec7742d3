package dev.bridgegame.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.odds.Fraction;
import java.math.BigDecimal;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TowerTest {
    private static final Lane SAFE = Lane.of(0);
    private static final Lane UNSAFE = Lane.of(2);

    private final List<BigDecimal> paid = new CopyOnWriteArrayList<>();

    private Tower climbed(String layout, int floors) {
        Tower tower = new Tower(Bridge.parse(layout), "red", 100, Fraction.of(98, 100), paid::add);
        for (int floor = 0; floor < floors; floor++) {
            tower.pick("red", tower.turn(), SAFE);
        }
        return tower;
    }

    @Test
    void theHouseEdgeIsExactAndNothingIsPaidWhileTheRoundGoesOn() {
        Tower tower = climbed("OXX ".repeat(9), 5);
        assertThat(paid).isEmpty();

        tower.cashOut("red", tower.turn());
        assertThat(paid).containsExactly(new BigDecimal(23_814));
    }

    @Test
    void aPlayerWhoFellCannotCashOutOrClimbOn() {
        Tower tower = climbed("OXX OXX", 1);
        long beforeTheFall = tower.turn();
        tower.pick("red", beforeTheFall, UNSAFE);

        tower.cashOut("red", beforeTheFall);
        tower.cashOut("red", tower.turn());
        tower.pick("red", tower.turn(), SAFE);

        assertThat(paid).isEmpty();
    }

    @Test
    void theTopPaysOnceByTheTowersOwnShape() {
        Tower tower = climbed("OOOX OOXX OXXX", 3);
        tower.cashOut("red", tower.turn());

        assertThat(paid).containsExactly(new BigDecimal(1045));
    }

    @Test
    void aPrizeBeyondALongIsStillExact() {
        climbed("OXX ".repeat(50), 50);

        assertThat(paid).containsExactly(new BigDecimal(3).pow(50).multiply(new BigDecimal(98)));
    }

    @Test
    void manyThreadsWithOneButtonActOnce() {
        Tower tower = climbed("OXX OXX OXX", 0);
        long door = tower.turn();
        IntStream.range(0, 100).parallel().forEach(click -> tower.pick("red", door, SAFE));
        long exit = tower.turn();
        IntStream.range(0, 100).parallel().forEach(click -> tower.cashOut("red", exit));

        assertThat(paid).containsExactly(new BigDecimal(294));
    }

    @Test
    void aStrangerChangesNothingAndTheOwnerMayLeaveWithTheStake() {
        Tower tower = climbed("OXX OXX", 0);
        tower.pick("blue", tower.turn(), UNSAFE);
        tower.cashOut("blue", tower.turn());
        assertThat(paid).isEmpty();

        tower.cashOut("red", tower.turn());
        assertThat(paid).containsExactly(new BigDecimal(100));
    }

    @Test
    void theOtherDoorsAreShownOnlyAtTheEnd() {
        Tower tower = climbed("OXX XOX", 1);
        assertThat(tower.draw()).isEqualTo("|   |   |   | x8.82\n|[O]|   |   | x2.94");

        tower.pick("red", tower.turn(), UNSAFE);
        assertThat(tower.draw()).isEqualTo("| X | O |[X]| x8.82\n|[O]| X | X | x2.94");
    }
}
