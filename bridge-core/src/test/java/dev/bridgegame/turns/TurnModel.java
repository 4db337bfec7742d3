package dev.bridgegame.turns;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.Mark;
import dev.bridgegame.game.MatchMoveResult;
import dev.bridgegame.game.Outcome;
import dev.bridgegame.game.Status;
import dev.bridgegame.testing.Shapes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** The queue that a bot would keep by hand beside its match, with a method for each event. */
final class TurnModel {
    private final TurnOrder order;
    final Deque<String> line;
    BridgeMatch match;
    long turn = 1;

    TurnModel(BridgeMatch match, TurnOrder order) {
        this.match = match;
        this.order = order;
        this.line = new ArrayDeque<>(match.active());
        settle();
    }

    Optional<String> current() {
        return match.isFinished() ? Optional.empty() : Optional.ofNullable(line.peek());
    }

    Outcome move(long token, String player, Lane lane) {
        return isCurrent(player) && token == turn ? step(match.move(player, lane)) : Outcome.IGNORED;
    }

    Outcome timeOut(long token) {
        return current().isPresent() && token == turn ? step(match.fall(line.peek())) : Outcome.IGNORED;
    }

    void pass(long token, String player) {
        if (isCurrent(player) && token == turn) {
            line.add(line.remove());
            turn++;
            settle();
        }
    }

    void join(String player) {
        update(() -> {
            if (!match.has(player)) {
                line.add(player);
            }
            match = match.join(player);
        });
    }

    void remove(String player) {
        update(() -> {
            line.remove(player);
            match = match.remove(player);
        });
    }

    void eliminate(String player) {
        update(() -> match = match.eliminate(player));
    }

    void push(String player) {
        update(() -> {
            if (isCurrent(player)) {
                line.add(line.remove());
            }
            match = match.fall(player).match();
        });
    }

    void jump(String player, int space, Lane lane) {
        update(() -> {
            MatchMoveResult result = match.land(player, space, lane);
            if (isCurrent(player) && result.outcome() == Outcome.FELL) {
                line.add(line.remove());
            }
            match = result.match();
        });
    }

    void reveal(int space) {
        update(() -> match = match.reveal(space));
    }

    void finish() {
        update(() -> match = match.finish());
    }

    private boolean isCurrent(String player) {
        return current().equals(Optional.of(player));
    }

    private Outcome step(MatchMoveResult result) {
        match = result.match();
        if (result.outcome() == Outcome.FELL || order == TurnOrder.ROUND_ROBIN) {
            line.add(line.remove());
        }
        turn++;
        settle();
        return result.outcome();
    }

    private void update(Runnable event) {
        if (!match.isFinished()) {
            Optional<?> before = whoAndWhere();
            event.run();
            settle();
            turn += whoAndWhere().equals(before) ? 0 : 1;
        }
    }

    private Optional<?> whoAndWhere() {
        return current()
                .map(id -> List.of(id, match.game(id).attempts(), match.game(id).position()));
    }

    private void settle() {
        line.removeIf(player -> match.game(player).status().isOver());
        current().ifPresent(player -> {
            if (match.game(player).status() == Status.FALLEN) {
                match = match.retry(player);
            }
            while (order == TurnOrder.RELAY && !knownLanes(player).isEmpty()) {
                match = match.move(player, knownLanes(player).get(0)).match();
            }
        });
    }

    private List<Lane> knownLanes(String player) {
        int space = match.game(player).position();
        return Shapes.lanes(match.bridge().lanes()).stream()
                .filter(lane -> space != match.bridge().length() - 1)
                .filter(lane -> match.discovered().mark(space, lane) == Mark.SAFE)
                .toList();
    }
}
