package dev.bridgegame.examples.store;

import dev.bridgegame.round.RoundEvent;
import dev.bridgegame.round.RoundResult;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.stream.Collectors;

/** A host's coins: a seat costs 10, which a release gives back, and a win pays 25. Nothing here stops a second payment. */
record Ledger(Database database) implements RoundStore.Work {
    static Ledger on(Database database) throws SQLException {
        database.create("CREATE TABLE IF NOT EXISTS coins (player TEXT PRIMARY KEY, coins BIGINT NOT NULL)");
        return new Ledger(database);
    }

    @Override
    public void on(RoundResult change, Connection transaction) throws SQLException {
        for (RoundEvent event : change.events()) {
            int coins = switch (event.kind()) {
                case JOINED -> -10;
                case RELEASED -> 10;
                case WON -> 25;
                default -> 0;
            };
            if (coins != 0) {
                String sql =
                        "INSERT INTO coins VALUES (?, ?) ON CONFLICT (player) DO UPDATE SET coins = coins.coins + ?";
                Database.update(transaction, sql, event.player(), coins, coins);
            }
        }
    }

    int openRounds() throws SQLException {
        return database.queryInNewTransaction("SELECT COUNT(*) FROM rounds WHERE is_over = FALSE", row -> row.getInt(1))
                .get(0);
    }

    Map<String, Integer> balances() throws SQLException {
        return database
                .queryInNewTransaction(
                        "SELECT player, coins FROM coins", row -> Map.entry(row.getString(1), row.getInt(2)))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
