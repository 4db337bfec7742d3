package dev.bridgegame.examples.web;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeMap;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.odds.Fraction;
import dev.bridgegame.odds.Odds;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundEvent;
import dev.bridgegame.view.RoundView;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * All that a browser is ever told of a round, as JSON.
 *
 * @param now the server's time, since a countdown cannot trust the browser's clock
 * @param chances for each who is still in, the chance to cross with their lives and what is known so far
 * @param solution the whole map once the round is over, and empty until then
 */
record Update(
        RoundView round,
        String you,
        Mode mode,
        long now,
        Map<String, String> chances,
        String solution,
        List<Event> events) {
    /** The place is -1 where the event has none. */
    record Event(RoundEvent.Kind kind, String player, int space, int lane) {
        static Event of(RoundEvent event) {
            return new Event(
                    event.kind(),
                    event.player(),
                    event.space().orElse(-1),
                    event.lane().map(Lane::index).orElse(-1));
        }
    }

    static Update of(Round round, List<RoundEvent> events, Visitor viewer, long now) {
        BridgeMatch match = round.match();
        Odds odds = Odds.of(match.bridge()).given(match.discovered());
        Map<String, String> chances = new HashMap<>();
        for (String player : round.stillIn()) {
            chances.put(
                    player,
                    percent(odds.crossWithin(match.game(player).livesLeft().orElseThrow())));
        }
        String solution =
                round.phase().isOver() ? BridgeMap.solutionOf(match.bridge()).layout() : "";
        String you = viewer.idIn(round);
        return new Update(
                RoundView.of(round, you),
                you,
                Mode.of(round),
                now,
                chances,
                solution,
                events.stream().map(Event::of).toList());
    }

    /** Rounding must not make a chance look impossible or certain. */
    static String percent(Fraction chance) {
        int rounded = chance.times(Fraction.of(100, 1))
                .toBigDecimal(0, RoundingMode.HALF_UP)
                .intValue();
        if (chance.equals(Fraction.of(rounded, 100))) {
            return rounded + "%";
        }
        return (rounded == 0 ? "<1" : rounded == 100 ? ">99" : rounded) + "%";
    }
}
