package dev.bridgegame.game;

import dev.bridgegame.bridge.Bridge;
import java.io.ByteArrayOutputStream;
import java.util.List;

/** Writes the payload of a save. The format is frozen, and docs/formats.md describes it. */
final class SaveWriter {
    /** A save holds an index into these lists, so that no change to an enum can alter it. */
    static final List<Respawn> RESPAWNS = List.of(Respawn.START, Respawn.LAST_SAFE);

    static final List<Status> STATUSES = List.of(Status.PLAYING, Status.FALLEN, Status.WON, Status.LOST, Status.QUIT);

    private final ByteArrayOutputStream payload = new ByteArrayOutputStream();
    private final Bridge bridge;

    /** Begins with what a game and a match have in common. */
    private SaveWriter(Bridge bridge, Rules rules, PanelSet known) {
        this.bridge = bridge;
        number(1, bridge.lanes());
        number(2, bridge.length());
        panels((space, lane) -> bridge.space(space).isSafe(lane));
        number(4, rules.lives().orElse(0));
        number(1, RESPAWNS.indexOf(rules.respawn()));
        panels(known);
    }

    static byte[] payloadOf(BridgeGame game) {
        SaveWriter writer = new SaveWriter(game.bridge(), game.rules(), game.known());
        writer.player(game);
        return writer.payload.toByteArray();
    }

    static byte[] payloadOf(BridgeMatch match) {
        SaveWriter writer = new SaveWriter(match.bridge(), match.rules(), match.known());
        writer.number(2, match.players().size());
        for (String id : match.players()) {
            writer.id(id);
            writer.player(match.game(id));
        }
        for (String id : match.winners()) {
            writer.number(2, match.seatOf(id));
        }
        return writer.payload.toByteArray();
    }

    /** UTF-16 holds any Java string; UTF-8 would lose half a surrogate pair. */
    private void id(String id) {
        number(2, id.length());
        id.chars().forEach(unit -> number(2, unit));
    }

    private void player(BridgeGame game) {
        number(1, STATUSES.indexOf(game.status()));
        number(4, game.attempts());
        number(4, game.livesLeft().orElse(0));
        BridgeMap map = game.map();
        panels((space, lane) -> map.mark(space, lane) != Mark.UNKNOWN);
    }

    /** Goes panel by panel and copies no bytes, so that a spare bit in a save fails the check of the reader. */
    private void panels(Panels panels) {
        byte[] bits = PanelSet.bytesOf(bridge, panels);
        payload.write(bits, 0, bits.length);
    }

    private void number(int bytes, int value) {
        for (int index = bytes - 1; index >= 0; index--) {
            payload.write(value >>> (index * Byte.SIZE));
        }
    }
}
