package dev.bridgegame.examples.web;

import dev.bridgegame.examples.store.Database;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundEvent;
import dev.bridgegame.round.RoundResult;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/**
 * The open rounds in which each visitor has a seat. Each takes one of the visitor's numbered slots, so the table's key
 * keeps the limit, even among requests that come at once to several processes.
 */
final class OpenGames {
    static final int MOST = 10;

    private OpenGames() {}

    static void createTable(Database database) throws SQLException {
        database.create("""
                CREATE TABLE IF NOT EXISTS open_games (
                    visitor TEXT NOT NULL, slot INT NOT NULL, round_id TEXT NOT NULL REFERENCES rounds ON DELETE CASCADE,
                    player TEXT NOT NULL, PRIMARY KEY (visitor, slot), UNIQUE (round_id, player))""");
    }

    static List<String> of(Visitor visitor, Database database) throws SQLException {
        String sql = "SELECT round_id FROM open_games WHERE visitor = ? ORDER BY slot";
        return database.query(sql, row -> row.getString(1), visitor.key());
    }

    static void add(Visitor visitor, Round round, Connection transaction) throws SQLException {
        String sql = "INSERT INTO open_games VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING";
        for (int slot = 0; slot < MOST; slot++) {
            if (Database.update(transaction, sql, visitor.key(), slot, round.id(), visitor.idIn(round)) == 1) {
                return;
            }
        }
        throw Errors.tooManyGames();
    }

    /** Frees the slot of whoever leaves a lobby, and everyone's at the end. One who is out may still come back to watch. */
    static void remove(RoundResult change, Connection transaction) throws SQLException {
        String sql = "DELETE FROM open_games WHERE round_id = ?";
        if (change.round().phase().isOver()) {
            Database.update(transaction, sql, change.round().id());
        }
        for (RoundEvent event : change.events()) {
            if (event.kind() == RoundEvent.Kind.RELEASED) {
                Database.update(
                        transaction, sql + " AND player = ?", change.round().id(), event.player());
            }
        }
    }
}
