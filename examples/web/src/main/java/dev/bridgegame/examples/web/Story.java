package dev.bridgegame.examples.web;

import static java.util.stream.Collectors.toSet;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.examples.web.Games.Wish;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundEvent;
import dev.bridgegame.round.RoundEvent.Kind;
import dev.bridgegame.round.RoundResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What the page shows of a round, and its save does not hold: who is who, and what has happened.
 *
 * @param members all who have had a seat in the group, in the order of their last joins. The next round takes them over.
 */
record Story(Map<String, Seat> seats, List<Event> events, List<Member> members) {
    /** The place is -1 where the event has none. */
    record Event(Kind kind, String player, int space, int lane, long revision) {
        static Event of(RoundEvent event, long revision) {
            int lane = event.lane().map(Lane::index).orElse(-1);
            return new Event(event.kind(), event.player(), event.space().orElse(-1), lane, revision);
        }
    }

    /** A visitor's seat in the group, with their id in the last round that they joined. */
    record Member(String roundId, String player, Seat seat) {
        boolean is(Visitor visitor) {
            return player.startsWith(visitor.newId(roundId, ""));
        }
    }

    static final Story EMPTY = new Story(Map.of(), List.of(), List.of());

    /** A lobby that is joined and left without end must not grow without end. */
    Story {
        events = List.copyOf(events.subList(Math.max(0, events.size() - 400), events.size()));
        members = List.copyOf(members.subList(Math.max(0, members.size() - 200), members.size()));
    }

    /** Returns the story in which a visitor who has just joined has their seat. */
    Story seating(Visitor visitor, Wish wish, Round round) {
        List<Member> all = new ArrayList<>(members);
        all.removeIf(each -> each.is(visitor));
        Optional<Member> own = members.stream().filter(each -> each.is(visitor)).reduce((older, newer) -> newer);
        Seat seat = Seat.of(
                wish, own.map(Member::seat), all.stream().map(Member::seat).toList());
        all.add(new Member(round.id(), visitor.idIn(round), seat));
        Map<String, Seat> seated = new HashMap<>(seats);
        seated.put(visitor.idIn(round), seat);
        return new Story(seated, events, all);
    }

    List<Seat> seatsBesides(Visitor visitor, Round round) {
        String own = visitor.idIn(round);
        return round.match().players().stream()
                .filter(player -> !player.equals(own))
                .map(seats::get)
                .toList();
    }

    Story after(RoundResult change) {
        Round round = change.round();
        List<Event> all = new ArrayList<>(events);
        change.events().forEach(event -> all.add(Event.of(event, round.revision())));
        Set<String> named = all.stream().map(Event::player).collect(toSet());
        Map<String, Seat> seated = new HashMap<>(seats);
        seated.keySet()
                .removeIf(player -> !named.contains(player) && !round.match().has(player));
        return new Story(seated, all, members);
    }
}
