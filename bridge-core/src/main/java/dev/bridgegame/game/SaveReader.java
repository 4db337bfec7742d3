package dev.bridgegame.game;

import static dev.bridgegame.internal.PayloadReader.require;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.BridgeSpace;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.internal.Limits;
import dev.bridgegame.internal.PayloadReader;
import dev.bridgegame.internal.SaveKind;
import dev.bridgegame.internal.SaveText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;

/** Reads the save of a game or a match, as docs/saves.md describes it, and checks that its fields agree. */
final class SaveReader {
    private final PayloadReader in;
    private final Course course;
    private final PanelSet discovered;

    /** Begins with what a game and a match have in common. */
    private SaveReader(PayloadReader in) {
        this.in = in;
        int lanes = in.number(1);
        int length = in.number(2);
        Limits.checkLanes(lanes);
        Limits.checkLength(length);
        PanelSet safe = panels(length * lanes);
        this.course = new Course(bridge(length, lanes, safe), rules(), safe);
        this.discovered = panels(course.panels());
    }

    static BridgeGame game(String save) {
        return PayloadReader.read(SaveText.open(SaveKind.GAME, save).body(), in -> new SaveReader(in).game());
    }

    private BridgeGame game() {
        return new BridgeGame(course, discovered, progress());
    }

    static BridgeMatch match(String save) {
        SaveText text = SaveText.open(SaveKind.MATCH, save);
        boolean finished = text.version() == SaveCodes.FINISHED_MATCH_VERSION;
        return PayloadReader.read(text.body(), in -> new SaveReader(in).match(finished));
    }

    private BridgeMatch match(boolean finished) {
        int players = in.number(2);
        Limits.checkPlayers(players);
        String[] ids = new String[players];
        Progress[] progress = new Progress[players];
        int won = 0;
        for (int seat = 0; seat < players; seat++) {
            ids[seat] = in.text();
            progress[seat] = progress();
            require(progress[seat].status != Status.QUIT, "a player cannot quit a match");
            won += progress[seat].status == Status.WON ? 1 : 0;
        }
        Roster roster = Roster.of(new Seats(ids), seat -> progress[seat]);
        return new BridgeMatch(course, discovered, roster, winners(roster, won), finished);
    }

    private List<String> winners(Roster roster, int count) {
        List<String> ids = roster.ids();
        List<String> winners = new ArrayList<>(count);
        boolean[] placed = new boolean[ids.size()];
        while (winners.size() < count) {
            int seat = in.number(2);
            Limits.checkIndex("a winner's seat", seat, ids.size());
            require(roster.at(seat).status == Status.WON, "a player who has not won is among the winners");
            require(!placed[seat], "a winner is listed twice");
            placed[seat] = true;
            winners.add(ids.get(seat));
        }
        return winners;
    }

    private static Bridge bridge(int length, int lanes, PanelSet safe) {
        BridgeSpace[] spaces = new BridgeSpace[length];
        for (int space = 0; space < length; space++) {
            spaces[space] = space(space * lanes, lanes, safe);
        }
        return Bridge.of(Arrays.asList(spaces));
    }

    private static BridgeSpace space(int firstPanel, int lanes, PanelSet safe) {
        int upperIsSafe = safe.oneIfContains(firstPanel + 1);
        if (lanes == 2 && safe.oneIfContains(firstPanel) + upperIsSafe == 1) {
            return BridgeSpace.of(Lane.of(upperIsSafe));
        }
        List<Lane> safeLanes = new ArrayList<>();
        for (int lane = 0; lane < lanes; lane++) {
            if (safe.contains(firstPanel + lane)) {
                safeLanes.add(Lane.of(lane));
            }
        }
        return BridgeSpace.of(lanes, safeLanes);
    }

    private Rules rules() {
        int lives = in.number(4);
        Rules counted = lives == 0 ? Rules.classic() : Rules.classic().withLives(lives);
        return counted.withRespawn(in.oneOf(SaveCodes.RESPAWNS, 1, "respawn"));
    }

    private Progress progress() {
        Status status = in.oneOf(SaveCodes.STATUSES, 1, "status");
        int attempts = in.number(4);
        int livesLeft = in.number(4);
        PanelSet steps = panels(course.panels());
        require(discovered.containsAll(steps), "a step is on a panel that was not discovered");

        PanelSet safeSteps = steps.intersect(course.safe());
        int position = safeSteps.spacesReached(course.lanes);
        require(isAtMostOneInEachSpace(safeSteps), "a space has more than one safe step");
        require(status != Status.WON || position == course.length, "a winner has no safe step on the last space");
        require(status == Status.WON || position < course.length, "a player who crossed the last space has not won");

        int unsafeSteps = steps.size() - safeSteps.size();
        boolean standing = status == Status.PLAYING || status == Status.WON;
        require(unsafeSteps <= 1, "an attempt has more than one unsafe step");
        require(unsafeSteps == 0 || !standing, "a player with an unsafe step has not fallen");

        OptionalInt lives = course.rules.lives();
        Limits.checkRange("attempts", attempts, 1, lives.orElse(Integer.MAX_VALUE));
        if (!lives.isPresent()) {
            require(livesLeft == 0, "lives are endless, but those left are counted");
            return new Progress(status, position, attempts, lives, steps);
        }
        // One who lost or quit with no unsafe step may have been pushed off first, or not.
        boolean hasFallen = status == Status.FALLEN || unsafeSteps > 0;
        int atStart = lives.getAsInt() - (attempts - 1);
        require(
                (livesLeft == atStart && !hasFallen) || (livesLeft == atStart - 1 && !standing),
                "the lives left are not the lives less the falls");
        require(livesLeft > 0 || status == Status.LOST, "a player with no life left has not lost");
        return new Progress(status, position, attempts, OptionalInt.of(livesLeft), steps);
    }

    private boolean isAtMostOneInEachSpace(PanelSet panels) {
        int laterSpace = course.length;
        for (int panel = panels.last(); panel >= 0; panel = panels.lastBefore(panel)) {
            int space = panel / course.lanes;
            if (space == laterSpace) {
                return false;
            }
            laterSpace = space;
        }
        return true;
    }

    private PanelSet panels(int count) {
        PanelSet panels = PanelSet.read(in, count);
        require(panels.last() < count, "a panel lies beyond the end of the bridge");
        return panels;
    }
}
