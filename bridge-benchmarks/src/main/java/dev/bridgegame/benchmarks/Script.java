package dev.bridgegame.benchmarks;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.BridgeMaker;
import dev.bridgegame.bridge.BridgeNumberGenerator;
import dev.bridgegame.bridge.Lane;
import java.util.ArrayList;
import java.util.List;

/** One whole game, worked out beforehand so that no benchmark measures the player. */
final class Script {
    final long seed;
    final Bridge bridge;
    final Lane[] lanes;

    /** The same moves, as the baseline takes them. */
    final String[] letters;

    private Script(long seed, Bridge bridge, List<Lane> moves) {
        this.seed = seed;
        this.bridge = bridge;
        this.lanes = moves.toArray(Lane[]::new);
        this.letters =
                moves.stream().map(lane -> lane.equals(Lane.UP) ? "U" : "D").toArray(String[]::new);
    }

    /** A player who tries the upper lane of each new space first, and forgets nothing. */
    static Script learning(long seed, int length) {
        Bridge bridge = bridge(seed, length);
        List<Lane> answer = answer(bridge);
        List<Lane> moves = new ArrayList<>();
        for (int space = 0; space < length; space++) {
            if (!answer.get(space).equals(Lane.UP)) {
                moves.addAll(answer.subList(0, space));
                moves.add(Lane.UP);
            }
        }
        moves.addAll(answer);
        return new Script(seed, bridge, moves);
    }

    /** A player who never falls, so that every move discovers a panel. */
    static Script perfect(long seed, int length) {
        Bridge bridge = bridge(seed, length);
        return new Script(seed, bridge, answer(bridge));
    }

    static Bridge bridge(long seed, int length) {
        return new BridgeMaker(BridgeNumberGenerator.seeded(seed)).makeBridge(length);
    }

    private static List<Lane> answer(Bridge bridge) {
        return bridge.spaces().stream().map(space -> space.safeLanes().get(0)).toList();
    }
}
