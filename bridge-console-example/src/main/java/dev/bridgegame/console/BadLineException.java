package dev.bridgegame.console;

/** The player typed something that does not answer the question, and may try again. */
final class BadLineException extends Exception {
    private static final long serialVersionUID = 1L;

    private final Text reason;

    BadLineException(Text reason) {
        super(reason.in(Language.EN));
        this.reason = reason;
    }

    Text reason() {
        return reason;
    }
}
