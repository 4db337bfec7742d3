package dev.bridgegame.render;

import dev.bridgegame.game.Mark;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The text that is drawn for each mark. */
final class Symbols {
    private final String unsafe;
    private final String safe;
    private final String unknown;

    Symbols(String unsafe, String safe, String unknown) {
        this.unsafe = unsafe;
        this.safe = safe;
        this.unknown = unknown;
    }

    String of(Mark mark) {
        if (mark == Mark.UNKNOWN) {
            return unknown;
        }
        return mark == Mark.SAFE ? safe : unsafe;
    }

    Symbols with(Mark mark, String symbol) {
        Objects.requireNonNull(mark, "mark");
        Objects.requireNonNull(symbol, "symbol");
        return new Symbols(
                mark == Mark.UNSAFE ? symbol : unsafe,
                mark == Mark.SAFE ? symbol : safe,
                mark == Mark.UNKNOWN ? symbol : unknown);
    }

    boolean areOneCharEach() {
        return unsafe.length() == 1 && safe.length() == 1 && unknown.length() == 1;
    }

    List<String> all() {
        return Arrays.asList(unsafe, safe, unknown);
    }
}
