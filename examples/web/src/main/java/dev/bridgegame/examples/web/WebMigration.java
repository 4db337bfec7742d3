package dev.bridgegame.examples.web;

import static dev.bridgegame.examples.store.Database.query;
import static dev.bridgegame.examples.store.Database.update;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.core.JsonProcessingException;
import dev.bridgegame.examples.store.Database;
import dev.bridgegame.examples.store.Migration;
import dev.bridgegame.round.Round;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Brings the web game's tables of the releases 1.2.0 to 1.6.0 up to date. If you have no such database, delete this class
 * and the line that calls it.
 */
final class WebMigration {
    @JsonIgnoreProperties(ignoreUnknown = true)
    private record OldStory(Map<String, Seat> seats, List<Story.Event> events) {}

    private WebMigration() {}

    static void run(Database database) throws SQLException {
        Migration.once(database, "group_links", transaction -> {
            for (String table : List.of(Stories.TABLE, OwnGames.TABLE, Groups.TABLE)) {
                update(transaction, table);
            }
            if (Migration.has(transaction, "stories", "is_empty")) {
                update(transaction, "ALTER TABLE stories DROP COLUMN is_empty");
            }
            Migration.forEachRound(
                    transaction,
                    "NOT EXISTS (SELECT 1 FROM stories WHERE round_id = id)",
                    round -> Stories.store(round.id(), storyOf(round), transaction));
            if (Migration.has(transaction, "open_games", "slot")) {
                keepOneGameForEachVisitor(transaction);
            }
            Set<String> ids = Set.copyOf(query(transaction, "SELECT round_id FROM stories", row -> row.getString(1)));
            Set<String> firsts = new HashSet<>(ids);
            ids.forEach(id -> firsts.remove(Groups.idAfter(id)));
            for (String first : firsts) {
                gatherTheGroup(first, ids, transaction);
            }
        });
    }

    /** 1.2.0 stored no seats. Its players' animals followed from the order of their ids. */
    private static Story storyOf(Round round) {
        Map<String, Seat> seats = new HashMap<>();
        for (String player : new TreeSet<>(round.match().players())) {
            Games.Wish wish = new Games.Wish(player.substring(player.indexOf(':') + 1), seats.size());
            seats.put(player, Seat.of(wish, Optional.empty(), List.copyOf(seats.values())));
        }
        return new Story(seats, List.of(), List.of());
    }

    /** Links a chain of rounds, and makes members of all who had a seat. A damaged story stays as it is. */
    private static void gatherTheGroup(String first, Set<String> ids, Connection transaction) throws SQLException {
        List<Story.Member> members = new ArrayList<>();
        for (String id : Stream.iterate(first, ids::contains, Groups::idAfter).toList()) {
            String json = query(transaction, Stories.OF_ROUND, row -> row.getString(1), id)
                    .get(0);
            try {
                OldStory old = Stories.JSON.readValue(json, OldStory.class);
                old.seats().forEach((player, seat) -> members.add(new Story.Member(id, player, seat)));
                Stories.store(id, new Story(old.seats(), old.events(), members), transaction);
            } catch (JsonProcessingException damaged) {
                // Its round says so when it is shown.
            }
            if (ids.contains(Groups.idAfter(id))) {
                Groups.moveOn(id, transaction);
            }
        }
    }

    /** 1.4.0 allowed several games, and kept the row of one that was lost. The others can be played at their links. */
    private static void keepOneGameForEachVisitor(Connection transaction) throws SQLException {
        Migration.forEachRound(transaction, "EXISTS (SELECT 1 FROM open_games WHERE round_id = id)", round -> {
            for (String player : round.match().players()) {
                if (round.verdict(player).isPresent()) {
                    update(transaction, "DELETE FROM open_games WHERE round_id = ? AND player = ?", round.id(), player);
                }
            }
        });
        update(transaction, """
                INSERT INTO own_games SELECT visitor, round_id, player, FALSE FROM open_games AS game
                WHERE slot = (SELECT MAX(slot) FROM open_games WHERE visitor = game.visitor)""");
        update(transaction, "DROP TABLE open_games");
    }
}
