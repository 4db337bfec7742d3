package dev.bridgegame.examples.discord;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.JDABuilder;
import net.dv8tion.jda.api.events.StatusChangeEvent;
import net.dv8tion.jda.api.hooks.EventListener;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.internal.JDAImpl;
import net.dv8tion.jda.internal.handle.SocketHandler;

/**
 * Discord leaves most fields out of a channel that the bot cannot see. JDA before 6.7.0 needs some of them, and fails to
 * load the whole server for one such voice channel. This fills them in. With a newer JDA, delete it and call {@code build}.
 */
final class HiddenChannels extends SocketHandler {
    private static final int OBFUSCATED = 1 << 17;

    private final SocketHandler original;

    private HiddenChannels(JDAImpl jda, SocketHandler original) {
        super(jda);
        this.original = original;
    }

    static JDA logIn(JDABuilder login) {
        CompletableFuture<Boolean> installed = new CompletableFuture<>();
        login.addEventListeners((EventListener) event -> {
            if (event instanceof StatusChangeEvent change && change.getNewStatus() == JDA.Status.LOADING_SUBSYSTEMS) {
                installed.join(); // JDA connects on a thread of its own, and would read the servers next.
            }
        });
        JDAImpl jda = (JDAImpl) login.build();
        for (String event : List.of("GUILD_CREATE", "CHANNEL_CREATE", "CHANNEL_UPDATE")) {
            jda.getClient().getHandlers().compute(event, (name, handler) -> new HiddenChannels(jda, handler));
        }
        installed.complete(true);
        return jda;
    }

    @Override
    @SuppressWarnings("NullAway") // Null tells JDA that the event has been dealt with.
    protected Long handleInternally(DataObject content) {
        content
                .optArray("channels")
                .map(channels -> channels.stream(DataArray::getObject).toList())
                .orElse(List.of(content))
                .stream()
                .filter(channel -> (channel.getInt("flags", 0) & OBFUSCATED) != 0)
                .forEach(channel ->
                        channel.put("name", "hidden").put("bitrate", 0).put("user_limit", 0));
        original.handle(responseNumber, allContent);
        return null;
    }
}
