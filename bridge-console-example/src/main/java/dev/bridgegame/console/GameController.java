package dev.bridgegame.console;

import dev.bridgegame.bridge.BridgeMaker;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.Status;
import java.util.function.Supplier;

/** Runs one game: asks what its status calls for, and passes the answer to the core. */
final class GameController {
    private final InputView input;
    private final OutputView output;
    private final Options options;

    GameController(InputView input, OutputView output, Options options) {
        this.input = input;
        this.output = output;
        this.options = options;
    }

    /** Returns whether the game was played to its end, won or not. */
    boolean play(BridgeMaker maker) {
        try {
            output.print(Text.GREETING);
            output.printLine("");
            int length = ask(() -> output.print(Text.ASK_LENGTH), input::readLength);
            output.printLine("");
            BridgeGame game = BridgeGame.start(maker.makeBridge(length), options.rules());
            while (!game.status().isOver()) {
                game = game.status() == Status.PLAYING ? move(game) : retryOrQuit(game);
            }
            output.printResult(game);
            return true;
        } catch (NoMoreInputException stop) {
            output.printError(stop.reason);
            return false;
        }
    }

    private BridgeGame move(BridgeGame game) {
        Runnable question = () -> {
            if (options.assist) {
                output.printAssistance(game);
            }
            output.print(Text.ASK_MOVE);
        };
        BridgeGame next = game.move(ask(question, input::readMove)).game();
        output.printMap(next.map());
        return next;
    }

    private BridgeGame retryOrQuit(BridgeGame game) {
        if (game.livesLeft().isPresent()) {
            output.printLives(game.livesLeft());
        }
        return ask(() -> output.print(Text.ASK_RETRY), input::readRetry) ? game.retry() : game.quit();
    }

    /** Asks until the answer is good. */
    private <T> T ask(Runnable question, Supplier<T> answer) {
        while (true) {
            question.run();
            try {
                return answer.get();
            } catch (BadInputException badInput) {
                output.printError(badInput.reason);
            }
        }
    }
}
