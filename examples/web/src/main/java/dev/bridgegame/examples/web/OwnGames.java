package dev.bridgegame.examples.web;

import static dev.bridgegame.examples.store.Database.update;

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

/** Each visitor's one game, from taking a seat until they leave the lobby, have seen their result or join another. */
record OwnGames(Database database) {
    static final String TABLE = """
            CREATE TABLE IF NOT EXISTS own_games (
                visitor TEXT PRIMARY KEY, round_id TEXT NOT NULL REFERENCES rounds ON DELETE CASCADE,
                player TEXT NOT NULL, has_verdict BOOLEAN NOT NULL, UNIQUE (round_id, player))""";

    private static final Set<Kind> VERDICTS = Set.of(Kind.WON, Kind.LOST, Kind.QUIT, Kind.RELEASED);
    private static final String OF_VISITOR = "SELECT round_id FROM own_games WHERE visitor = ?";

    /** Returns the visitor's game. It forgets one that is damaged, so that it keeps them out of no other. */
    Optional<Scene> find(Visitor visitor) throws SQLException {
        for (String id : database.queryInNewTransaction(OF_VISITOR, row -> row.getString(1), visitor.key())) {
            Optional<Scene> game = Scenes.read(database, id).find(id);
            if (game.isPresent()) {
                return game;
            }
            String sql = "DELETE FROM own_games WHERE visitor = ? AND round_id = ?";
            database.transact(transaction -> update(transaction, sql, visitor.key(), id));
        }
        return Optional.empty();
    }

    void forgetResult(Visitor visitor, String id) throws SQLException {
        String sql = "DELETE FROM own_games WHERE visitor = ? AND round_id = ? AND has_verdict";
        database.transact(transaction -> update(transaction, sql, visitor.key(), id));
    }

    /** It throws, and so undoes the join, if the visitor is still in a game. The key keeps that rule among processes. */
    static void add(Visitor visitor, Round round, Connection transaction) throws SQLException {
        String sql = """
                INSERT INTO own_games VALUES (?, ?, ?, FALSE) ON CONFLICT (visitor) DO UPDATE
                SET round_id = excluded.round_id, player = excluded.player, has_verdict = FALSE
                WHERE own_games.has_verdict""";
        if (update(transaction, sql, visitor.key(), round.id(), visitor.idIn(round)) == 0) {
            List<String> ids = Database.query(transaction, OF_VISITOR, row -> row.getString(1), visitor.key());
            throw Errors.inAGame(ids.get(0));
        }
    }

    /** Whoever leaves a lobby has no result to see. */
    static void settle(RoundResult change, Connection transaction) throws SQLException {
        Round round = change.round();
        for (RoundEvent event : change.events()) {
            if (VERDICTS.contains(event.kind())) {
                String sql = round.match().has(event.player())
                        ? "UPDATE own_games SET has_verdict = TRUE WHERE round_id = ? AND player = ?"
                        : "DELETE FROM own_games WHERE round_id = ? AND player = ?";
                update(transaction, sql, round.id(), event.player());
            }
        }
    }
}
