package dev.bridgegame.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.testing.Shapes;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.state.ActionChain;
import net.jqwik.api.statistics.Statistics;

class BridgeGamePropertyTest {
    @Property(tries = 500)
    void randomPlayAgreesWithTheModelAfterEveryStep(@ForAll("plays") ActionChain<SoloPlay> chain) {
        Statistics.collect(chain.run().game().status());
        Statistics.coverage(seen -> {
            for (Status status : Status.values()) {
                seen.check(status).count(times -> times > 0);
            }
        });
    }

    @Property
    void nothingVisibleDependsOnAnUndiscoveredPanel(@ForAll("plays") ActionChain<SoloPlay> chain) {
        SoloPlay play = chain.run();
        BridgeMap discovered = play.game().discovered();
        Bridge other = Shapes.withUndiscoveredPanelsFlipped(
                play.game().bridge(), (space, lane) -> discovered.mark(space, lane) != Mark.UNKNOWN);
        Assume.that(!other.equals(play.game().bridge()));

        SoloPlay twin = new SoloPlay(other, play.game().rules());
        play.history.forEach(call -> call.accept(twin));

        assertThat(twin.visible).isEqualTo(play.visible);
    }

    @Provide
    Arbitrary<ActionChain<SoloPlay>> plays() {
        return SoloPlay.chains();
    }
}
