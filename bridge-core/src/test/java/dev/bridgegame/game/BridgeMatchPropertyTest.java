package dev.bridgegame.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.testing.Shapes;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.state.ActionChain;
import net.jqwik.api.statistics.Statistics;

class BridgeMatchPropertyTest {
    @Property
    void repeatedAndLateEventsAgreeWithTheModel(@ForAll("plays") ActionChain<MatchPlay> chain) {
        BridgeMatch match = chain.run().match();
        Statistics.label("several winners")
                .collect(match.winners().size() > 1)
                .coverage(seen -> seen.check(true).percentage(share -> share > 10));
        Statistics.label("finished")
                .collect(match.isFinished())
                .coverage(seen -> seen.check(true).percentage(share -> share > 10));
    }

    @Property(tries = 100)
    void nothingVisibleDependsOnAnUndiscoveredPanel(@ForAll("plays") ActionChain<MatchPlay> chain) {
        MatchPlay play = chain.run();
        Bridge other = Shapes.withUndiscoveredPanelsFlipped(play.match().bridge(), play::hasTouched);
        Assume.that(!other.equals(play.match().bridge()));

        assertThat(play.repeatedOn(other).visible).isEqualTo(play.visible);
    }

    @Property
    void aOnePlayerMatchOfPlainMovesIsASoloGame(
            @ForAll("bridges") Bridge bridge,
            @ForAll("rules") Rules rules,
            @ForAll @Size(40) List<@IntRange(max = 15) Integer> choices) {
        BridgeGame game = BridgeGame.start(bridge, rules);
        BridgeMatch match = BridgeMatch.start(bridge, rules, List.of("solo"));
        for (int choice : choices) {
            if (game.status() == Status.FALLEN) {
                game = game.retry();
                match = match.retry("solo");
            } else if (game.status() == Status.PLAYING) {
                Lane lane = Lane.of(choice % bridge.lanes());
                MoveResult alone = game.move(lane);
                MatchMoveResult together = match.move("solo", lane);
                assertThat(together.outcome()).isEqualTo(alone.outcome());
                game = alone.game();
                match = together.match();
            }
            assertThat(match.game("solo")).isEqualTo(game);
        }
    }

    @Provide
    Arbitrary<ActionChain<MatchPlay>> plays() {
        return MatchPlay.chains();
    }

    @Provide
    Arbitrary<Bridge> bridges() {
        return Shapes.bridges();
    }

    @Provide
    Arbitrary<Rules> rules() {
        return Shapes.rules();
    }
}
