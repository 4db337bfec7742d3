package dev.bridgegame.game;

import dev.bridgegame.internal.CheckReturnValue;
import dev.bridgegame.internal.Limits;
import java.util.Objects;
import java.util.OptionalInt;

/** How many lives a player has, and where they begin after a fall. Rules are an immutable, thread-safe value. */
public final class Rules {
    private static final Rules CLASSIC = new Rules(OptionalInt.empty(), Respawn.START);

    private final OptionalInt lives;
    private final Respawn respawn;

    private Rules(OptionalInt lives, Respawn respawn) {
        this.lives = lives;
        this.respawn = respawn;
    }

    /**
     * Returns the classic rules.
     *
     * @return endless lives, and {@link Respawn#START}
     */
    @CheckReturnValue
    public static Rules classic() {
        return CLASSIC;
    }

    /**
     * Returns a copy of these rules with a number of lives. Each fall costs a life, and the game is lost when none is
     * left.
     *
     * @param lives at least 1
     * @return the new rules
     * @throws IllegalArgumentException if {@code lives} is less than 1
     */
    @CheckReturnValue
    public Rules withLives(int lives) {
        Limits.checkAtLeast("lives", lives, 1);
        return new Rules(OptionalInt.of(lives), respawn);
    }

    /**
     * Returns a copy of these rules with a place to begin after a fall.
     *
     * @param respawn the place
     * @return the new rules
     */
    @CheckReturnValue
    public Rules withRespawn(Respawn respawn) {
        return new Rules(lives, Objects.requireNonNull(respawn, "respawn"));
    }

    /**
     * Returns the lives that a player starts with.
     *
     * @return at least 1, or empty for endless lives
     */
    public OptionalInt lives() {
        return lives;
    }

    /** {@return where a player begins after a fall} */
    public Respawn respawn() {
        return respawn;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Rules)) {
            return false;
        }
        Rules that = (Rules) other;
        return lives.equals(that.lives) && respawn == that.respawn;
    }

    @Override
    public int hashCode() {
        return Objects.hash(lives, respawn.name());
    }

    /** Returns a string such as {@code Rules[lives=endless, respawn=START]}. */
    @Override
    public String toString() {
        return "Rules[lives=" + describe(lives) + ", respawn=" + respawn + "]";
    }

    static String describe(OptionalInt lives) {
        return lives.isPresent() ? Integer.toString(lives.getAsInt()) : "endless";
    }
}
