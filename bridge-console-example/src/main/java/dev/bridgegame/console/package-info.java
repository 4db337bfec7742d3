/**
 * The classic game in a terminal. {@code InputView} reads and checks, {@code OutputView} prints and
 * {@code GameController} runs the game; every rule of play is the core's.
 */
package dev.bridgegame.console;
