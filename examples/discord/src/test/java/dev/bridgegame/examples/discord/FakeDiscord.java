package dev.bridgegame.examples.discord;

import io.javalin.Javalin;
import io.javalin.http.Context;
import io.javalin.websocket.WsContext;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.JDABuilder;
import net.dv8tion.jda.api.hooks.EventListener;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.utils.Compression;
import net.dv8tion.jda.api.utils.SessionControllerAdapter;
import net.dv8tion.jda.api.utils.TimeUtil;
import net.dv8tion.jda.api.utils.data.DataObject;

/**
 * A stand-in for Discord's gateway and REST API on loopback, with one server and one channel that the bot can see. The real JDA logs in to
 * it, so the bot gets JDA's own events, and the tests see the very JSON that JDA sends.
 */
final class FakeDiscord implements AutoCloseable {
    record Failure(int status, int code) {}

    private static final int TEXT = 0;
    private static final int VOICE = 2;
    private static final String BOT = """
            {"id": "1", "username": "bot", "discriminator": "0", "bot": true}""";
    private static final String MESSAGE = """
            {"id": "30", "channel_id": "20", "type": 0, "author": %s, "content": "", "mentions": [], "mention_roles": [],
             "attachments": [], "embeds": []}""".formatted(BOT);
    private static final String GUILD = """
            {"id": "10", "name": "server", "owner_id": "1", "member_count": 1, "afk_timeout": 300, "threads": [], "emojis": [], "stickers": [],
             "guild_scheduled_events": [], "voice_states": [], "members": [{"user": %s, "roles": []}],
             "roles": [{"id": "10", "name": "@everyone", "position": 0, "permissions": "0", "colors": {"primary_color": 0}}],
             "channels": [{"id": "20", "type": 0, "name": "games", "position": 0, "permission_overwrites": []}, %s, %s]}""".formatted(BOT, hiddenChannel(22, TEXT), hiddenChannel(23, VOICE));

    /** The ids of the interactions that were answered. */
    final List<Long> answered = new CopyOnWriteArrayList<>();

    final List<DataObject> followUps = new CopyOnWriteArrayList<>();
    final List<DataObject> edits = new CopyOnWriteArrayList<>();
    final AtomicInteger editsBegun = new AtomicInteger();

    /** A test holds edits up by taking this. */
    final Semaphore editing = new Semaphore(1);

    /** The texts that replaced the first answer to a command. */
    final List<String> corrections = new CopyOnWriteArrayList<>();

    /** If it is not null, edits fail with it. */
    volatile Failure editFailure;

    volatile int answerStatus = 200;

    /** The JDA that logged in last. */
    volatile JDA jda;

    /** The names of the application's commands. It has one of another feature from the start. */
    final Set<String> commands = new CopyOnWriteArraySet<>(List.of("poll"));

    private final CountDownLatch askedToResume = new CountDownLatch(1);
    private volatile boolean isServerUp = true;

    /** JDA reads an interaction's age from its id. */
    private final AtomicLong ids = new AtomicLong(TimeUtil.getDiscordTimestamp(System.currentTimeMillis()));

    private volatile WsContext gateway;
    private volatile String channel = "20";

    private final Javalin app = Javalin.create(config -> {
                config.routes.get("/users/@me", ctx -> ctx.json(BOT));
                config.routes.put("/applications/1/commands", ctx -> {
                    commands.clear(); // Discord replaces the whole list.
                    ctx.json("[]");
                });
                config.routes.post("/applications/1/commands", ctx -> {
                    DataObject command = DataObject.fromJson(ctx.body());
                    commands.add(command.getString("name"));
                    ctx.json(command.put("id", "5").put("application_id", "1").toString());
                });
                config.routes.post("/interactions/{id}/{token}/callback", ctx -> {
                    answered.add(Long.valueOf(ctx.pathParam("id")));
                    ctx.status(answerStatus).json("{\"resource\": {\"type\": 4, \"message\": " + MESSAGE + "}}");
                });
                config.routes.post("/webhooks/1/{token}", ctx -> {
                    followUps.add(DataObject.fromJson(ctx.body()));
                    ctx.json(MESSAGE);
                });
                config.routes.patch("/webhooks/1/{token}/messages/@original", ctx -> {
                    corrections.add(DataObject.fromJson(ctx.body()).getString("content"));
                    ctx.json(MESSAGE);
                });
                config.routes.patch("/channels/{channel}/messages/30", this::edit);
                config.routes.ws("/", ws -> {
                    ws.onConnect(ctx -> ctx.send("{\"op\": 10, \"d\": {\"heartbeat_interval\": 10000}}"));
                    ws.onMessage(
                            ctx -> hear(ctx, DataObject.fromJson(ctx.message()).getInt("op")));
                });
            })
            .start("127.0.0.1", 0);

