package dev.bridgegame.recipes;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.Rules;
import dev.bridgegame.render.MapRenderer;
import dev.bridgegame.turns.TurnMatch;
import dev.bridgegame.turns.TurnOrder;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.function.ObjLongConsumer;
import java.util.function.UnaryOperator;
import javax.sql.DataSource;
import org.h2.jdbcx.JdbcDataSource;

public class ChatBot {
    private static final Rules RULES = Rules.classic().withLives(3);
    private static final int SEATS = 100;

    private final DataSource database;
    private final ObjLongConsumer<String> setTimer; // Must lead to timeOut(game, turn), a minute or so later.

    public ChatBot(DataSource database, ObjLongConsumer<String> setTimer) throws SQLException {
        this.database = database;
        this.setTimer = setTimer;
        try (Connection db = database.getConnection()) {
            write(db, "CREATE TABLE IF NOT EXISTS games (id VARCHAR(64) PRIMARY KEY, revision BIGINT, save TEXT)");
            write(db, "CREATE TABLE IF NOT EXISTS prizes (game VARCHAR(64), player VARCHAR(256))");
        }
    }

    /** Each game needs a new id, or the buttons of an old game would fit it. */
    public String open(String game, Bridge bridge) throws SQLException {
        TurnMatch turns = TurnMatch.start(BridgeMatch.start(bridge, RULES, Collections.emptyList()), TurnOrder.RELAY);
        try (Connection db = database.getConnection()) {
            write(db, "INSERT INTO games VALUES (?, 0, ?)", game, turns.save());
        } catch (SQLException refused) {
            if (!String.valueOf(refused.getSQLState()).startsWith("23")) { // 23: the game is open already.
                throw refused;
            }
        }
        return show(game);
    }

    public String join(String game, String player) throws SQLException {
        return apply(game, turns -> turns.update(m -> m.players().size() < SEATS ? m.join(player) : m));
    }

    public String leave(String game, String player) throws SQLException {
        return apply(game, turns -> turns.update(m -> m.has(player) ? m.eliminate(player) : m));
    }

    /** The button carries the game, the turn and the lane. The chat service says who pressed it. */
    public String click(String game, long turn, Lane lane, String player) throws SQLException {
        return apply(game, turns -> turns.move(turn, player, lane).turnMatch());
    }

    public String timeOut(String game, long turn) throws SQLException {
        return apply(game, turns -> turns.timeOut(turn).turnMatch());
    }

    /** Timers die with the process, so call this for each open game after a restart. */
    public String show(String game) throws SQLException {
        return apply(game, turns -> turns);
    }

    /** Returns the game's message as it stands after the event, whether that applied or was ignored. */
    private String apply(String game, UnaryOperator<TurnMatch> event) throws SQLException {
        while (true) { // If another event is stored first, this one is tried again on top of it.
            try (Connection db = database.getConnection();
                    PreparedStatement select = prepare(db, "SELECT revision, save FROM games WHERE id = ?", game);
                    ResultSet row = select.executeQuery()) {
                if (!row.next()) {
                    return "Sorry, that game is gone.";
                }
                TurnMatch before = TurnMatch.restore(row.getString("save"));
                TurnMatch after = event.apply(before).update(ChatBot::finishIfAllAreOver);
                if (after.equals(before) || store(db, game, row.getLong("revision"), before, after)) {
                    after.current().ifPresent(player -> setTimer.accept(game, after.turn()));
                    return message(after);
                }
            }
        }
    }

    private static BridgeMatch finishIfAllAreOver(BridgeMatch match) {
        return match.active().isEmpty() && !match.players().isEmpty() ? match.finish() : match;
    }

    /** Compare-and-set. The prize is in the same transaction, so a crash neither loses nor repeats it. */
    private static boolean store(Connection db, String game, long revision, TurnMatch before, TurnMatch after)
            throws SQLException {
        db.setAutoCommit(false);
        try {
            String sql = "UPDATE games SET save = ?, revision = revision + 1 WHERE id = ? AND revision = ?";
            if (write(db, sql, after.save(), game, revision) == 0) {
                return false;
            }
            List<String> winners = after.match().winners();
            for (String winner : winners.subList(before.match().winners().size(), winners.size())) {
                write(db, "INSERT INTO prizes VALUES (?, ?)", game, winner);
            }
            db.commit();
            return true;
        } finally {
            db.rollback(); // Undoes whatever was not committed.
        }
    }

    private static String message(TurnMatch turns) {
        BridgeMatch match = turns.match();
        String state = turns.current()
                .map(player -> "Turn " + turns.turn() + ": " + player + ", up or down?")
                .orElse(match.isFinished() ? "Winners: " + match.winners() : "Who will play?");
        return MapRenderer.classic().withFullLength().render(match.discovered()) + "\n" + state;
    }

    private static int write(Connection db, String sql, Object... values) throws SQLException {
        try (PreparedStatement statement = prepare(db, sql, values)) {
            return statement.executeUpdate();
        }
    }

    private static PreparedStatement prepare(Connection db, String sql, Object... values) throws SQLException {
        PreparedStatement statement = db.prepareStatement(sql);
        for (int index = 0; index < values.length; index++) {
            statement.setObject(index + 1, values[index]);
        }
        return statement;
    }

    public static void main(String[] args) throws SQLException {
        JdbcDataSource database = new JdbcDataSource();
        database.setURL("jdbc:h2:mem:example;DB_CLOSE_DELAY=-1");
        ChatBot bot = new ChatBot(database, (game, turn) -> {});
        bot.open("game-1", Bridge.parse("UDD"));
        bot.join("game-1", "red");
        System.out.println(bot.join("game-1", "blue"));
        bot.click("game-1", 2, Lane.UP, "red");
        System.out.println(bot.click("game-1", 2, Lane.UP, "red")); // A double click: one step.
        System.out.println(bot.click("game-1", 3, Lane.UP, "red"));
    }
}
