package dev.bridgegame.examples.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bridgegame.examples.store.Database;
import dev.bridgegame.examples.store.RoundStore;
import dev.bridgegame.round.Phase;
import dev.bridgegame.round.Round;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Reads all that there is to show of a round: its story, and where its friends are in the rounds before and after. */
record Scenes(Database database, RoundStore store) {
    /**
     * @param nextLobby once play has begun, the first later round that is still a lobby
     * @param friendsPlayIn in a lobby, the id of the round before it while that is in play, or else an empty text
     */
    record Scene(Round round, Story story, Optional<Scene> nextLobby, String friendsPlayIn) {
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
        return of(store.load(id).orElseThrow(Errors::noSuchRound));
    }

    Scene of(Round round) throws SQLException {
        Story story = storyOf(round);
        boolean isLaterLobby = round.phase() == Phase.LOBBY && !story.follows().isEmpty();
        Optional<Scene> before = isLaterLobby ? find(story.follows()) : Optional.empty();
        String friendsPlayIn = before.map(Scene::round)
                .filter(last -> last.phase() == Phase.PLAYING)
                .map(Round::id)
                .orElse("");
        boolean mayBeFollowed = round.phase() != Phase.LOBBY && Mode.of(round) != Mode.SOLO;
        return new Scene(round, story, mayBeFollowed ? lobbyAfter(round) : Optional.empty(), friendsPlayIn);
    }

    /** A damaged round must not spoil the screens of other rounds, so here it counts as gone. */
    Optional<Scene> find(String id) throws SQLException {
        try {
            Optional<Round> round = store.load(id);
            return round.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Scene(round.get(), storyOf(round.get()), Optional.empty(), ""));
        } catch (SQLDataException damaged) {
            return Optional.empty();
        }
    }

    /** Returns the last round that friends played, going back from this one past any that were called off. */
    Optional<Scene> lastPlayed(String id) throws SQLException {
        Optional<Scene> last = id.isEmpty() ? Optional.empty() : find(id);
        while (last.isPresent() && last.get().round().phase() == Phase.CALLED_OFF) {
            last = find(last.get().story().follows());
        }
        return last.filter(scene -> Mode.of(scene.round()) != Mode.SOLO);
    }

    private Optional<Scene> lobbyAfter(Round round) throws SQLException {
        Optional<Scene> next = find(idAfter(round.id()));
        while (next.isPresent() && next.get().round().phase() != Phase.LOBBY) {
            next = find(idAfter(next.get().round().id()));
        }
        return next;
    }

    private Story storyOf(Round round) throws SQLException {
        return database.transact(transaction -> Stories.load(round.id(), transaction))
                .upTo(round);
    }
}
