package dev.bridgegame.examples.web;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bridgegame.examples.store.Database;
import dev.bridgegame.examples.web.Seat.Claim;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundResult;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLDataException;
import java.sql.SQLException;

/** Keeps each round's {@link Story} beside it, as JSON. It is written in the round's transaction, and deleted with it. */
final class Stories {
    static final String TABLE = "CREATE TABLE IF NOT EXISTS stories"
            + " (round_id TEXT PRIMARY KEY REFERENCES rounds ON DELETE CASCADE, story TEXT NOT NULL)";

    private static final ObjectMapper JSON = new ObjectMapper();

    private Stories() {}

    static Story load(String roundId, Connection transaction) throws SQLException {
        return Database.query(transaction, "SELECT story FROM stories WHERE round_id = ?", Stories::read, roundId)
                .stream()
                .findAny()
                .orElse(Story.EMPTY);
    }

    private static Story read(ResultSet row) throws SQLException {
        try {
            return JSON.readValue(row.getString(1), Story.class);
        } catch (JsonProcessingException damaged) {
            throw new SQLDataException("its list of what happened cannot be read", damaged);
        }
    }

    /** Adds a change, unless the story has it already. */
    static void add(RoundResult change, Connection transaction) throws SQLException {
        Story story = load(change.round().id(), transaction);
        if (story.revision() < change.round().revision()) {
            store(change.round(), story.after(change, Claim.ofAnimal(0)), transaction);
        }
    }

    static void store(Round round, Story story, Connection transaction) throws SQLException {
        String sql = "INSERT INTO stories VALUES (?, ?) ON CONFLICT (round_id) DO UPDATE SET story = excluded.story";
        Database.update(transaction, sql, round.id(), JSON.valueToTree(story).toString());
    }
}
