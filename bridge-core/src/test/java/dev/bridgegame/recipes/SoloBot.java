package dev.bridgegame.recipes;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.Status;

public class SoloBot {
    /** Returns the game to store. Look it up by who pressed the button, so that nobody can play another's game. */
    public static BridgeGame click(BridgeGame game, long turn, Lane lane) {
        if (turn != game.turn() || game.status() != Status.PLAYING) {
            return game;
        }
        BridgeGame next = game.move(lane).game();
        return next.status() == Status.FALLEN ? next.retry() : next;
    }

    public static void main(String[] args) {
        BridgeGame game = BridgeGame.start(Bridge.parse("UDD"));
        long button = game.turn();
        game = click(game, button, Lane.DOWN);
        game = click(game, button, Lane.DOWN); // A double click: one fall.
        System.out.println("Attempt " + game.attempts());
    }
}
