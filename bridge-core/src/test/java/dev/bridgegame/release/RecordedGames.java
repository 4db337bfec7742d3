package dev.bridgegame.release;

import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.MatchMoveResult;
import dev.bridgegame.game.MoveResult;

/** The whole API of 1.0.0: a game for an even seed, and a match for an odd one. */
final class RecordedGames extends Recording {
    RecordedGames(int seed) {
        super(seed);
        if (seed % 2 == 0) {
            playGame();
        } else {
            playMatch();
        }
    }

    public static void main(String[] args) {
        printAll(RecordedGames::new);
    }

    @Override
    String describeSave(String save) {
        return save.startsWith("bg") ? describe(BridgeGame.restore(save)) : describe(BridgeMatch.restore(save));
    }

    private void playGame() {
        BridgeGame game = BridgeGame.start(bridge, rules);
        for (int event = 0; event < EVENTS; event++) {
            try {
                game = next(game);
            } catch (IllegalStateException forbidden) {
                show("forbidden");
            }
            note(describe(game), game.save());
        }
    }

    private BridgeGame next(BridgeGame game) {
        int choice = random.nextInt(200);
        if (choice < 140) {
            MoveResult result = game.move(lane(game.position()));
            show(result.outcome() + " " + result.space() + " " + result.lane().index());
            return result.game();
        }
        if (choice < 190) {
            return game.retry();
        }
        return choice < 199 ? game.reveal(random.nextInt(bridge.length())) : game.quit();
    }

    private void playMatch() {
        BridgeMatch match = BridgeMatch.start(bridge, rules, IDS.subList(0, random.nextInt(3)));
        int first = random.nextInt(IDS.size());
        for (int event = 0; event < EVENTS; event++) {
            String player = IDS.get((first + random.nextInt(4)) % IDS.size());
            BridgeMatch next = next(match.join(player), player);
            show(next.equals(match) ? "same" : "changed");
            match = next;
            note(describe(match), match.save());
        }
    }

    private BridgeMatch next(BridgeMatch match, String player) {
        int choice = random.nextInt(100);
        int space = random.nextInt(bridge.length());
        if (choice < 40) {
            return after(match.move(player, lane(match.game(player).position())));
        }
        if (choice < 65) {
            return after(match.land(player, space, lane(space)));
        }
        if (choice < 70) {
            return after(match.fall(player));
        }
        if (choice < 96) {
            return match.retry(player);
        }
        return choice < 99 ? match.reveal(space) : match.eliminate(player);
    }

    private BridgeMatch after(MatchMoveResult result) {
        show(result.outcome().name());
        return result.match();
    }
}
