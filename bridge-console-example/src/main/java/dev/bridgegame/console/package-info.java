/**
 * The classic game in a terminal. {@code InputView} reads and checks, {@code OutputView} prints and
 * {@code GameController} runs the game; every rule of play is the core's.
 *
 * <p>A game with no options uses no lambda, regular expression or resource bundle, and does not load picocli. Each of
 * those takes longer to start than the game does.
 */
package dev.bridgegame.console;
