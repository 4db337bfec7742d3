package dev.bridgegame.console;

import dev.bridgegame.game.Respawn;
import dev.bridgegame.game.Rules;
import java.io.PrintWriter;
import java.util.Optional;
import java.util.function.IntSupplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command line. Only {@link #parseAndRun} loads picocli. */
@Command(
        name = "play",
        description = "Cross a bridge on which only one panel of each space holds.",
        mixinStandardHelpOptions = true,
        exitCodeListHeading = "Exit status:%n",
        exitCodeList = {
            "0:the game was finished, won or not",
            "1:input ended early, a line was too long, or output was closed",
            "2:bad options"
        })
final class Options {
    @Option(names = "--seed", paramLabel = "N", description = "Play the bridge that this number gives.")
    long seed = System.nanoTime();

    @Option(names = "--lives", paramLabel = "N", description = "Lose after N falls (default: never).")
    Optional<Integer> lives = Optional.empty();

    @Option(names = "--lang", paramLabel = "ko|en", description = "Play in Korean (default) or English.")
    Optional<Language> language = Optional.empty();

    @Option(names = "--ignore-case", description = "Accept u, d, r and q too.")
    boolean ignoreCase;

    @Option(names = "--checkpoints", description = "Retry from the last safe space.")
    boolean checkpoints;

    @Option(names = "--assist", description = "Show what is known, the lives and the chance to cross.")
    boolean assist;

    Rules rules() {
        Rules rules = Rules.classic().withRespawn(checkpoints ? Respawn.LAST_SAFE : Respawn.START);
        return lives.isPresent() ? rules.withLives(lives.get()) : rules;
    }

    /** Fills in these options and runs the game, unless they are bad or ask for help. Returns the exit status. */
    int parseAndRun(String[] args, PrintWriter out, PrintWriter err, IntSupplier game) {
        CommandLine parser = new CommandLine(this).setOut(out).setErr(err);
        parser.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
        String version = getClass().getPackage().getImplementationVersion();
        parser.getCommandSpec().version("bridge-crossing " + version);
        parser.setParameterExceptionHandler((bad, all) -> refuse(String.valueOf(bad.getMessage()), err));
        parser.setExecutionStrategy(parsed -> {
            if (CommandLine.printHelpIfRequested(parsed)) {
                return out.checkError() ? Main.UNFINISHED : Main.FINISHED;
            }
            return lives.orElse(1) < 1 ? refuse("--lives must be at least 1", err) : game.getAsInt();
        });
        return parser.execute(args);
    }

    /** picocli quotes a bad argument as it is, which could break the line or steer the terminal. */
    private static int refuse(String cause, PrintWriter err) {
        err.println(OutputView.ERROR + cause.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", "?"));
        err.println("See --help for the options.");
        return Main.BAD_OPTIONS;
    }
}
