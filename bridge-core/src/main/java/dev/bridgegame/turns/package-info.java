/**
 * A match in which the players take turns, and no click or timer counts twice.
 *
 * <pre>{@code
 * BridgeMatch match = BridgeMatch.start(Bridge.parse("UDD"), Rules.classic(), Arrays.asList("red", "blue"));
 * TurnMatch turns = TurnMatch.start(match, TurnOrder.QUEUE);
 * long token = turns.turn();
 * turns = turns.move(token, "red", Lane.DOWN).turnMatch();
 * System.out.println(turns.line());                    // [blue, red]
 * System.out.println(turns.timeOut(token).outcome());  // IGNORED
 * }</pre>
 *
 * @since 1.1.0
 */
package dev.bridgegame.turns;
