package dev.bridgegame.game;

import java.util.Arrays;
import java.util.List;

/** What the numbers in a save stand for. A save holds an index into a list here, so no change to an enum alters it. */
final class SaveCodes {
    static final List<Respawn> RESPAWNS = Arrays.asList(Respawn.START, Respawn.LAST_SAFE);

    static final List<Status> STATUSES =
            Arrays.asList(Status.PLAYING, Status.FALLEN, Status.WON, Status.LOST, Status.QUIT);

    /** A match's save of this version has the fields of version 1, and the version itself says that it is finished. */
    static final int FINISHED_MATCH_VERSION = 2;

    private SaveCodes() {}
}
