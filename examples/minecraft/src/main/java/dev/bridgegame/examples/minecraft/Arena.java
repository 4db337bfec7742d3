package dev.bridgegame.examples.minecraft;

import dev.bridgegame.examples.minecraft.Geometry.Panel;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.Status;
import dev.bridgegame.round.Phase;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundEvent;
import dev.bridgegame.round.RoundResult;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;

/** Tells the round what the players' bodies do, and shows what comes of it. Minestom calls it on several threads. */
final class Arena {
    private static final Duration PAUSE = Duration.ofSeconds(10);

    private final Screen screen = new Screen();
    private final List<Player> online = new ArrayList<>();

    private final Stage stage;
    private final SaveFile file;
    private final InstantSource clock;
    private final Supplier<Round> newRound;
    private Round round;
    private Instant nextRound = Instant.EPOCH;

    Arena(Stage stage, SaveFile file, InstantSource clock, Supplier<Round> newRound) throws IOException {
        this.stage = stage;
        this.file = file;
        this.clock = clock;
        this.newRound = newRound;
        stage.build();
        this.round = file.read(clock.instant())
                .filter(saved -> saved.phase() == Phase.PLAYING)
                .orElseGet(newRound);
        stage.draw(round);
    }

    synchronized void arrived(Player player) {
        online.add(player);
        accept(round.join(player.getUsername(), clock.instant()));
        place(player);
    }

    /** It frees a seat in the lobby. In play the round refuses, and the player keeps their place and their lives. */
    synchronized void left(Player player) {
        if (online.remove(player)) {
            accept(round.leave(player.getUsername(), clock.instant()));
        }
    }

    synchronized void moved(Player player, Pos to) {
        String name = player.getUsername();
        boolean isOverPlatform = Geometry.isOverPlatform(to.x(), to.y(), to.z());
        Optional<Panel> panel = stage.panelUnder(player.getPosition(), to);
        if (!isIn(name)) {
            if (Geometry.isFarBelow(to.y())) {
                place(player);
            }
        } else if (round.phase() == Phase.LOBBY) {
            if (!isOverPlatform) {
                place(player);
            }
        } else if (round.match().game(name).status() == Status.FALLEN) {
            if (isOverPlatform) {
                accept(round.retry(name, clock.instant()));
            } else if (panel.isPresent() || Geometry.isFarBelow(to.y())) {
                place(player);
            }
        } else if (panel.isPresent()) {
            accept(round.land(name, panel.get().space(), panel.get().lane(), clock.instant()));
        } else if (Geometry.hasDropped(to.y())) {
            accept(round.fall(name, clock.instant()));
        }
    }

    synchronized void tick() {
        Instant now = clock.instant();
        accept(round.tick(now));
        if (round.phase().isOver() && !now.isBefore(nextRound) && !online.isEmpty()) {
            online.sort(
                    Comparator.comparing(player -> round.match().has(player.getUsername()))); // Who watched goes first.
            round = newRound.get();
            for (Player player : online) {
                accept(round.join(player.getUsername(), now));
                place(player);
            }
        }
        file.keep(round, now);
        screen.show(round, now, online);
    }

    private void accept(RoundResult result) {
        if (!result.changed()) {
            return;
        }
        round = result.round();
        file.keep(round, clock.instant());
        stage.draw(round);
        for (RoundEvent event : result.events()) {
            Screen.announce(event, online);
            if (event.kind() == RoundEvent.Kind.BROKE) {
                stage.shatter(
                        new Panel(event.space().orElseThrow(), event.lane().orElseThrow()));
            }
        }
        online.forEach(this::setGameMode);
        if (round.phase() == Phase.DECIDED || round.phase() == Phase.TIME_UP) {
            nextRound = clock.instant().plus(PAUSE);
        }
    }

    /** Where the round has a player: on their panel, or else on the platform. */
    synchronized Pos placeOf(String name) {
        if (isIn(name)) {
            BridgeGame game = round.match().game(name);
            if (game.status() == Status.PLAYING && game.position() > 0) {
                return stage.middleOf(
                        new Panel(game.position() - 1, game.lastSafeLane().orElseThrow()));
            }
        }
        return Stage.SPAWN;
    }

    private void place(Player player) {
        setGameMode(player);
        player.teleport(placeOf(player.getUsername())).join();
    }

    /** Minestom sends a spectator to the other clients like anyone else, unless it is told not to. */
    private void setGameMode(Player player) {
        GameMode mode = isIn(player.getUsername()) ? GameMode.ADVENTURE : GameMode.SPECTATOR;
        player.setAutoViewable(mode != GameMode.SPECTATOR);
        if (player.getGameMode() != mode) {
            player.setGameMode(mode);
        }
    }

    private boolean isIn(String name) {
        return round.match().has(name) && round.verdict(name).isEmpty();
    }
}
