package dev.bridgegame.console;

import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMap;
import dev.bridgegame.game.Status;
import dev.bridgegame.odds.Fraction;
import dev.bridgegame.odds.Odds;
import dev.bridgegame.render.MapRenderer;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.math.RoundingMode;
import java.util.OptionalInt;

/** Prints the game, with LF on every system. An {@code UncheckedIOException} means that output is closed. */
final class OutputView {
    static final String ERROR = "[ERROR] ";

    private final PrintWriter out;
    private final Language language;

    OutputView(PrintWriter out, Language language) {
        this.out = out;
        this.language = language;
    }

    void print(Text text) {
        printLine(text.in(language));
    }

    void printMap(BridgeMap map) {
        printLine(MapRenderer.classic().render(map) + "\n");
    }

    void printAssistance(BridgeGame game) {
        OptionalInt lives = game.livesLeft();
        Fraction chance = Odds.of(game.bridge()).given(game.discovered()).crossWithin(lives.orElse(1));
        print(Text.DISCOVERED);
        printLine(MapRenderer.classic().withFullLength().render(game.discovered()));
        printLives(lives);
        printLine((lives.isPresent() ? Text.CHANCE : Text.CHANCE_WITH_NO_FALL).in(language) + percent(chance));
    }

    void printLives(OptionalInt lives) {
        printLine(Text.LIVES.in(language) + (lives.isPresent() ? lives.getAsInt() : Text.ENDLESS.in(language)));
    }

    /** Rounding must not make a chance look certain, or look impossible. No player who is asked has a chance of 0. */
    private static String percent(Fraction chance) {
        String rounded = chance.times(Fraction.of(100, 1)).toBigDecimal(1, RoundingMode.HALF_UP) + "%";
        if (rounded.equals("100.0%") && !chance.equals(Fraction.of(1, 1))) {
            return ">99.9%";
        }
        return rounded.equals("0.0%") ? "<0.1%" : rounded;
    }

    void printResult(BridgeGame game) {
        print(Text.RESULT);
        printMap(game.map());
        print(game.status() == Status.WON ? Text.SUCCESS : Text.FAILURE);
        printLine(Text.ATTEMPTS.in(language) + game.attempts());
    }

    void printError(Text cause) {
        printLine(ERROR + cause.in(language));
    }

    void printLine(String line) {
        out.print(line + "\n");
        if (out.checkError()) { // This also flushes.
            throw new UncheckedIOException(new IOException("output is closed"));
        }
    }
}
