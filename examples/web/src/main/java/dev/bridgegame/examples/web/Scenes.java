package dev.bridgegame.examples.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bridgegame.examples.store.Database;
import dev.bridgegame.examples.store.RoundStore;
import dev.bridgegame.round.Phase;
import dev.bridgegame.round.Round;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Reads all that there is to show of a round: its story, and where its friends are in the rounds before and after. */
record Scenes(Database database, RoundStore store) {
    /** Near a lobby is the round before it. Near any other round are those after it. */
    record Scene(Round round, Story story, List<Scene> near) {
        Optional<Scene> nearIn(Phase phase) {
            return near.stream().filter(scene -> scene.round.phase() == phase).findFirst();
        }

        boolean hasVerdictFor(Visitor visitor) {
            return round.verdict(visitor.idIn(round)).isPresent();
        }

        Optional<Seat> seatOf(Visitor visitor) {
            return Optional.of(visitor.idIn(round)).filter(round.match()::has).map(story.seats()::get);
        }

        List<Seat> seatsBesides(Visitor visitor) {
            String own = visitor.idIn(round);
            return round.match().players().stream()
                    .filter(player -> !player.equals(own))
                    .map(story.seats()::get)
                    .toList();
        }
    }

    /** Each round's id follows from the one before, so friends who each press "Play again" meet in one lobby. */
    static String idAfter(String id) {
        return UUID.nameUUIDFromBytes(id.getBytes(UTF_8)).toString();
    }

    Scene of(String id) throws SQLException {
        return of(store.load(id).orElseThrow(Errors.NO_SUCH_ROUND::get));
    }

    Scene of(Round round) throws SQLException {
        Story story = storyOf(round.id()).upTo(round);
        boolean isLobby = round.phase() == Phase.LOBBY;
        return new Scene(round, story, isLobby ? find(story.follows()).stream().toList() : roundsAfter(round));
    }

    /** A damaged round must not spoil the screens of other rounds, so here it counts as gone. */
    Optional<Scene> find(String id) throws SQLException {
        try {
            Optional<Round> round = id.isEmpty() ? Optional.empty() : store.load(id);
            return round.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Scene(round.get(), storyOf(id).upTo(round.get()), List.of()));
        } catch (SQLDataException damaged) {
            return Optional.empty();
        }
    }

    /** Returns the last round that friends played, going back from this one past any that were called off. */
    Optional<Scene> lastPlayed(String id) throws SQLException {
        Optional<Scene> last = find(id);
        while (last.isPresent() && last.get().round().phase() == Phase.CALLED_OFF) {
            last = find(last.get().story().follows());
        }
        return last.filter(scene -> Mode.of(scene.round()) != Mode.SOLO);
    }

    private List<Scene> roundsAfter(Round round) throws SQLException {
        List<Scene> later = new ArrayList<>();
        Optional<Scene> next = Mode.of(round) == Mode.SOLO ? Optional.empty() : find(idAfter(round.id()));
        for (; next.isPresent(); next = find(idAfter(next.get().round().id()))) {
            later.add(next.get());
        }
        return later;
    }

    Story storyOf(String id) throws SQLException {
        return database.transact(transaction -> Stories.load(id, transaction));
    }
}
