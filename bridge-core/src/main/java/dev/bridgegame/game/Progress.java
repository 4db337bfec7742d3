package dev.bridgegame.game;

import java.util.Objects;
import java.util.OptionalInt;

/**
 * How far one player has come, and what a step, a fall and a retry do to that.
 *
 * <p>Each event returns the next progress, or this very one if the event does not apply. A solo game throws in that
 * case, and a match ignores the event.
 */
final class Progress {
    final Status status;

    /** The space after the last safe step. */
    final int position;

    final int attempts;

    /** Empty for endless lives. */
    final OptionalInt livesLeft;

    /** The panels of this attempt: safe ones on rising spaces, and at most one that broke. */
    final PanelSet steps;

    Progress(Status status, int position, int attempts, OptionalInt livesLeft, PanelSet steps) {
        this.status = status;
        this.position = position;
        this.attempts = attempts;
        this.livesLeft = livesLeft;
        this.steps = steps;
    }

    static Progress start(Rules rules) {
        return new Progress(Status.PLAYING, 0, 1, rules.lives(), PanelSet.NONE);
    }

    /** Returns the space that a plain move steps on. A winner has none, and gets the last, where nothing applies. */
    int nextSpace(Course course) {
        return Math.min(position, course.length - 1);
    }

    /** An unsafe panel is a fall. A safe one advances the player beyond it, unless it is behind them. */
    Progress land(Course course, int space, int panel) {
        if (status != Status.PLAYING) {
            return this;
        }
        if (!course.safe().contains(panel)) {
            return fall(steps.with(panel));
        }
        if (space < position) {
            return this;
        }
        Status next = space == course.length - 1 ? Status.WON : Status.PLAYING;
        return new Progress(next, space + 1, attempts, livesLeft, steps.with(panel));
    }

    /** A fall with no step, as when the player is pushed. */
    Progress fall() {
        return status == Status.PLAYING ? fall(steps) : this;
    }

    /** A fall costs a life and keeps the position. A fall on the last life loses the game. */
    private Progress fall(PanelSet stepsAfter) {
        if (!livesLeft.isPresent()) {
            return new Progress(Status.FALLEN, position, attempts, livesLeft, stepsAfter);
        }
        int left = livesLeft.getAsInt() - 1;
        return new Progress(
                left == 0 ? Status.LOST : Status.FALLEN, position, attempts, OptionalInt.of(left), stepsAfter);
    }

    /** The next attempt begins at the start with no steps, or where the player stood, with their safe steps. */
    Progress retry(Course course) {
        if (status != Status.FALLEN) {
            return this;
        }
        int next = attempts == Integer.MAX_VALUE ? attempts : attempts + 1;
        return course.rules.respawn() == Respawn.START
                ? new Progress(Status.PLAYING, 0, next, livesLeft, PanelSet.NONE)
                : new Progress(Status.PLAYING, position, next, livesLeft, steps.intersect(course.safe()));
    }

    /** Quitting or being eliminated ends the game where it stands, and costs no life. */
    Progress endAs(Status end) {
        return status.isOver() ? this : new Progress(end, position, attempts, livesLeft, steps);
    }

    /**
     * Returns a number that every event raises: attempts count most, then the position, then how near the status is to
     * the end. Hosts keep it in buttons, so this formula is frozen. It leaves the position 20 bits, and is below 2^53.
     */
    long turn() {
        int stage = status == Status.PLAYING ? 0 : status == Status.FALLEN ? 1 : 2;
        return ((attempts - 1L) << 22) + (position << 2) + stage;
    }

    /** Returns the outcome of the step or the fall that led here. */
    Outcome outcome() {
        if (status == Status.PLAYING) {
            return Outcome.ADVANCED;
        }
        return status == Status.WON ? Outcome.CROSSED : Outcome.FELL;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Progress)) {
            return false;
        }
        Progress that = (Progress) other;
        // On one course, the position follows from the steps.
        return status == that.status
                && attempts == that.attempts
                && livesLeft.equals(that.livesLeft)
                && steps.equals(that.steps);
    }

    @Override
    public int hashCode() {
        return Objects.hash(status.name(), attempts, livesLeft, steps);
    }
}
