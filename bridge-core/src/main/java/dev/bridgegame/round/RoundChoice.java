package dev.bridgegame.round;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.internal.CheckReturnValue;
import dev.bridgegame.internal.Limits;
import java.util.Objects;
import java.util.Optional;

/**
 * A step that a {@link Round} offers to one player: the payload of one button. It can be used at most once, and only by
 * that player in that round.
 *
 * <p>Put its {@link #text()} in the button's hidden id or callback data, and {@link #parse} the string that a click
 * sends back. A choice is not secret and does not authenticate anyone: your platform must tell you who clicked. It is
 * an immutable, thread-safe value.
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
     * Reads a choice from its {@linkplain #text() text}. No string makes it throw, so a bot can pass it the data of
     * every click, including clicks on buttons that have nothing to do with this game.
     *
     * @param text any string
     * @return the choice, or empty unless the string is exactly the text of a choice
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
     * Returns the string to put in a button's hidden id or callback data. Every later release can parse it, so buttons
     * that were already sent still work after you upgrade the library.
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

    /** Returns a string such as {@code RoundChoice[bc1.round-1.0.4.1]}. */
    @Override
    public String toString() {
        return "RoundChoice[" + text() + "]";
    }
}
