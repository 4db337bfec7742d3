package dev.bridgegame.console;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bridgegame.bridge.BridgeMaker;
import dev.bridgegame.bridge.BridgeNumberGenerator;
import java.io.Console;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;

/** Starts the console game, and turns the way it ends into an exit status. */
public final class Main {
    static final int FINISHED = 0;
    static final int UNFINISHED = 1;
    static final int BAD_OPTIONS = 2;

    private final Options options = new Options();
    private final LineReader in;
    private final PrintWriter out;
    private final PrintWriter err;
    private final Language defaultLanguage;

    Main(InputStream in, OutputStream out, OutputStream err, Charset terminal) {
        // ASCII is what a missing locale (LANG=C) reports, and such a terminal nearly always shows UTF-8.
        Charset charset = terminal.equals(US_ASCII) ? UTF_8 : terminal;
        this.in = new LineReader(new InputStreamReader(in, charset));
        this.out = new PrintWriter(out, false, charset);
        this.err = new PrintWriter(err, true, charset);
        this.defaultLanguage = charset.newEncoder().canEncode('가') ? Language.KO : Language.EN;
    }

    @SuppressWarnings("SystemConsoleNull") // With this provider, there is a console only if there is a terminal.
    public static void main(String[] args) {
        System.setProperty("jdk.console", "java.base"); // JDK 22 to 24 would otherwise give one for a pipe too.
        Console terminal = System.console();
        Charset charset = terminal == null ? UTF_8 : terminal.charset();
        System.exit(new Main(System.in, System.out, System.err, charset).run(args));
    }

    /** Loading picocli takes longer than a whole game, so a start with no options does without it. */
    int run(String[] args) {
        return args.length == 0 ? play() : options.parseAndRun(args, out, err, this::play);
    }

    private int play() {
        InputView input = new InputView(in, options.ignoreCase);
        OutputView output = new OutputView(out, options.language.orElse(defaultLanguage));
        BridgeMaker maker = new BridgeMaker(BridgeNumberGenerator.seeded(options.seed));
        try {
            return new GameController(input, output, options).play(maker) ? FINISHED : UNFINISHED;
        } catch (UncheckedIOException outputClosed) {
            return UNFINISHED;
        }
    }
}
