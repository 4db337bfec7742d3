package dev.bridgegame.examples.web;

import static dev.bridgegame.examples.store.Database.update;

import dev.bridgegame.examples.store.Database;
import dev.bridgegame.examples.store.Migration;
import dev.bridgegame.examples.web.Seat.Claim;
import dev.bridgegame.round.Round;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/**
 * Brings the web game's tables of the releases 1.2.0 to 1.5.0 up to date. If you have no such database, delete this class
 * and the line that calls it.
 */
final class WebMigration {
    private WebMigration() {}

    static void run(Database database) throws SQLException {
        Migration.once(database, "own_games", transaction -> {
            update(transaction, Stories.TABLE);
            if (Migration.has(transaction, "stories", "is_empty")) {
                update(transaction, "ALTER TABLE stories DROP COLUMN is_empty");
            }
            Migration.forEachRound(
                    transaction,
                    "NOT EXISTS (SELECT 1 FROM stories WHERE round_id = id)",
                    round -> Stories.store(round, storyOf(round), transaction));
            update(transaction, OwnGames.TABLE);
            if (Migration.has(transaction, "open_games", "slot")) {
                keepOneGameForEachVisitor(transaction);
            }
        });
    }

    /** 1.2.0 stored no seats. Its players' animals followed from the order of their ids. */
    private static Story storyOf(Round round) {
        Map<String, Seat> seats = new HashMap<>();
        for (String player : new TreeSet<>(round.match().players())) {
            Story.seat(player, Claim.ofAnimal(seats.size()), seats, round);
        }
        return new Story("", round.revision(), seats, List.of());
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
