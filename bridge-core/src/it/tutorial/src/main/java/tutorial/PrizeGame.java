package tutorial;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.Rules;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundChoice;
import dev.bridgegame.round.RoundEvent;
import dev.bridgegame.round.RoundResult;
import dev.bridgegame.round.RoundRules;
import dev.bridgegame.turns.TurnOrder;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;

/** One round at a time, in a file that also holds the players' coins. Make one of these for each file. */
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
    public synchronized void open(Bridge bridge, Instant now) throws IOException {
        Properties data = load();
        if (roundIn(data).map(last -> last.phase().isOver()).orElse(true)) {
            store(Round.open(UUID.randomUUID().toString(), bridge, RULES, now), data);
        }
    }

    /** Makes one call on the stored round, stores the result with its prizes, and only then tells the players. */
    public synchronized void apply(Function<Round, RoundResult> call) throws IOException {
        Properties data = load();
        Optional<Round> round = roundIn(data);
        if (!round.isPresent()) {
            return;
        }
        RoundResult result = call.apply(round.get());
        if (result.changed()) {
            for (RoundEvent event : result.events()) {
                if (event.kind() == RoundEvent.Kind.WON) {
                    data.setProperty("coins." + event.player(), Long.toString(coinsIn(data, event.player()) + PRIZE));
                }
            }
            store(result.round(), data);
        }
        result.events().forEach(event -> chat.accept(event.kind() + " " + event.player()));
        result.refusal().ifPresent(refusal -> chat.accept("Refused: " + refusal));
    }

    /** Takes the text of any button. One that is not the game's is ignored. */
    public void click(String player, String button, Instant now) throws IOException {
        Optional<RoundChoice> choice = RoundChoice.parse(button);
        if (choice.isPresent()) {
            apply(round -> round.move(player, choice.get(), now));
        }
    }

    public synchronized Optional<Round> round() throws IOException {
        return roundIn(load());
    }

    public synchronized long coins(String player) throws IOException {
        return coinsIn(load(), player);
    }

    private static Optional<Round> roundIn(Properties data) {
        return Optional.ofNullable(data.getProperty("round")).map(Round::restore);
    }

    private static long coinsIn(Properties data, String player) {
        return Long.parseLong(data.getProperty("coins." + player, "0"));
    }

    private Properties load() throws IOException {
        Properties data = new Properties();
        if (Files.exists(file)) {
            try (Reader in = Files.newBufferedReader(file)) {
                data.load(in);
            }
        }
        return data;
    }

    /** The file is replaced in one step, so the round and the coins change together or not at all. */
    private void store(Round round, Properties data) throws IOException {
        data.setProperty("round", round.save());
        Path draft = file.resolveSibling(file.getFileName() + ".new");
        try (Writer out = Files.newBufferedWriter(draft)) {
            data.store(out, "Keep this file from the players: it holds the answer.");
        }
        Files.move(draft, file, ATOMIC_MOVE);
    }

    public static void main(String[] args) throws IOException {
        Path file = Files.createTempFile("prize-game", ".properties");
        Instant now = Instant.now();
        PrizeGame game = new PrizeGame(file, System.out::println);
        game.open(Bridge.parse("U"), now); // A real game takes a secret bridge, as in step 2.
        game.apply(round -> round.join("red", now));
        game.apply(round -> round.join("blue", now));
        game.apply(round -> round.start(now));

        System.out.println("-- The program restarts, and red lets the turn run out.");
        game = new PrizeGame(file, System.out::println);
        Instant later = now.plusSeconds(30);
        game.apply(round -> round.tick(later));

        System.out.println("-- A stranger clicks blue's button, and then blue clicks it twice.");
        String button = game.round().get().choices("blue").get(Lane.UP.index()).text();
        game.click("green", button, later);
        game.click("blue", button, later);
        game.click("blue", button, later);
        System.out.println("Coins of blue: " + game.coins("blue"));
        Files.delete(file);
    }
}
