/**
 * Exact chances, for choosing a shape, lives and payouts, and for showing in mid-game.
 *
 * <pre>{@code
 * Odds odds = Odds.of(18);
 * System.out.println(odds.crossWithin(10)); // 77691/131072
 * System.out.println(odds.livesNeeded(0.9)); // 13
 * }</pre>
 */
package dev.bridgegame.odds;
