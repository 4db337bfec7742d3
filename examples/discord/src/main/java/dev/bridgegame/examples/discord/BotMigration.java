package dev.bridgegame.examples.discord;

import static dev.bridgegame.examples.store.Database.update;

import dev.bridgegame.examples.store.Database;
import dev.bridgegame.examples.store.Migration;
import java.sql.SQLException;

/**
 * Brings the bot's tables of the releases 1.2.0 to 1.5.0 up to date. If you have no such database, delete this class and
 * the line that calls it.
 */
final class BotMigration {
    private BotMigration() {}

    /** Each game keeps the prize that it showed. That of 1.3.0 did not follow the seats, and 1.2.0 always paid 100. */
    static void run(Database database) throws SQLException {
        Migration.once(database, "round_prizes", transaction -> {
            update(transaction, Coins.PRIZES);
            if (Migration.has(transaction, "group_prizes", "coins")) {
                update(transaction, "INSERT INTO round_prizes SELECT round_id, coins, FALSE FROM group_prizes");
                update(transaction, "DROP TABLE group_prizes");
            }
            if (Migration.has(transaction, "prizes", "coins")) {
                update(transaction, "INSERT INTO round_prizes SELECT round_id, coins, TRUE FROM prizes");
                update(transaction, "DROP TABLE prizes");
            }
            update(
                    transaction,
                    "INSERT INTO round_prizes SELECT id, 100, TRUE FROM rounds WHERE TRUE ON CONFLICT DO NOTHING");
        });
    }
}
