package dev.bridgegame.recipes;

import static dev.bridgegame.round.Rounds.T0;
import static dev.bridgegame.round.Rounds.after;
import static dev.bridgegame.round.Rounds.started;
import static dev.bridgegame.round.Rounds.told;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The referee is made anew for every call, as after a restart. */
class RefereeTest {
    private final List<String> events = new ArrayList<>();
    private String stored = started("XO/OX/OO", Referee.RULES, "a", "b", "c").save();
    private int writesLeft = Integer.MAX_VALUE;

    private Referee referee() {
        return new Referee(Round.restore(stored), this::store);
    }

    private void store(RoundResult result) {
        if (writesLeft-- == 0) {
            throw new IllegalStateException("the disk is full");
        }
        stored = result.round().save();
        events.addAll(told(result));
    }

    @Test
    void aPanelBreaksOnceAndKillsNobody() {
        referee().stepped("a", 0, Lane.DOWN, T0);
        referee().stepped("b", 0, Lane.DOWN, T0);

        assertThat(events).containsExactly("BROKE a 0/0");
        assertThat(Round.restore(stored).stillIn()).containsExactly("a", "b", "c");
    }

    @Test
    void theDeadAndStrangersBreakNothingAndWinNothing() {
        for (String who : List.of("a", "a", "stranger")) {
            referee().died(who, T0);
            referee().stepped(who, 0, Lane.DOWN, T0);
        }
        referee().tick(Set.of("a", "b", "stranger"), after(120));

        assertThat(events).containsExactly("FELL a", "LOST a", "ADVANCED b 2/0", "WON b", "FELL c", "LOST c");
    }

    @Test
    void onlyWhereOneIsAtTheEndCountsAndALateReportChangesNothing() {
        referee().tick(Set.of("a"), after(119));
        referee().died("a", after(121));
        referee().tick(Set.of("b"), after(129));
        referee().died("b", after(129));
        referee().tick(Set.of("c"), after(131));

        assertThat(Round.restore(stored).winners()).containsExactly("b");
    }

    @Test
    void aJudgementThatWasCutShortIsFinishedByTheNextTick() {
        writesLeft = 1;
        assertThatIllegalStateException().isThrownBy(() -> referee().tick(Set.of("a", "c"), after(120)));
        referee().tick(Set.of("a", "c"), after(121));

        assertThat(events).filteredOn(event -> event.startsWith("WON")).containsExactly("WON a", "WON c");
    }

    @Test
    void anOutageMovesTheJudgementToo() {
        store(Round.restore(stored).postpone(after(100), after(400)));
        referee().tick(Set.of("a"), after(419));
        referee().tick(Set.of("b"), after(420));

        assertThat(Round.restore(stored).winners()).containsExactly("b");
    }

    @Test
    void aPlayTimeThatIsSetBackDelaysTheJudgementAndLosesNoWinner() {
        referee().stepped("a", 0, Lane.DOWN, after(125));
        referee().tick(Set.of("a"), after(115));
        referee().tick(Set.of("b"), after(120));

        assertThat(Round.restore(stored).winners()).containsExactly("b");
    }

    @Test
    void aJudgementThatComesLateStillHasItsWinners() {
        referee().stepped("a", 0, Lane.DOWN, after(3599));
        referee().tick(Set.of("a"), after(3600));

        assertThat(Round.restore(stored).winners()).containsExactly("a");
    }
}
