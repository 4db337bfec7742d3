package dev.bridgegame.console;

import dev.bridgegame.game.Rules;
import java.util.Optional;
import java.util.OptionalLong;

/** What the command line chose for a game. */
record Options(OptionalLong seed, Rules rules, Optional<Language> language, boolean ignoreCase, boolean assist) {
    static final Options NONE = new Options(OptionalLong.empty(), Rules.classic(), Optional.empty(), false, false);
}
