/**
 * What a bridge is, and making one.
 *
 * <p>A bridge is a row of <em>spaces</em>, each with the same <em>lanes</em>. A <em>panel</em> is one lane of one
 * space, and is safe or not.
 *
 * <pre>{@code
 * Bridge bridge = new BridgeMaker(BridgeNumberGenerator.seeded(42)).makeBridge(4);
 * System.out.println(bridge.layout());                 // UDDD
 * System.out.println(bridge.space(0).isSafe(Lane.UP)); // true
 * }</pre>
 */
package dev.bridgegame.bridge;
