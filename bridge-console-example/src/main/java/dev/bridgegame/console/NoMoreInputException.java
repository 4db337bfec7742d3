package dev.bridgegame.console;

/** The game cannot go on, because no further line will come. */
final class NoMoreInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final Text reason;

    NoMoreInputException(Text reason) {
        super(reason.in(Language.EN));
        this.reason = reason;
    }
}
