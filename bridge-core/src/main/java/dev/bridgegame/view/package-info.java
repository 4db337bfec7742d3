/**
 * What a client may see, as plain beans that Jackson, Gson, org.json and JSON-B write with no set-up. The name of each
 * property is its JSON key, and will not change in later releases. No view contains any information about an
 * undiscovered panel.
 *
 * <pre>{@code
 * GameView view = GameView.of(BridgeGame.start(Bridge.parse("UDD")).move(Lane.UP).game());
 * System.out.println(view.getPosition());   // 1
 * System.out.println(view.getDiscovered()); // ?O/??/??
 * }</pre>
 *
 * @since 1.1.0
 */
package dev.bridgegame.view;
