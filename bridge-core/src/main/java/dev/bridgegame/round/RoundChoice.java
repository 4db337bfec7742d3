package dev.bridgegame.round;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.internal.CheckReturnValue;
import dev.bridgegame.internal.Limits;
import java.util.Objects;
import java.util.Optional;

/**
 * A step that a {@link Round} offers to one player: what stands behind a button. It applies at most once, and only to
 * that player in that round.
 *
 * <p>Put its {@link #text()} in the button, and {@link #parse} what comes back. A choice is no secret and proves
 * nothing: the host must know by its own means who clicked. It is an immutable, thread-safe value.
 *
 * @since 1.2.0
 */
public final class RoundChoice {
    private static final String HEADER = "bc1.";
    private static final int MAX_DIGITS = 16;

    private final String roundId;
    final int seat;
    private final long token;
    private final Lane lane;

    RoundChoice(String roundId, int seat, long token, Lane lane) {
        this.roundId = roundId;
        this.seat = seat;
        this.token = token;
        this.lane = lane;
    }

    /**
     * Reads a choice from its {@linkplain #text() text}. It throws for no string, since a bot also gets the buttons of
     * its other features.
     *
     * @param text any text
     * @return the choice, or empty unless the text is exactly that of a choice
     */
    @CheckReturnValue
    public static Optional<RoundChoice> parse(String text) {
        int laneDot = text.lastIndexOf('.');
        int tokenDot = text.lastIndexOf('.', laneDot - 1);
        int seatDot = text.lastIndexOf('.', tokenDot - 1);
        if (!text.startsWith(HEADER) || seatDot < HEADER.length()) {
            return Optional.empty();
        }
        String roundId = text.substring(HEADER.length(), seatDot);
        long seat = numberBelow(Limits.MAX_PLAYERS, text.substring(seatDot + 1, tokenDot));
        long token = numberBelow(Limits.MAX_COUNTER + 1, text.substring(tokenDot + 1, laneDot));
        long lane = numberBelow(Limits.MAX_LANES, text.substring(laneDot + 1));
        if (!RoundId.isValid(roundId) || seat < 0 || token < 0 || lane < 0) {
            return Optional.empty();
        }
        return Optional.of(new RoundChoice(roundId, (int) seat, token, Lane.of((int) lane)));
    }

    /** Returns -1 for all but the one spelling of a number, where the JDK would take a sign or any script's digits. */
    private static long numberBelow(long bound, String digits) {
        if (digits.isEmpty() || digits.length() > MAX_DIGITS || (digits.startsWith("0") && digits.length() > 1)) {
            return -1;
        }
        long number = 0;
        for (int at = 0; at < digits.length(); at++) {
            char digit = digits.charAt(at);
            if (digit < '0' || digit > '9') {
                return -1;
            }
            number = 10 * number + (digit - '0');
        }
        return number < bound ? number : -1;
    }

    /**
     * Returns the text for a button. Every later release reads it, so buttons outlive an upgrade.
     *
     * @return at most 64 printable ASCII characters with no blank, which begin with {@code bc1.}
     */
    public String text() {
        return HEADER + roundId + "." + seat + "." + token + "." + lane.index();
    }

    /** {@return the {@linkplain Round#id() id} of the round to load for this choice} */
    public String roundId() {
        return roundId;
    }

    /** {@return the lane to step on, for the button's label} */
    @CheckReturnValue
    public Lane lane() {
        return lane;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof RoundChoice)) {
            return false;
        }
        RoundChoice that = (RoundChoice) other;
        return lane.equals(that.lane) && token == that.token && seat == that.seat && roundId.equals(that.roundId);
    }

    @Override
    public int hashCode() {
        return Objects.hash(roundId, seat, token, lane);
    }

    /** Returns a text such as {@code RoundChoice[bc1.round-1.0.4.1]}. */
    @Override
    public String toString() {
        return "RoundChoice[" + text() + "]";
    }
}
