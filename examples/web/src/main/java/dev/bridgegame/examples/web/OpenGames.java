package dev.bridgegame.examples.web;

import dev.bridgegame.examples.store.Database;
import dev.bridgegame.examples.web.Scenes.Scene;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundEvent;
import dev.bridgegame.round.RoundEvent.Kind;
import dev.bridgegame.round.RoundResult;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The one game that each visitor is in, from taking a seat until they leave or have a verdict. */
record OpenGames(Database database, Scenes scenes) {
    private static final Set<Kind> FREEING = Set.of(Kind.WON, Kind.LOST, Kind.QUIT, Kind.RELEASED);
    private static final String OF_VISITOR =
            "SELECT round_id FROM open_games JOIN rounds ON id = round_id WHERE visitor = ? ORDER BY deadline";

    /** A new row's slot is always 0, so the key keeps the rule among processes. Only 1.4.0 wrote other slots. */
    static void createTable(Database database) throws SQLException {
        database.create("""
                CREATE TABLE IF NOT EXISTS open_games (
                    visitor TEXT NOT NULL, slot INT NOT NULL, round_id TEXT NOT NULL REFERENCES rounds ON DELETE CASCADE,
                    player TEXT NOT NULL, PRIMARY KEY (visitor, slot), UNIQUE (round_id, player))""");
    }

    /** Returns the visitor's game. It forgets one that they cannot play, so that it keeps them out of no other. */
    Optional<Scene> find(Visitor visitor) throws SQLException {
        for (String id : database.query(OF_VISITOR, row -> row.getString(1), visitor.key())) {
            Optional<Scene> game = scenes.find(id);
            if (game.isPresent() && !game.get().hasVerdictFor(visitor)) {
                return game;
            }
            String sql = "DELETE FROM open_games WHERE visitor = ? AND round_id = ?";
            database.transact(transaction -> Database.update(transaction, sql, visitor.key(), id));
        }
        return Optional.empty();
    }

    /** It throws, and so undoes the join, if the visitor is in a game already. */
    static void add(Visitor visitor, Round round, Connection transaction) throws SQLException {
        String sql = "INSERT INTO open_games VALUES (?, 0, ?, ?) ON CONFLICT DO NOTHING";
        do {
            List<String> ids = Database.query(transaction, OF_VISITOR, row -> row.getString(1), visitor.key());
            if (!ids.isEmpty()) {
                throw Errors.inAGame(ids.get(0));
            }
        } while (Database.update(transaction, sql, visitor.key(), round.id(), visitor.idIn(round)) == 0);
    }

    static void remove(RoundResult change, Connection transaction) throws SQLException {
        String sql = "DELETE FROM open_games WHERE round_id = ? AND player = ?";
        for (RoundEvent event : change.events()) {
            if (FREEING.contains(event.kind())) {
                Database.update(transaction, sql, change.round().id(), event.player());
            }
        }
    }
}
