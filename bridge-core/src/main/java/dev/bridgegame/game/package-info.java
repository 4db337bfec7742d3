/**
 * Playing on a bridge: alone in a {@link dev.bridgegame.game.BridgeGame}, or together in a
 * {@link dev.bridgegame.game.BridgeMatch}.
 *
 * <p>Every state is immutable: a move returns the next game, and the old one stays as it was.
 *
 * <pre>{@code
 * BridgeGame game = BridgeGame.start(Bridge.parse("UDD"), Rules.classic().withLives(3));
 * MoveResult result = game.move(Lane.DOWN);
 * System.out.println(result.outcome()); // FELL
 * game = result.game().status() == Status.FALLEN ? result.game().retry() : result.game();
 * System.out.println(game.attempts());  // 2
 * System.out.println(BridgeGame.restore(game.save()).equals(game)); // true
 * }</pre>
 */
package dev.bridgegame.game;
