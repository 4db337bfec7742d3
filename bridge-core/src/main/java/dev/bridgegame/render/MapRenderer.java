package dev.bridgegame.render;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeMap;
import dev.bridgegame.game.Mark;
import dev.bridgegame.internal.CheckReturnValue;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Renders a {@link BridgeMap} as text, one line for each lane and the highest lane first, or
 * {@linkplain #withVertical() upright}.
 *
 * <pre>
 * [ O |   | X ]
 * [   | O |   ]
 * </pre>
 *
 * <p>The symbols and the frame (the brackets and separators) are written as they are given, with no padding. A renderer
 * is an immutable, thread-safe value.
 */
public final class MapRenderer {
    private static final MapRenderer CLASSIC =
            new MapRenderer(new Symbols("X", "O", " "), "[ ", " | ", " ]", false, false);

    /** A longer map is drawn the general way, so that a renderer keeps only small stencils. */
    private static final int MOST_STENCIL_SPACES = 64;

    private final Symbols symbols;
    private final String open;
    private final String separator;
    private final String close;
    private final boolean fullLength;
    private final boolean vertical;

    /**
     * The stencil for each number of spaces, made when it is first needed, so that a renderer is cheap to make. Threads
     * may race here, as a stencil has only final fields and any of theirs draws the same.
     */
    private final Stencil[] stencils;

    private MapRenderer(
            Symbols symbols, String open, String separator, String close, boolean fullLength, boolean vertical) {
        this.symbols = symbols;
        this.open = Objects.requireNonNull(open, "open");
        this.separator = Objects.requireNonNull(separator, "separator");
        this.close = Objects.requireNonNull(close, "close");
        this.fullLength = fullLength;
        this.vertical = vertical;
        this.stencils =
                new Stencil[!vertical && Stencil.canDraw(symbols, open + separator + close) ? MOST_STENCIL_SPACES : 0];
    }

    /**
     * Returns the renderer of the classic game.
     *
     * @return a renderer with the symbols {@code O}, {@code X} and a blank, and the frame {@code "[ "}, {@code " | "}
     *     and {@code " ]"}
     */
    @CheckReturnValue
    public static MapRenderer classic() {
        return CLASSIC;
    }

    /**
     * Returns a copy of this renderer with another symbol for one mark.
     *
     * @param mark the mark
     * @param symbol any string, such as an emoji
     * @return the new renderer
     */
    @CheckReturnValue
    public MapRenderer withSymbol(Mark mark, String symbol) {
        return new MapRenderer(symbols.with(mark, symbol), open, separator, close, fullLength, vertical);
    }

    /**
     * Returns a copy of this renderer with another frame: the brackets and separators around the symbols. Any part may
     * be empty.
     *
     * @param open what begins each line
     * @param separator what stands between two panels of a line
     * @param close what ends each line
     * @return the new renderer
     */
    @CheckReturnValue
    public MapRenderer withFrame(String open, String separator, String close) {
        return new MapRenderer(symbols, open, separator, close, fullLength, vertical);
    }

    /**
     * Returns a copy of this renderer that renders the whole bridge, instead of stopping at the last known panel's
     * space.
     *
     * @return the new renderer
     */
    @CheckReturnValue
    public MapRenderer withFullLength() {
        return new MapRenderer(symbols, open, separator, close, true, vertical);
    }

    /**
     * Returns a copy of this renderer that renders the bridge upright: a line for each space, the furthest on top, with
     * lane 0 on the left.
     *
     * @return the new renderer
     * @since 1.1.0
     */
    @CheckReturnValue
    public MapRenderer withVertical() {
        return new MapRenderer(symbols, open, separator, close, fullLength, true);
    }

    /**
     * Renders a map from space 0 up to the {@linkplain BridgeMap#markedLength() last space with a known panel}. If no
     * panel is known, it renders space 0 alone. With {@link #withFullLength()} it renders every space.
     *
     * @param map the map
     * @return the lines joined by {@code \n}, with none at the end
     */
    public String render(BridgeMap map) {
        int spaces = spacesOf(map);
        if (spaces > stencils.length) {
            return render(map, (space, lane, drawn) -> drawn);
        }
        Stencil stencil = stencils[spaces - 1];
        if (stencil == null || stencil.lanes != map.lanes()) {
            stencil = new Stencil(symbols, open, separator, close, spaces, map.lanes());
            stencils[spaces - 1] = stencil;
        }
        return stencil.draw(map);
    }

    /**
     * Renders the same panels as {@link #render(BridgeMap)}, and lets an overlay give the text of each. To overlay
     * spaces beyond the last known panel, use {@link #withFullLength()}.
     *
     * @param map the map
     * @param overlay is called once for each panel that is rendered
     * @return the lines joined by {@code \n}, with none at the end
     * @since 1.1.0
     */
    public String render(BridgeMap map, Overlay overlay) {
        int lines = vertical ? spacesOf(map) : map.lanes();
        int columns = vertical ? map.lanes() : spacesOf(map);
        Canvas text = new Canvas();
        for (int line = lines - 1; line >= 0; line--) {
            for (int column = 0; column < columns; column++) {
                int space = vertical ? line : column;
                Lane lane = Lane.of(vertical ? column : line);
                String symbol = overlay.symbol(space, lane, symbols.of(map.mark(space, lane)));
                text.add(column == 0 ? open : separator);
                text.add(Objects.requireNonNull(symbol, "the overlay's symbol"));
            }
            text.add(close);
            text.add(line == 0 ? "" : "\n");
        }
        return text.toString();
    }

    private int spacesOf(BridgeMap map) {
        return fullLength ? map.length() : Math.max(1, map.markedLength());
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
        return Arrays.asList(symbols.all(), open, separator, close, fullLength, vertical);
    }

    /** Returns a string with a sample line, such as {@code MapRenderer[[ X | O |   ], fullLength=false]}. */
    @Override
    public String toString() {
        return "MapRenderer[" + open + String.join(separator, symbols.all()) + close + ", fullLength=" + fullLength
                + (vertical ? ", vertical]" : "]");
    }
}
