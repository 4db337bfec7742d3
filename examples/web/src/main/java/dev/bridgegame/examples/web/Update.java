package dev.bridgegame.examples.web;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bridgegame.examples.store.PlayClock;
import dev.bridgegame.examples.web.Scenes.Scene;
import dev.bridgegame.examples.web.Story.Event;
import dev.bridgegame.game.BridgeMap;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.odds.Fraction;
import dev.bridgegame.odds.Odds;
import dev.bridgegame.round.Phase;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundEvent.Kind;
import dev.bridgegame.round.RoundRules;
import dev.bridgegame.view.RoundView;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * All that a browser is ever told of a round, as JSON.
 *
 * @param round a {@link RoundView}, whose deadlines are turned from play times into dates
 * @param now the server's date, since a countdown cannot trust the browser's clock
 * @param chances for each who is still in, the chance to cross with their lives and what is known so far
 * @param solution the whole map once the round is over, and empty until then
 * @param news all the events that the page lists, which are the same for every viewer
 * @param waiting the others who are in the next lobby
 * @param friendsPlayIn the id of another round of the group that is in play, or an empty text
 * @param crowded whether the server refuses any more sockets
 */
record Update(
        ObjectNode round,
        String you,
        Mode mode,
        long now,
        Map<String, String> chances,
        String solution,
        List<Event> news,
        Map<String, Seat> seats,
        Limits limits,
        List<Seat> waiting,
        String friendsPlayIn,
        boolean crowded) {
    /** The times are in seconds, and 0 where there is no limit. */
    record Limits(int lives, int fewestPlayers, int mostPlayers, long turn, long time) {
        static Limits of(RoundRules rules) {
            return new Limits(
                    rules.rules().lives().orElseThrow(),
                    rules.fewestPlayers(),
                    rules.mostPlayers(),
                    rules.turnLimit().orElse(Duration.ZERO).toSeconds(),
                    rules.timeLimit().orElse(Duration.ZERO).toSeconds());
        }
    }

    static final ObjectMapper JSON = new ObjectMapper();
    private static final Set<Kind> NO_NEWS = Set.of(Kind.STARTED, Kind.TURN, Kind.BROKE);

    static Update of(Scene scene, Visitor viewer, long now, PlayClock clock, boolean crowded) {
        Round round = scene.round();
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
        ObjectNode view = JSON.valueToTree(RoundView.of(round, you));
        round.deadline()
                .ifPresent(end -> view.put("deadline", now + clock.timeLeft(end).toMillis()));
        round.endsAt()
                .ifPresent(end -> view.put("endsAt", now + clock.timeLeft(end).toMillis()));
        return new Update(
                view,
                you,
                Mode.of(round),
                now,
                chances,
                solution,
                scene.story().events().stream()
                        .filter(event -> !NO_NEWS.contains(event.kind()))
                        .toList(),
                scene.story().seats(),
                Limits.of(round.rules()),
                scene.nearIn(Phase.LOBBY)
                        .map(lobby -> lobby.story().seatsBesides(viewer, lobby.round()))
                        .orElse(List.of()),
                scene.nearIn(Phase.PLAYING).map(near -> near.round().id()).orElse(""),
                crowded);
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
