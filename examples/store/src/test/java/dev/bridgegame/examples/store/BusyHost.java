package dev.bridgegame.examples.store;

import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundChoice;
import dev.bridgegame.round.RoundResult;
import java.sql.SQLException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;

/**
 * A process that plays whatever is open at random, and ticks. It says when it is in the middle of a transaction. Now and
 * then its disk is full, or its work throws after it has paid. Its time runs four times as fast.
 */
final class BusyHost {
    static final List<String> PLAYERS = List.of("a", "b", "c", "d");

    private BusyHost() {}

    /** The arguments are the database and a seed. It connects when it is sent a byte, and stops after five minutes. */
    public static void main(String[] args) throws Exception {
        System.out.println("waiting");
        System.in.read();
        Database database = new Database(Database.connect(args[0]));
        Ledger ledger = Ledger.on(database);
        Random random = new Random(Long.parseLong(args[1]));
        RoundStore store =
                new RoundStore(database, InstantSource.system(), () -> 4 * System.nanoTime(), (change, transaction) -> {
                    ledger.on(change, transaction);
                    System.out.println("paid, not committed");
                    LockSupport.parkNanos(1_000_000);
                    switch (change.events().isEmpty() ? -1 : random.nextInt(50)) {
                        case 0 -> Engine.fillDisk(transaction);
                        case 1 -> throw new SQLException("the wallet is down");
                        default -> {}
                    }
                });
        Future<?> unused = store.keepTicking(Executors.newSingleThreadScheduledExecutor(), result -> {});
        System.out.println("connected");
        for (Instant end = Instant.now().plusSeconds(300); Instant.now().isBefore(end); Thread.sleep(5)) {
            try {
                for (String id : database.queryInNewTransaction(
                        "SELECT id FROM rounds WHERE is_over = FALSE", row -> row.getString(1))) {
                    store.apply(id, (round, now) -> anyCall(round, now, random));
                    Thread.sleep(1);
                }
            } catch (SQLException failure) {
                System.out.println(
                        failure.getMessage().matches("(?s).*(full|wallet).*") ? failure.getMessage() : "away");
            }
        }
        System.exit(0);
    }

    private static RoundResult anyCall(Round round, Instant now, Random random) {
        String player = PLAYERS.get(random.nextInt(PLAYERS.size()));
        List<RoundChoice> choices = round.choices(player);
        if (random.nextInt(10) == 0) {
            return choices.isEmpty() ? round.leave(player, now) : round.quit(player, now);
        }
        return choices.isEmpty() ? round.join(player, now) : round.move(player, choices.get(random.nextInt(2)), now);
    }
}
