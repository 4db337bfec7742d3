package tutorial;

import dev.bridgegame.round.Round;
import java.io.*;
import java.nio.file.*;
import java.time.Instant;
import java.util.*;

/** The contents of one file: a round, the play time and the players' coins. Only {@code store} writes to it. */
public class GameFile {
    private final Path path;
    private final Properties data = new Properties();

    /** Reads the file, if there is one yet. */
    public GameFile(Path path) throws IOException {
        this.path = path;
        if (Files.exists(path)) {
            try (Reader in = Files.newBufferedReader(path)) {
                data.load(in);
            }
        }
    }

    public Optional<Round> round() {
        return Optional.ofNullable(data.getProperty("round")).map(Round::restore);
    }

    public boolean hasOpenRound() {
        return round().filter(round -> !round.phase().isOver()).isPresent();
    }

    /** Returns the play time. */
    public Instant now() {
        return Instant.ofEpochSecond(Long.parseLong(data.getProperty("seconds", "0")));
    }

    public void addSecond() {
        data.setProperty("seconds", Long.toString(now().getEpochSecond() + 1));
    }

    public long coins(String player) {
        return Long.parseLong(data.getProperty("coins." + player, "0"));
    }

    public void addCoins(String player, long coins) {
        data.setProperty("coins." + player, Long.toString(coins(player) + coins));
    }

    /** Replaces the file in one step, so its contents change together or not at all. */
    public void store(Round round) throws IOException {
        data.setProperty("round", round.save());
        Path draft = path.resolveSibling(path.getFileName() + ".new");
        try (Writer out = Files.newBufferedWriter(draft)) {
            data.store(out, "Keep this file from the players: it contains the solution.");
        }
        Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
    }
}
