package dev.bridgegame.game;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.BridgeSpace;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.internal.Limits;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * Reads the payload of a save, and trusts none of it.
 *
 * <p>It builds no state from the fields. It plays each player's last attempt again under the real rules, and accepts
 * the result only if that would be saved as the same payload. So whatever it returns is a state that the rules allow.
 */
final class SaveReader {
    private final byte[] payload;
    private int at;

    private final Bridge bridge;
    private final Rules rules;
    private final PanelSet known;

    /** Begins with what a game and a match have in common. */
    private SaveReader(byte[] payload) {
        this.payload = payload;
        this.bridge = bridge();
        this.rules = rules();
        this.known = panels(bridge.length(), bridge.lanes());
    }

    static BridgeGame gameOf(byte[] payload) {
        return read(payload, SaveReader::player, SaveWriter::payloadOf);
    }

    static BridgeMatch matchOf(byte[] payload) {
        return read(payload, SaveReader::match, SaveWriter::payloadOf);
    }

    private static <T> T read(byte[] payload, Function<SaveReader, T> reader, Function<T, byte[]> writer) {
        try {
            T state = reader.apply(new SaveReader(payload));
            require(Arrays.equals(writer.apply(state), payload), "no play leads to its fields");
            return state;
        } catch (IllegalArgumentException bad) {
            throw new IllegalArgumentException("the save contradicts itself: " + bad.getMessage(), bad);
        }
    }

    private Bridge bridge() {
        int lanes = number(1);
        int length = number(2);
        Limits.checkLanes(lanes);
        Limits.checkLength(length);
        PanelSet safe = panels(length, lanes);
        List<BridgeSpace> spaces = new ArrayList<>();
        for (int space = 0; space < length; space++) {
            spaces.add(BridgeSpace.of(lanes, safe.lanesAt(space)));
        }
        return Bridge.of(spaces);
    }

    private Rules rules() {
        int lives = number(4);
        Rules counted = lives == 0 ? Rules.classic() : Rules.classic().withLives(lives);
        return counted.withRespawn(oneOf(SaveWriter.RESPAWNS, 1, "respawn"));
    }

    private BridgeMatch match() {
        int players = number(2);
        Limits.checkPlayers(players);
        List<String> ids = new ArrayList<>();
        List<BridgeGame> games = new ArrayList<>();
        for (int seat = 0; seat < players; seat++) {
            ids.add(id());
            games.add(player());
            require(games.get(seat).status() != Status.QUIT, "a player cannot quit a match");
        }
        Roster roster = Roster.of(ids, games);
        return new BridgeMatch(BridgeGame.atAttempt(1, bridge, rules, known), roster, winners(roster));
    }

    private List<String> winners(Roster roster) {
        Set<String> unplaced = new HashSet<>(roster.ids());
        unplaced.removeIf(id -> roster.game(id).status() != Status.WON);
        List<String> winners = new ArrayList<>();
        while (!unplaced.isEmpty()) {
            String winner = oneOf(roster.ids(), 2, "a winner's seat");
            require(unplaced.remove(winner), "the winners must be the players who won, once each");
            winners.add(winner);
        }
        return Collections.unmodifiableList(winners);
    }

    private String id() {
        return ByteBuffer.wrap(take(2 * number(2))).asCharBuffer().toString();
    }

    private BridgeGame player() {
        Status status = oneOf(SaveWriter.STATUSES, 1, "status");
        int attempts = number(4);
        int livesLeft = number(4);
        Limits.checkRange("attempts", attempts, 1, rules.lives().orElse(Integer.MAX_VALUE));
        PanelSet steps = panels(bridge.length(), bridge.lanes());

        // A fall ends an attempt, so its step comes last even where it is behind the others.
        BridgeGame game = BridgeGame.atAttempt(attempts, bridge, rules, known);
        game = replay(replay(game, steps, true), steps, false);
        if (status == Status.FALLEN || livesLeft < game.livesLeft().orElse(0)) {
            game = game.fall();
        }
        return status == Status.LOST || status == Status.QUIT ? game.endAs(status) : game;
    }

    private BridgeGame replay(BridgeGame start, PanelSet steps, boolean safe) {
        BridgeGame game = start;
        for (int space = 0; space < bridge.length(); space++) {
            for (Lane lane : steps.lanesAt(space)) {
                require(known.contains(space, lane), "a step is on a panel that was not discovered");
                if (bridge.space(space).isSafe(lane) == safe) {
                    game = game.land(space, lane);
                }
            }
        }
        return game;
    }

    private PanelSet panels(int length, int lanes) {
        return new PanelSet(lanes, take(PanelSet.sizeInBytes(length, lanes)));
    }

    private <T> T oneOf(List<T> choices, int bytes, String name) {
        int index = number(bytes);
        Limits.checkIndex(name, index, choices.size());
        return choices.get(index);
    }

    private int number(int bytes) {
        return new BigInteger(1, take(bytes)).intValue();
    }

    /** Every field comes through here, so a size cannot ask for more than the payload has. */
    private byte[] take(int bytes) {
        require(bytes <= payload.length - at, "it ends before its last field");
        at += bytes;
        return Arrays.copyOfRange(payload, at - bytes, at);
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
