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

    private PrizeGame(Path file, Consumer<String> chat) {
        this.file = file;
        this.chat = chat;
    }

    /** Call it when the program starts. It extends a stored round's deadlines to make up for the downtime. */
    public static PrizeGame load(Path file, Consumer<String> chat, Instant now) throws IOException {
        PrizeGame game = new PrizeGame(file, chat);
        game.apply(round -> round.postpone(Instant.EPOCH, now));
        return game;
    }

    /** Opens a lobby, unless the last round is still going on. */
    public synchronized void open(Bridge bridge, Instant now) throws IOException {
        GameFile stored = new GameFile(file);
        if (stored.round().map(last -> last.phase().isOver()).orElse(true)) {
            stored.store(Round.open(UUID.randomUUID().toString(), bridge, RULES, now));
        }
    }

    /** Returns the round as it is stored, from which you can show the turn and the buttons. */
    public synchronized Optional<Round> round() throws IOException {
        return new GameFile(file).round();
    }

    /** Runs a function on the stored round, stores the result with its prizes, and only then tells the players. */
    public synchronized void apply(Function<Round, RoundResult> call) throws IOException {
        GameFile stored = new GameFile(file);
        Optional<Round> round = stored.round();
        if (round.isEmpty()) {
            return;
        }
        RoundResult result = call.apply(round.get());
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
    public void click(String player, String button, Instant now) throws IOException {
        Optional<RoundChoice> choice = RoundChoice.parse(button);
        if (choice.isPresent()) {
            apply(round -> round.move(player, choice.get(), now));
        }
    }

    public static void main(String[] args) throws IOException {
        Path file = Files.createTempFile("prize-game", ".properties");
        Instant now = Instant.now();
        PrizeGame game = load(file, System.out::println, now);
        game.open(Bridge.parse("U"), now); // A real game takes a secret bridge: see below.
        game.apply(round -> round.join("red", now));
        game.apply(round -> round.join("blue", now));
        game.apply(round -> round.start(now));

        System.out.println("-- The program is down for an hour. It is still red's turn.");
        Instant back = now.plusSeconds(3600);
        game = load(file, System.out::println, back);
        game.apply(round -> round.tick(back));

        System.out.println("-- Red lets the turn run out.");
        Instant later = back.plusSeconds(30);
        game.apply(round -> round.tick(later));

        System.out.println("-- A stranger clicks blue's button, and then blue clicks it twice.");
        Round shown = game.round().get();
        String button =
                shown.choices(shown.current().get()).get(Lane.UP.index()).text();
        game.click("green", button, later);
        game.click("blue", button, later);
        game.click("blue", button, later);
        System.out.println("Coins of blue: " + new GameFile(file).coins("blue"));
        Files.delete(file);
    }
}
