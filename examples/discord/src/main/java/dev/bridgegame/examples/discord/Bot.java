package dev.bridgegame.examples.discord;

import dev.bridgegame.bridge.BridgeMaker;
import dev.bridgegame.bridge.BridgeNumberGenerator;
import dev.bridgegame.examples.store.Database;
import dev.bridgegame.examples.store.RoundStore;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.JDABuilder;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.events.session.ShutdownEvent;

/** Puts the parts together, and logs in. */
final class Bot implements AutoCloseable {
    private final Worker worker = new Worker();
    private final CompletableFuture<ShutdownEvent> end = new CompletableFuture<>();
    private final JDA jda;
    final RoundStore store;

    @SuppressWarnings("FutureReturnValueIgnored") // The store's loop logs its failures, and ends with the worker.
    Bot(JDABuilder login, Database database, InstantSource date, LongSupplier nanoTime, BridgeNumberGenerator generator)
            throws SQLException, InterruptedException {
        BotMigration.run(database);
        store = new RoundStore(database, date, nanoTime, (change, transaction) -> {
            Coins.reprice(change, transaction);
            Coins.pay(change, transaction);
            Messages.keepNews(change, transaction);
        });
        Coins coins = new Coins(database);
        Messages messages = new Messages(database);
        jda = HiddenChannels.logIn(login);
        jda.listenOnce(ShutdownEvent.class).subscribe(end::complete);
        Outages outages = new Outages(jda, store, messages);
        Painter painter = new Painter(jda, store, date, messages, coins, outages, worker);
        // Clicks from one server can arrive while JDA still waits for another, so these do not wait until it is ready.
        store.keepTicking(worker.thread(), outages::tickOrPostpone, change -> {});
        jda.addEventListener(new Listener(store, coins, new BridgeMaker(generator), worker.thread()));
        worker.repeat("look for rounds that must wait", Duration.ofSeconds(1), outages::look);
        worker.repeat("look for messages to edit", Duration.ofMillis(200), painter::paintWhatChanged);
        jda.awaitReady();
        // JDA's updateCommands would delete the application's other commands.
        Listener.COMMANDS.forEach(command -> jda.upsertCommand(command).complete());
    }

    String invitation() {
        return jda.setRequiredScopes("applications.commands")
                .getInviteUrl(Permission.VIEW_CHANNEL, Permission.MESSAGE_SEND, Permission.MESSAGE_SEND_IN_THREADS);
    }

    /** Returns once JDA has stopped for good, as it does when the token is revoked. */
    ShutdownEvent awaitEnd() {
        return end.join();
    }

    @Override
    public void close() {
        worker.thread().shutdown();
        jda.shutdownNow();
    }
}
