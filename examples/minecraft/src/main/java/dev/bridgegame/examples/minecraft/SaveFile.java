package dev.bridgegame.examples.minecraft;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.bridgegame.round.Round;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.slf4j.LoggerFactory;

/** The latest round, in a file, so that a restart refills no lives. */
record SaveFile(Path path) {
    Optional<Round> read() throws IOException {
        try {
            return Files.exists(path) ? Optional.of(Round.restore(Files.readString(path))) : Optional.empty();
        } catch (IOException | IllegalArgumentException unreadable) {
            throw new IOException(
                    path + " holds no round; move it away to begin anew: " + unreadable.getMessage(), unreadable);
        }
    }

    /** A full disk does not stop the game. */
    void write(Round round) {
        try {
            Files.move(Files.writeString(Path.of(path + ".new"), round.save()), path, ATOMIC_MOVE);
        } catch (IOException failure) {
            LoggerFactory.getLogger(SaveFile.class).error("Cannot save the round in {}: {}", path, failure.toString());
        }
    }
}
