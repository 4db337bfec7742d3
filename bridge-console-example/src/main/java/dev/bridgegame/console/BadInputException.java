package dev.bridgegame.console;

/** A line that does not answer the question. It has a type of its own, so that no bug is taken for a typo. */
final class BadInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    final Text reason;

    BadInputException(Text reason) {
        super(reason.in(Language.EN));
        this.reason = reason;
    }
}
