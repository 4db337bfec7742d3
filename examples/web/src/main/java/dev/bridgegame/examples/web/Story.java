package dev.bridgegame.examples.web;

import static java.util.stream.Collectors.toSet;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.examples.web.Seat.Claim;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundEvent;
import dev.bridgegame.round.RoundEvent.Kind;
import dev.bridgegame.round.RoundResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What the page shows of a round, and its save does not hold: who is who, and what has happened.
 *
 * @param follows the id of the round after which this one was opened, or an empty text
 * @param revision that of the last change which is told here
 */
record Story(String follows, long revision, Map<String, Seat> seats, List<Event> events) {
    /** The place is -1 where the event has none. */
    record Event(Kind kind, String player, int space, int lane, long revision) {
        static Event of(RoundEvent event, long revision) {
            int lane = event.lane().map(Lane::index).orElse(-1);
            return new Event(event.kind(), event.player(), event.space().orElse(-1), lane, revision);
        }
    }

    /** More than eight players can cause in play. Only a lobby that is joined and left without end has more. */
    private static final int MOST_EVENTS = 400;

    static final Story EMPTY = new Story("", -1, Map.of(), List.of());

    Story following(String id) {
        return new Story(id, revision, seats, events);
    }

    /** Returns the story with one more change, in which whoever joins has this claim. */
    Story after(RoundResult change, Claim claim) {
        Round round = change.round();
        Map<String, Seat> seated = new HashMap<>(seats);
        change.events().stream()
                .filter(event -> event.kind() == Kind.JOINED)
                .forEach(joined -> seat(joined.player(), claim, seated, round));
        List<Event> all = new ArrayList<>(events);
        change.events().forEach(event -> all.add(Event.of(event, round.revision())));
        List<Event> kept = all.subList(Math.max(0, all.size() - MOST_EVENTS), all.size());

        Set<String> named = kept.stream().map(Event::player).collect(toSet());
        seated.keySet()
                .removeIf(player -> !named.contains(player) && !round.match().has(player));
        return new Story(follows, round.revision(), seated, kept);
    }

    /** Returns the story up to this round, which may have been read a moment earlier. */
    Story upTo(Round round) {
        List<Event> past = events.stream()
                .filter(event -> event.revision() <= round.revision())
                .toList();
        return new Story(follows, round.revision(), seats, past);
    }

    /** One who has left keeps their name, as the events still tell of them, but frees their animal. */
    static void seat(String player, Claim claim, Map<String, Seat> seated, Round round) {
        Seat earlier = seated.remove(player);
        Seat named = earlier != null ? earlier : Seat.named(Visitor.nameIn(player), claim, seated.values());
        Set<Integer> taken = seated.entrySet().stream()
                .filter(other -> round.match().has(other.getKey()))
                .map(other -> other.getValue().animal())
                .collect(toSet());
        seated.put(player, named.withAnimal(claim, taken));
    }
}
