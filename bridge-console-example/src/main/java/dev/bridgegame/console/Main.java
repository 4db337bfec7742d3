package dev.bridgegame.console;

import dev.bridgegame.bridge.BridgeMaker;
import dev.bridgegame.bridge.BridgeNumberGenerator;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.Writer;
import java.util.Optional;

/** Starts the console game, and turns the way it ends into an exit status. */
public final class Main {
    private static final int FINISHED = 0;
    private static final int UNFINISHED = 1;
    private static final int BAD_OPTIONS = 2;

    private Main() {}

    /**
     * Plays one game.
     *
     * @param args the options that {@code --help} lists
     */
    public static void main(String[] args) {
        // Not System.out, which hides a closed pipe.
        FileOutputStream out = new FileOutputStream(FileDescriptor.out);
        int status = run(args, new Terminal(System.in, out, System.err, System.getProperties()));
        if (status != FINISHED) {
            System.exit(status);
        }
    }

    static int run(String[] args, Terminal terminal) {
        try {
            return args.length == 0 ? play(Options.NONE, terminal) : runWithArguments(args, terminal);
        } catch (IOException outputClosed) {
            return UNFINISHED;
        }
    }

    private static int runWithArguments(String[] args, Terminal terminal) throws IOException {
        Arguments arguments;
        try {
            arguments = Arguments.parse(args);
        } catch (IllegalArgumentException badOption) {
            print(terminal.errors(), OutputView.ERROR + badOption.getMessage() + "\nSee --help for the options.\n");
            return BAD_OPTIONS;
        }
        Optional<String> reply = arguments.reply();
        if (reply.isPresent()) {
            print(terminal.output(), reply.get());
            return FINISHED;
        }
        return play(arguments.options(), terminal);
    }

    private static int play(Options options, Terminal terminal) throws IOException {
        Language language = options.language().orElse(terminal.showsKorean() ? Language.KO : Language.EN);
        InputView input = new InputView(terminal.input(), options.ignoreCase());
        OutputView output = new OutputView(terminal.output(), language);
        BridgeMaker maker =
                new BridgeMaker(BridgeNumberGenerator.seeded(options.seed().orElse(System.nanoTime())));
        try {
            new GameController(input, output, maker, options).play();
            return FINISHED;
        } catch (NoMoreInputException stop) {
            output.printError(stop.reason());
            return UNFINISHED;
        }
    }

    private static void print(Writer writer, String text) throws IOException {
        writer.write(text);
        writer.flush();
    }
}
