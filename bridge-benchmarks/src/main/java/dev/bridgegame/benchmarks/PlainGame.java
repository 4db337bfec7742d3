package dev.bridgegame.benchmarks;

import dev.bridgegame.bridge.BridgeNumberGenerator;
import java.util.ArrayList;
import java.util.List;

/** The baseline: the mutable game that a host would write by hand, with no checks, lives or discovered panels. */
final class PlainGame {
    private final List<String> bridge;
    private final List<String> steps = new ArrayList<>();
    private int attempts = 1;

    PlainGame(List<String> bridge) {
        this.bridge = bridge;
    }

    static List<String> makeBridge(BridgeNumberGenerator generator, int length) {
        List<String> bridge = new ArrayList<>(length);
        for (int space = 0; space < length; space++) {
            bridge.add(generator.generate(2) == 1 ? "U" : "D");
        }
        return bridge;
    }

    /** Returns whether the panel held. */
    boolean move(String lane) {
        steps.add(lane);
        return bridge.get(steps.size() - 1).equals(lane);
    }

    void retry() {
        steps.clear();
        attempts++;
    }

    int attempts() {
        return attempts;
    }

    String draw() {
        StringBuilder text = new StringBuilder();
        drawLane(text, "U");
        text.append('\n');
        drawLane(text, "D");
        return text.toString();
    }

    private void drawLane(StringBuilder text, String lane) {
        text.append("[ ");
        for (int space = 0; space < steps.size(); space++) {
            if (space > 0) {
                text.append(" | ");
            }
            if (steps.get(space).equals(lane)) {
                text.append(bridge.get(space).equals(lane) ? 'O' : 'X');
            } else {
                text.append(' ');
            }
        }
        text.append(" ]");
    }
}
