/**
 * Renders a map as text.
 *
 * <pre>{@code
 * BridgeGame game = BridgeGame.start(Bridge.parse("UDD")).move(Lane.UP).game();
 * MapRenderer dots = MapRenderer.classic().withSymbol(Mark.UNKNOWN, ".").withFrame("", " ", "").withFullLength();
 * System.out.println(dots.render(game.map()));
 * // O . .
 * // . . .
 * }</pre>
 */
package dev.bridgegame.render;
