package dev.bridgegame.examples.discord;

import dev.bridgegame.examples.store.Database;
import dev.bridgegame.round.RoundEvent;
import dev.bridgegame.round.RoundResult;
import java.sql.Connection;
import java.sql.SQLException;

/** The wallets. A round tells of each win once, and the prize is stored with it, so nothing here guards against repeats. */
final class Coins {
    static final int PRIZE = 100;

    private final Database database;

    Coins(Database database) throws SQLException {
        this.database = database;
        database.create("CREATE TABLE IF NOT EXISTS wallets (player TEXT PRIMARY KEY, coins BIGINT NOT NULL)");
    }

    static void pay(RoundResult change, Connection transaction) throws SQLException {
        for (RoundEvent event : change.events()) {
            if (event.kind() == RoundEvent.Kind.WON) {
                String sql =
                        "INSERT INTO wallets VALUES (?, ?) ON CONFLICT (player) DO UPDATE SET coins = wallets.coins + ?";
                Database.update(transaction, sql, event.player(), PRIZE, PRIZE);
            }
        }
    }

    long of(String player) throws SQLException {
        return database.query("SELECT coins FROM wallets WHERE player = ?", row -> row.getLong(1), player).stream()
                .findAny()
                .orElse(0L);
    }
}
