package dev.bridgegame.game;

import java.util.OptionalInt;

/** One player's attempts and lives under some rules. A safe step changes neither, so the games around it share one. */
final class Tally {
    private final Rules rules;
    private final int attempts;
    private final OptionalInt livesLeft;

    private Tally(Rules rules, int attempts, OptionalInt livesLeft) {
        this.rules = rules;
        this.attempts = attempts;
        this.livesLeft = livesLeft;
    }

    /** Returns the tally as an attempt begins: each earlier one cost a life. */
    static Tally atAttempt(int attempt, Rules rules) {
        return new Tally(rules, attempt, less(rules.lives(), attempt - 1));
    }

    Tally afterFall() {
        return new Tally(rules, attempts, less(livesLeft, 1));
    }

    Tally afterRetry() {
        return attempts == Integer.MAX_VALUE ? this : new Tally(rules, attempts + 1, livesLeft);
    }

    private static OptionalInt less(OptionalInt lives, int falls) {
        return lives.isPresent() ? OptionalInt.of(lives.getAsInt() - falls) : lives;
    }

    boolean isOutOfLives() {
        return livesLeft.isPresent() && livesLeft.getAsInt() == 0;
    }

    Rules rules() {
        return rules;
    }

    int attempts() {
        return attempts;
    }

    OptionalInt livesLeft() {
        return livesLeft;
    }
}
