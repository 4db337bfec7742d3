package dev.bridgegame.game;

import dev.bridgegame.internal.PayloadWriter;
import dev.bridgegame.internal.SaveKind;
import dev.bridgegame.internal.SaveText;
import java.util.List;

/** Writes the save of a game or a match. The formats are frozen, and docs/saves.md describes them. */
final class SaveWriter {
    /** Enough for a player with the id of a chat service on a short bridge. */
    private static final int USUAL_BYTES_OF_A_PLAYER = 56;

    private final PayloadWriter out;
    private final Course course;

    /** Begins with what a game and a match have in common. */
    private SaveWriter(Course course, PanelSet discovered, int players) {
        this.out = new PayloadWriter(players * USUAL_BYTES_OF_A_PLAYER);
        this.course = course;
        out.number(1, course.lanes);
        out.number(2, course.length);
        panels(course.safe());
        out.number(4, course.rules.lives().orElse(0));
        out.number(1, SaveCodes.RESPAWNS.indexOf(course.rules.respawn()));
        panels(discovered);
    }

    static String game(Course course, PanelSet discovered, Progress progress) {
        SaveWriter writer = new SaveWriter(course, discovered, 1);
        writer.progress(progress);
        return SaveText.seal(SaveKind.GAME, 1, writer.out.toBase64());
    }

    /** Uses the oldest version that holds the state, so that as many releases as possible can read it. */
    static String match(Course course, PanelSet discovered, Roster roster, List<String> winners, boolean finished) {
        SaveWriter writer = new SaveWriter(course, discovered, roster.ids().size());
        writer.players(roster, winners);
        return SaveText.seal(SaveKind.MATCH, finished ? SaveCodes.FINISHED_MATCH_VERSION : 1, writer.out.toBase64());
    }

    private void players(Roster roster, List<String> winners) {
        List<String> ids = roster.ids();
        out.number(2, ids.size());
        for (int seat = 0; seat < ids.size(); seat++) {
            out.text(ids.get(seat));
            progress(roster.at(seat));
        }
        for (String winner : winners) {
            out.number(2, roster.seatOf(winner));
        }
    }

    private void progress(Progress progress) {
        out.number(1, SaveCodes.STATUSES.indexOf(progress.status));
        out.number(4, progress.attempts);
        out.number(4, progress.livesLeft.orElse(0));
        panels(progress.steps);
    }

    private void panels(PanelSet panels) {
        panels.write(out, course.panels());
    }
}
