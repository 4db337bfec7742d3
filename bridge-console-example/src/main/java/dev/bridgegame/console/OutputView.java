package dev.bridgegame.console;

import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMap;
import dev.bridgegame.game.Status;
import dev.bridgegame.render.MapRenderer;
import java.io.IOException;
import java.io.Writer;

/** Prints the game, with LF on every system. An {@code IOException} means that output is closed. */
final class OutputView {
    static final String ERROR = "[ERROR] ";

    private final Writer out;
    private final Language language;

    OutputView(Writer out, Language language) {
        this.out = out;
        this.language = language;
    }

    void print(Text text) throws IOException {
        printLine(text.in(language));
    }

    void printBlankLine() throws IOException {
        printLine("");
    }

    void printMap(BridgeMap map) throws IOException {
        printLine(MapRenderer.classic().render(map));
        printBlankLine();
    }

    void printResult(BridgeGame game) throws IOException {
        print(Text.RESULT);
        printMap(game.map());
        print(game.status() == Status.WON ? Text.SUCCESS : Text.FAILURE);
        printLine(Text.ATTEMPTS.in(language) + game.attempts());
    }

    void printError(IllegalArgumentException badLine) throws IOException {
        printLine(ERROR + badLine.getMessage());
    }

    void printError(Text cause) throws IOException {
        printLine(ERROR + cause.in(language));
    }

    private void printLine(String line) throws IOException {
        out.write(line + "\n");
        out.flush();
    }
}
