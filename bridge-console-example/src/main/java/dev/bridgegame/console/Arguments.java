package dev.bridgegame.console;

import dev.bridgegame.game.Respawn;
import dev.bridgegame.game.Rules;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The command line, and the only class that knows picocli. */
@Command(
        name = "play",
        description = "Cross a bridge on which only one panel of each space holds.",
        sortOptions = false,
        sortSynopsis = false,
        exitCodeListHeading = "Exit status:%n",
        exitCodeList = {
            "0:the game was finished, won or not",
            "1:input ended early, a line was too long, or output was closed",
            "2:bad options"
        })
final class Arguments {
    private OptionalLong seed = OptionalLong.empty();
    private Rules rules = Rules.classic();
    private Optional<Language> language = Optional.empty();

    @Option(names = "--ignore-case", order = 4, description = "Accept u, d, r and q too.")
    private boolean ignoreCase;

    @Option(names = "--checkpoints", order = 5, description = "Retry from the last safe space.")
    private boolean checkpoints;

    @Option(names = "--assist", order = 6, description = "Show what is known, the lives and the chance to cross.")
    private boolean assist;

    @Option(
            names = {"-h", "--help"},
            order = 7,
            description = "Show this help.")
    private boolean help;

    @Option(names = "--version", order = 8, description = "Show the version.")
    private boolean version;

    private Arguments() {}

    /** Reads the options, or throws an {@code IllegalArgumentException} that names the bad one. */
    static Arguments parse(String[] args) {
        Arguments arguments = new Arguments();
        try {
            new CommandLine(arguments).setExpandAtFiles(false).parseArgs(args);
        } catch (ParameterException bad) {
            Throwable refusal = bad.getCause() instanceof IllegalArgumentException ours ? ours : bad;
            // picocli quotes a bad argument as it is, which could break the line or steer the terminal.
            String message = String.valueOf(refusal.getMessage()).replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", "?");
            throw new IllegalArgumentException(message, bad);
        }
        return arguments;
    }

    @Option(names = "--seed", order = 1, paramLabel = "N", description = "Play the bridge that this number gives.")
    void setSeed(String text) {
        seed = OptionalLong.of(number("--seed", text, Long.MIN_VALUE, Long.MAX_VALUE));
    }

    @Option(names = "--lives", order = 2, paramLabel = "N", description = "Lose after N falls (default: never).")
    void setLives(String text) {
        rules = rules.withLives((int) number("--lives", text, 1, Integer.MAX_VALUE));
    }

    @Option(names = "--lang", order = 3, paramLabel = "ko|en", description = "Play in Korean (default) or English.")
    void setLanguage(String code) {
        language = Optional.of(
                switch (code.toLowerCase(Locale.ROOT)) {
                    case "ko" -> Language.KO;
                    case "en" -> Language.EN;
                    default -> throw new IllegalArgumentException("--lang must be ko or en");
                });
    }

    private static long number(String option, String text, long min, long max) {
        String allowed = option + " must be a whole number from " + min + " to " + max;
        try {
            long number = Long.parseLong(text);
            if (number < min || number > max) {
                throw new IllegalArgumentException(allowed);
            }
            return number;
        } catch (NumberFormatException notANumber) {
            throw new IllegalArgumentException(allowed, notANumber);
        }
    }

    /** Returns the text that {@code --help} or {@code --version} asks for in place of a game. */
    Optional<String> reply() {
        if (help) {
            String usage = new CommandLine(new Arguments()).getUsageMessage(Ansi.OFF);
            return Optional.of(usage.replace(System.lineSeparator(), "\n"));
        }
        return version
                ? Optional.of("bridge-crossing " + Arguments.class.getPackage().getImplementationVersion() + "\n")
                : Optional.empty();
    }

    Options options() {
        Respawn respawn = checkpoints ? Respawn.LAST_SAFE : Respawn.START;
        return new Options(seed, rules.withRespawn(respawn), language, ignoreCase, assist);
    }
}
