package dev.bridgegame.examples.discord;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.examples.store.Database;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.odds.Fraction;
import dev.bridgegame.odds.Odds;
import dev.bridgegame.round.Phase;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundEvent;
import dev.bridgegame.round.RoundEvent.Kind;
import dev.bridgegame.round.RoundResult;
import java.math.RoundingMode;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/** Prizes and wallets. A round tells of each win once, and is stored together with the payment, so none is repeated. */
final class Coins {
    private static final int COINS_AT_EVEN_ODDS = 10;
    private static final int LARGEST_PRIZE = 1000;

    /** A round that 1.2.0 opened has no stored prize, and pays what it promised. */
    private static final int PRIZE_IF_NONE_IS_STORED = 100;

    private final Database database;

    Coins(Database database) throws SQLException {
        this.database = database;
        database.create("CREATE TABLE IF NOT EXISTS wallets (player TEXT PRIMARY KEY, coins BIGINT NOT NULL)");
        // The first table has the prizes that 1.3.0 promised, which do not follow the number of players.
        for (String table : List.of("prizes", "group_prizes")) {
            database.create("CREATE TABLE IF NOT EXISTS " + table
                    + " (round_id TEXT PRIMARY KEY REFERENCES rounds ON DELETE CASCADE, coins INT NOT NULL)");
        }
    }

    /**
     * Alone, the prize follows the odds against crossing, so a bridge that cannot be lost pays nothing. In a group nobody
     * has a better chance than one player with all its lives, and the prize shrinks by as much as that chance grows.
     */
    static int prizeFor(Bridge bridge, int lives, int players) {
        Odds odds = Odds.of(bridge);
        Fraction chance = odds.crossWithin(lives);
        double against = (1 - chance.doubleValue()) / chance.doubleValue();
        long alone = Math.min(LARGEST_PRIZE, Math.round(COINS_AT_EVEN_ODDS * against));
        return chance.times(Fraction.of(alone, 1))
                .dividedBy(odds.crossWithin(lives * players))
                .toBigDecimal(0, RoundingMode.DOWN)
                .intValueExact();
    }

    /** The prize is stored with the round, so the lobby's promise holds even if the formula changes. */
    static void offer(String roundId, Connection transaction) throws SQLException {
        Database.update(transaction, "INSERT INTO group_prizes VALUES (?, 0)", roundId);
    }

    /** The prize follows the seats until the start, which a join may bring about. */
    static void reprice(RoundResult change, Connection transaction) throws SQLException {
        Round round = change.round();
        if (round.phase() == Phase.LOBBY || change.events().stream().anyMatch(event -> event.kind() == Kind.JOINED)) {
            BridgeMatch match = round.match();
            int players = Math.max(1, match.players().size());
            int prize = prizeFor(match.bridge(), match.rules().lives().orElseThrow(), players);
            Database.update(transaction, "UPDATE group_prizes SET coins = ? WHERE round_id = ?", prize, round.id());
        }
    }

    int prizeOf(String roundId) throws SQLException {
        return database.transact(transaction -> prizeOf(roundId, transaction));
    }

    private static int prizeOf(String roundId, Connection transaction) throws SQLException {
        String sql =
                "SELECT coins FROM group_prizes WHERE round_id = ? UNION SELECT coins FROM prizes WHERE round_id = ?";
        return Database.query(transaction, sql, row -> row.getInt(1), roundId, roundId).stream()
                .findAny()
                .orElse(PRIZE_IF_NONE_IS_STORED);
    }

    static void pay(RoundResult change, Connection transaction) throws SQLException {
        for (RoundEvent event : change.events()) {
            if (event.kind() == Kind.WON) {
                int prize = prizeOf(change.round().id(), transaction);
                String sql =
                        "INSERT INTO wallets VALUES (?, ?) ON CONFLICT (player) DO UPDATE SET coins = wallets.coins + ?";
                Database.update(transaction, sql, event.player(), prize, prize);
            }
        }
    }

    static String inWords(long coins) {
        return coins + (coins == 1 ? " coin" : " coins");
    }

    long of(String player) throws SQLException {
        return database.query("SELECT coins FROM wallets WHERE player = ?", row -> row.getLong(1), player).stream()
                .findAny()
                .orElse(0L);
    }
}
