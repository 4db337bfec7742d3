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
import java.util.Set;

/** Prizes and wallets. A round tells of each win once, and is stored together with the payment, so none is repeated. */
final class Coins {
    static final String PRIZES = """
            CREATE TABLE IF NOT EXISTS round_prizes (
                round_id TEXT PRIMARY KEY REFERENCES rounds ON DELETE CASCADE, coins INT NOT NULL,
                is_final BOOLEAN NOT NULL)""";

    private static final int COINS_AT_EVEN_ODDS = 10;
    private static final int LARGEST_PRIZE = 1000;
    private static final Set<Kind> CHANGES_OF_SEATS = Set.of(Kind.JOINED, Kind.RELEASED, Kind.STARTED);

    private final Database database;

    Coins(Database database) throws SQLException {
        this.database = database;
        database.create("CREATE TABLE IF NOT EXISTS wallets (player TEXT PRIMARY KEY, coins BIGINT NOT NULL)");
        database.create(PRIZES);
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

    /** The prize is stored with the round, so a game that has started keeps it even if the formula changes. */
    static void offer(String roundId, Connection transaction) throws SQLException {
        Database.update(transaction, "INSERT INTO round_prizes VALUES (?, 0, FALSE)", roundId);
    }

    /** The prize follows the seats, and is final once the lobby has closed. */
    static void reprice(RoundResult change, Connection transaction) throws SQLException {
        Round round = change.round();
        if (change.events().stream().map(RoundEvent::kind).anyMatch(CHANGES_OF_SEATS::contains)) {
            BridgeMatch match = round.match();
            int players = Math.max(1, match.players().size());
            int prize = prizeFor(match.bridge(), match.rules().lives().orElseThrow(), players);
            String sql = "UPDATE round_prizes SET coins = ?, is_final = ? WHERE round_id = ? AND NOT is_final";
            Database.update(transaction, sql, prize, round.phase() != Phase.LOBBY, round.id());
        }
    }

    int prizeOf(String roundId) throws SQLException {
        return database.transact(transaction -> prizeOf(roundId, transaction));
    }

    private static int prizeOf(String roundId, Connection transaction) throws SQLException {
        String sql = "SELECT coins FROM round_prizes WHERE round_id = ?";
        return Database.query(transaction, sql, row -> row.getInt(1), roundId).get(0);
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
        return database
                .queryInNewTransaction("SELECT coins FROM wallets WHERE player = ?", row -> row.getLong(1), player)
                .stream()
                .findAny()
                .orElse(0L);
    }
}
