package dev.bridgegame.examples.minecraft;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.bridgegame.round.Round;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The latest round, in a file, so that a restart refills no lives and costs no time. The file's time of modification is
 * when the server last ran.
 */
final class SaveFile {
    private static final Logger LOG = LoggerFactory.getLogger(SaveFile.class);

    /** A client does not connect again by itself, and then has the world to load. */
    private static final Duration TIME_TO_RETURN = Duration.ofMinutes(1);

    private final Path path;
    private Optional<Round> saved = Optional.empty();
    private boolean isFailing;

    SaveFile(Path path) {
        this.path = path;
    }

    /** The round, with the time that it had left when the server stopped, and the time to return. */
    Optional<Round> read(Instant now) throws IOException {
        if (Files.notExists(path)) {
            return Optional.empty();
        }
        try {
            Round round = Round.restore(Files.readString(path));
            Instant stopped = Files.getLastModifiedTime(path).toInstant();
            return Optional.of(round.postpone(stopped.isBefore(now) ? stopped : now, now.plus(TIME_TO_RETURN))
                    .round());
        } catch (IOException | IllegalArgumentException unreadable) {
            throw new IOException(
                    path + " holds no round; move it away to begin anew: " + unreadable.getMessage(), unreadable);
        }
    }

    /** Call it at each change and each tick. If it fails, the last save stays whole, and the next call catches up. */
    void keep(Round round, Instant now) {
        try {
            if (saved.equals(Optional.of(round))) {
                Files.setLastModifiedTime(path, FileTime.from(now));
            } else {
                Path next = Files.writeString(Path.of(path + ".new"), round.save());
                Files.move(Files.setLastModifiedTime(next, FileTime.from(now)), path, ATOMIC_MOVE);
                saved = Optional.of(round);
            }
            if (isFailing) {
                LOG.warn("The round is saved in {} again.", path);
            }
            isFailing = false;
        } catch (IOException failure) {
            if (!isFailing) {
                LOG.error(
                        "Cannot save the round in {}. Play goes on, and so do the attempts: {}",
                        path,
                        failure.toString());
            }
            isFailing = true;
            saved = Optional.empty();
        }
    }
}
