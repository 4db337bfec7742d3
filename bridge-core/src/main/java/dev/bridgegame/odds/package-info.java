/**
 * Exact probabilities of crossing a bridge. Use them to choose a bridge's length and lanes, the lives and the payouts,
 * or to show players their chance during a game.
 *
 * <pre>{@code
 * Odds odds = Odds.of(18);
 * System.out.println(odds.crossWithin(10)); // 77691/131072
 * System.out.println(odds.livesNeeded(0.9)); // 13
 * }</pre>
 */
package dev.bridgegame.odds;