    /** Discord's docs promise an id, a type, a position, a parent, a flag and one overwrite. They promise no other field. */
    private static String hiddenChannel(int id, int type) {
        return """
                {"id": "%d", "guild_id": "10", "type": %d, "position": 1, "parent_id": null,
                 "flags": %d, "permission_overwrites": [{"id": "10", "type": 0, "allow": "0", "deny": "1024"}]}""".formatted(id, type, 1 << 17);
    }

    void hideMoreChannels() {
        for (int type : List.of(TEXT, VOICE)) {
            dispatch("CHANNEL_CREATE", hiddenChannel(24 + type, type));
            dispatch("CHANNEL_UPDATE", hiddenChannel(24 + type, type));
        }
    }

    JDABuilder login() {
        String address = "://127.0.0.1:" + app.port() + "/";
        return JDABuilder.createLight("token", List.of())
                .addEventListeners((EventListener) event -> jda = event.getJDA())
                .setCompression(Compression.NONE)
                .setRestConfig(new RestConfig().setBaseUrl("http" + address))
                .setSessionController(new SessionControllerAdapter() {
                    @Override
                    public String getGateway() {
                        return "ws" + address;
                    }
                });
    }

    private void edit(Context ctx) {
        editsBegun.incrementAndGet();
        editing.acquireUninterruptibly();
        editing.release();
        Failure failure = editFailure;
        if (failure == null) {
            edits.add(DataObject.fromJson(ctx.body()));
            ctx.json(MESSAGE);
        } else {
            ctx.status(failure.status())
                    .header("Retry-After", "1")
                    .header("Via", "stand-in")
                    .json("{\"code\": " + failure.code() + ", \"message\": \"refused\", \"retry_after\": 1}");
        }
    }

    private void hear(WsContext socket, int operation) {
        if (operation == 1) {
            socket.send("{\"op\": 11}");
        } else if (operation == 2) {
            gateway = socket;
            dispatch("READY", """
                    {"session_id": "s", "resume_gateway_url": "ws://127.0.0.1:%d/", "user": %s, "private_channels": [],
                     "guilds": [{"id": "10", "unavailable": true}]}""".formatted(app.port(), BOT));
            setServerUp(isServerUp);
        } else if (operation == 6) {
            gateway = socket;
            askedToResume.countDown();
        }
    }

    void setServerUp(boolean isUp) {
        isServerUp = isUp;
        dispatch(isUp ? "GUILD_CREATE" : "GUILD_DELETE", isUp ? GUILD : "{\"id\": \"10\", \"unavailable\": true}");
    }

    /** From now on the channel is a thread, which JDA forgets when it is archived. */
    void setArchived(boolean isArchived) {
        channel = "21";
        dispatch("THREAD_UPDATE", """
                {"id": "21", "guild_id": "10", "parent_id": "20", "type": 11, "name": "thread", "owner_id": "1", "member_count": 1,
                 "message_count": 1, "thread_metadata": {"archived": %s, "locked": false, "auto_archive_duration": 60,
                 "archive_timestamp": "2027-01-01T00:00:00Z"}}""".formatted(isArchived));
    }

    /** Drops the connection, and leaves any request of JDA's to resume it unanswered until {@link #resume}. */
    void disconnect(int closeCode) {
        gateway.closeSession(closeCode, "closed");
    }

    void resume() throws InterruptedException {
        askedToResume.await();
        dispatch("RESUMED", "{}");
    }

    long command(String user, String name, String options) {
        return interact(
                user, 2, "{\"id\": \"5\", \"type\": 1, \"name\": \"" + name + "\", \"options\": [" + options + "]}");
    }

    long click(String user, String button) {
        return interact(user, 3, "{\"component_type\": 2, \"custom_id\": \"" + button + "\"}");
    }

    private long interact(String user, int type, String data) {
        long id = ids.incrementAndGet();
        dispatch("INTERACTION_CREATE", """
                {"id": "%d", "token": "t", "type": %d, "data": %s, "message": %s, "context": 0, "guild_id": "10",
                 "guild": {"id": "10"}, "channel_id": "%s", "channel": {"id": "%<s", "type": %d},
                 "authorizing_integration_owners": {"0": "10"},
                 "member": {"roles": [], "user": {"id": "%s", "username": "@everyone", "discriminator": "0"}}}""".formatted(
                        id, type, data, MESSAGE, channel, channel.equals("20") ? 0 : 11, user));
        return id;
    }

    private void dispatch(String event, String data) {
        gateway.send(
                "{\"op\": 0, \"s\": " + ids.incrementAndGet() + ", \"t\": \"" + event + "\", \"d\": " + data + "}");
    }

    @Override
    public void close() {
        app.stop();
    }
}
