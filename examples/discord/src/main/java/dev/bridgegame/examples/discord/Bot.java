package dev.bridgegame.examples.discord;

import dev.bridgegame.bridge.BridgeMaker;
import dev.bridgegame.bridge.BridgeNumberGenerator;
import dev.bridgegame.examples.store.Database;
import dev.bridgegame.examples.store.RoundStore;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.JDABuilder;
import net.dv8tion.jda.api.Permission;

/** Puts the parts together, and logs in. */
final class Bot implements AutoCloseable {
    /** All work on the database runs on this one thread, and none on JDA's, which must stay free to answer. */
    private final ScheduledExecutorService worker = Executors.newSingleThreadScheduledExecutor();

    private final JDA jda;

    @SuppressWarnings("FutureReturnValueIgnored") // Both loops log their failures, and end with the worker.
    Bot(JDABuilder login, Database database, InstantSource clock, BridgeNumberGenerator generator)
            throws SQLException, InterruptedException {
        Coins coins = new Coins(database);
        RoundStore store = new RoundStore(database, clock, (change, transaction) -> {
            Coins.pay(change, transaction);
            Painter.keepNews(change, transaction);
        });
        Painter painter = new Painter(database, store, worker);
        jda = login.addEventListeners(new Listener(store, coins, new BridgeMaker(generator), clock, worker))
                .build()
                .awaitReady();
        jda.updateCommands().addCommands(Listener.COMMANDS).complete();
        store.keepTicking(worker, change -> {});
        worker.scheduleWithFixedDelay(() -> painter.paintWhatChanged(jda), 0, 200, TimeUnit.MILLISECONDS);
    }

    String invitation() {
        return jda.setRequiredScopes("applications.commands")
                .getInviteUrl(Permission.VIEW_CHANNEL, Permission.MESSAGE_SEND, Permission.MESSAGE_SEND_IN_THREADS);
    }

    @Override
    public void close() {
        worker.shutdown();
        jda.shutdownNow();
    }
}
