package dev.bridgegame.render;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeMap;
import dev.bridgegame.game.Mark;
import dev.bridgegame.internal.CheckReturnValue;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Draws a {@link BridgeMap} as text, one line for each lane and the highest lane first.
 *
 * <pre>
 * [ O |   | X ]
 * [   | O |   ]
 * </pre>
 *
 * <p>Symbols and frames are drawn as they are given, with no padding. A renderer is an immutable, thread-safe value.
 */
public final class MapRenderer {
    private static final MapRenderer CLASSIC = new MapRenderer(new Symbols("X", "O", " "), "[ ", " | ", " ]", false);

    private final Symbols symbols;
    private final String open;
    private final String separator;
    private final String close;
    private final boolean fullLength;
    private final Optional<Stencil> stencil;

    private MapRenderer(Symbols symbols, String open, String separator, String close, boolean fullLength) {
        this.symbols = symbols;
        this.open = Objects.requireNonNull(open, "open");
        this.separator = Objects.requireNonNull(separator, "separator");
        this.close = Objects.requireNonNull(close, "close");
        this.fullLength = fullLength;
        this.stencil =
                symbols.areOneCharEach() ? Optional.of(new Stencil(symbols, open, separator, close)) : Optional.empty();
    }

    /**
     * Returns the renderer of the classic game.
     *
     * @return a renderer that draws {@code O}, {@code X} and a blank, in {@code "[ "}, {@code " | "} and {@code " ]"}
     */
    @CheckReturnValue
    public static MapRenderer classic() {
        return CLASSIC;
    }

    /**
     * Returns this renderer with another symbol for one mark.
     *
     * @param mark the mark
     * @param symbol any text, such as an emoji
     * @return the new renderer
     */
    @CheckReturnValue
    public MapRenderer withSymbol(Mark mark, String symbol) {
        return new MapRenderer(symbols.with(mark, symbol), open, separator, close, fullLength);
    }

    /**
     * Returns this renderer with another frame. Any part may be empty.
     *
     * @param open what begins each line
     * @param separator what stands between two spaces
     * @param close what ends each line
     * @return the new renderer
     */
    @CheckReturnValue
    public MapRenderer withFrame(String open, String separator, String close) {
        return new MapRenderer(symbols, open, separator, close, fullLength);
    }

    /**
     * Returns this renderer drawing the whole bridge, also beyond the last mark.
     *
     * @return the new renderer
     */
    @CheckReturnValue
    public MapRenderer withFullLength() {
        return new MapRenderer(symbols, open, separator, close, true);
    }

    /**
     * Draws a map: its {@linkplain BridgeMap#markedLength() marked spaces} and at least one, or all of them
     * {@linkplain #withFullLength() at full length}.
     *
     * @param map the map
     * @return the lines joined by {@code \n}, with none at the end
     */
    public String render(BridgeMap map) {
        int spaces = fullLength ? map.length() : Math.max(1, map.markedLength());
        return stencil.isPresent() && spaces <= Stencil.MAX_SPACES
                ? stencil.get().draw(map, spaces)
                : draw(map, spaces);
    }

    private String draw(BridgeMap map, int spaces) {
        Canvas text = new Canvas();
        for (int index = map.lanes() - 1; index >= 0; index--) {
            Lane lane = Lane.of(index);
            for (int space = 0; space < spaces; space++) {
                text.add(space == 0 ? open : separator);
                text.add(symbols.of(map.mark(space, lane)));
            }
            text.add(close);
            text.add(index == 0 ? "" : "\n");
        }
        return text.toString();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof MapRenderer && settings().equals(((MapRenderer) other).settings());
    }

    @Override
    public int hashCode() {
        return settings().hashCode();
    }

    private List<Object> settings() {
        return Arrays.asList(symbols.all(), open, separator, close, fullLength);
    }

    /** Returns a text with a sample line, such as {@code MapRenderer[[ X | O |   ], fullLength=false]}. */
    @Override
    public String toString() {
        return "MapRenderer[" + open + String.join(separator, symbols.all()) + close + ", fullLength=" + fullLength
                + "]";
    }
}
