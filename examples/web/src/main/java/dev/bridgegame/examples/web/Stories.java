package dev.bridgegame.examples.web;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bridgegame.examples.store.Database;
import java.sql.Connection;
import java.sql.SQLDataException;
import java.sql.SQLException;

/** Keeps each round's {@link Story} beside it, as JSON. It is written in the round's transaction, and deleted with it. */
final class Stories {
    static final String TABLE = "CREATE TABLE IF NOT EXISTS stories"
            + " (round_id TEXT PRIMARY KEY REFERENCES rounds ON DELETE CASCADE, story TEXT NOT NULL)";
    static final String OF_ROUND = "SELECT story FROM stories WHERE round_id = ?";
    static final ObjectMapper JSON = new ObjectMapper();

    private Stories() {}

    static Story load(String roundId, Connection transaction) throws SQLException {
        return Database.query(transaction, OF_ROUND, row -> parse(row.getString(1)), roundId).stream()
                .findAny()
                .orElse(Story.EMPTY);
    }

    static Story parse(String json) throws SQLDataException {
        try {
            return JSON.readValue(json, Story.class);
        } catch (JsonProcessingException damaged) {
            throw new SQLDataException("its list of what happened cannot be read", damaged);
        }
    }

    static void store(String roundId, Story story, Connection transaction) throws SQLException {
        String sql = "INSERT INTO stories VALUES (?, ?) ON CONFLICT (round_id) DO UPDATE SET story = excluded.story";
        Database.update(transaction, sql, roundId, JSON.valueToTree(story).toString());
    }
}
