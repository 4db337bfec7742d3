package dev.bridgegame.console;

import dev.bridgegame.bridge.BridgeMaker;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.Status;
import java.io.IOException;

/** Runs one game: asks what its status calls for, and passes the answer to the core. */
final class GameController {
    private final InputView input;
    private final OutputView output;
    private final BridgeMaker maker;
    private final Options options;

    GameController(InputView input, OutputView output, BridgeMaker maker, Options options) {
        this.input = input;
        this.output = output;
        this.maker = maker;
        this.options = options;
    }

    void play() throws IOException, NoMoreInputException {
        output.print(Text.GREETING);
        output.printBlankLine();
        BridgeGame game = BridgeGame.start(maker.makeBridge(askLength()), options.rules());
        output.printBlankLine();
        while (!game.status().isOver()) {
            try {
                game = game.status() == Status.PLAYING ? move(game) : retryOrQuit(game);
            } catch (BadLineException badLine) {
                output.printError(badLine.reason()); // The game is immutable, so there is nothing to undo.
            }
        }
        output.printResult(game);
    }

    private int askLength() throws IOException, NoMoreInputException {
        while (true) {
            output.print(Text.ASK_LENGTH);
            try {
                return input.readLength();
            } catch (BadLineException badLine) {
                output.printError(badLine.reason());
            }
        }
    }

    private BridgeGame move(BridgeGame game) throws IOException, BadLineException, NoMoreInputException {
        if (options.assist()) {
            output.printAssistance(game);
        }
        output.print(Text.ASK_MOVE);
        BridgeGame next = game.move(input.readMove()).game();
        output.printMap(next.map());
        return next;
    }

    private BridgeGame retryOrQuit(BridgeGame game) throws IOException, BadLineException, NoMoreInputException {
        output.print(Text.ASK_RETRY);
        return input.readRetry() ? game.retry() : game.quit();
    }
}
