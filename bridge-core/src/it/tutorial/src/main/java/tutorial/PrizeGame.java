package tutorial;

import dev.bridgegame.bridge.*;
import dev.bridgegame.game.*;
import dev.bridgegame.round.*;
import dev.bridgegame.turns.*;
import java.io.IOException;
import java.nio.file.*;
import java.time.*;
import java.util.*;
import java.util.function.*;

/** One round at a time, in a file that also stores the players' coins. Make one of these for each file. */
public class PrizeGame {
    private static final RoundRules RULES =
            RoundRules.inTurns(Rules.classic().withLives(1), TurnOrder.QUEUE, Duration.ofSeconds(30));
    private static final long PRIZE = 100;

    private final Path file;
    private final Consumer<String> chat;

    public PrizeGame(Path file, Consumer<String> chat) {
        this.file = file;
        this.chat = chat;
    }

    /** Opens a lobby, unless the last round is still going on. */
    public synchronized void open(Bridge bridge) throws IOException {
        GameFile stored = new GameFile(file);
        if (!stored.hasOpenRound()) {
            stored.store(Round.open(UUID.randomUUID().toString(), bridge, RULES, stored.now()));
        }
    }

    /** Your timer calls it once a second. It writes nothing while no round is open. */
    public synchronized void tick() throws IOException {
        GameFile stored = new GameFile(file);
        if (stored.hasOpenRound()) {
            stored.addSecond();
            stored.store(stored.round().get());
            apply((round, now) -> round.tick(now));
        }
    }

    /** Returns what is stored, from which you can show the turn, the buttons and the time that is left. */
    public synchronized GameFile read() throws IOException {
        return new GameFile(file);
    }

    /** Runs a function on the stored round, stores the result with its prizes, and only then tells the players. */
    public synchronized void apply(BiFunction<Round, Instant, RoundResult> call) throws IOException {
        GameFile stored = new GameFile(file);
        Optional<Round> round = stored.round();
        if (round.isEmpty()) {
            return;
        }
        RoundResult result = call.apply(round.get(), stored.now());
        if (result.changed()) {
            for (RoundEvent event : result.events()) {
                if (event.kind() == RoundEvent.Kind.WON) {
                    stored.addCoins(event.player(), PRIZE);
                }
            }
            stored.store(result.round());
        }
        result.events().forEach(event -> chat.accept(event.kind() + " " + event.player()));
        result.refusal().ifPresent(refusal -> chat.accept("Refused: " + refusal));
    }

    /** Takes the id of any button that was clicked, and ignores buttons that do not belong to this game. */
    public void click(String player, String button) throws IOException {
        Optional<RoundChoice> choice = RoundChoice.parse(button);
        if (choice.isPresent()) {
            apply((round, now) -> round.move(player, choice.get(), now));
        }
    }

    public static void main(String[] args) throws IOException {
        Path file = Files.createTempFile("prize-game", ".properties");
        PrizeGame game = new PrizeGame(file, System.out::println);
        game.open(Bridge.parse("U")); // A real game takes a secret bridge: see below.
        game.apply((round, now) -> round.join("red", now));
        game.apply((round, now) -> round.join("blue", now));
        game.apply((round, now) -> round.start(now));

        System.out.println("-- The program restarts, and red lets the turn run out.");
        game = new PrizeGame(file, System.out::println);
        for (int second = 0; second < 30; second++) {
            game.tick();
        }

        System.out.println("-- A stranger clicks blue's button, and then blue clicks it twice.");
        Round shown = game.read().round().get();
        String button =
                shown.choices(shown.current().get()).get(Lane.UP.index()).text();
        game.click("green", button);
        game.click("blue", button);
        game.click("blue", button);
        System.out.println("Coins of blue: " + game.read().coins("blue"));
        Files.delete(file);
    }
}
