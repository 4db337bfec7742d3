package dev.bridgegame.examples.web;

import dev.bridgegame.round.Refusal;
import io.javalin.http.HttpResponseException;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.util.Map;

/** Each reason for which the server does not do what a browser asks, with its status and its words. */
enum Errors {
    NO_COOKIE(401, "The game needs its cookie. Allow cookies, and reload the page."),
    NOT_A_PLAYER(403, inWords(Refusal.NOT_A_PLAYER)),
    NO_SUCH_ROUND(404, "There is no game at that link. It may be cut short, or its game ended over a day ago."),
    CUT_SHORT(408, "The request's body did not arrive in full."),
    TOO_LATE(409, "That took too long to arrive, so it did not count."),
    NOT_OVER(409, "This game is not over yet."),
    TOO_LARGE(413, "The request is too large. The most is " + Request.MOST_BYTES + " bytes."),
    UNKNOWN_CHARSET(415, "The request names an unknown charset. Use UTF-8."),
    TOO_MANY_VIEWERS(429, "Too many are watching."),
    FAULT(500, "The server has a fault, which its log names."),
    OVERLOADED(503, "The server's database is not keeping up. Try again in a moment.");

    private final int status;
    private final String words;

    Errors(int status, String words) {
        this.status = status;
        this.words = words;
    }

    HttpResponseException get() {
        return new HttpResponseException(status, words);
    }

    static HttpResponseException inAGame(String id) {
        return new HttpResponseException(409, "You are still in a game. Finish or leave it first.", Map.of("game", id));
    }

    static HttpResponseException of(Refusal refusal) {
        return new HttpResponseException(409, inWords(refusal));
    }

    /** The driver's own message may name the database's address, so it is for the log alone. */
    static HttpResponseException of(SQLException failure) {
        if (failure instanceof SQLDataException) {
            return new HttpResponseException(500, "This game is damaged: " + failure.getMessage() + ".");
        }
        // These are PostgreSQL's disk_full and SQLite's SQLITE_FULL.
        boolean isFull = "53100".equals(failure.getSQLState()) || failure.getErrorCode() == 13;
        String cause = isFull ? "The server's disk is full." : "The server's database is not available.";
        return new HttpResponseException(503, cause + " Games wait until that is mended.");
    }

    private static String inWords(Refusal refusal) {
        return switch (refusal) {
            case OVER -> "This game is over.";
            case NOT_A_PLAYER -> "You are not in this game.";
            case ALREADY_JOINED -> "You have joined already.";
            case ALREADY_STARTED -> "The game has started already.";
            case NOT_STARTED -> "The game has not started yet.";
            case TOO_FEW -> "More players are needed to start.";
            case SETTLED -> "Your game is over, but you can watch the others.";
            case NOT_YOUR_TURN -> "It is not your turn.";
            case STALE -> "That step is no longer on offer.";
        };
    }
}
