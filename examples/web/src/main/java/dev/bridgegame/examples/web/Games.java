package dev.bridgegame.examples.web;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.BridgeMaker;
import dev.bridgegame.bridge.BridgeNumberGenerator;
import dev.bridgegame.examples.store.Database;
import dev.bridgegame.examples.store.RoundStore;
import dev.bridgegame.examples.store.RoundStore.Work;
import dev.bridgegame.examples.web.Scenes.Scene;
import dev.bridgegame.examples.web.Update.Limits;
import dev.bridgegame.round.Phase;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundChoice;
import dev.bridgegame.round.RoundResult;
import java.sql.SQLException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.LongSupplier;

/** What visitors can do. Each action is one call on a stored round, whose result goes to all who watch it. */
final class Games implements AutoCloseable {
    /** A visitor's request. After the expiry, by the server's date, their page is about to say that it failed. */
    record Press(Visitor visitor, long expiry) {}

    /** What a visitor would like to be in a round. */
    record Wish(String name, int animal) {}

    /** The visitor's game or else a result that they have not seen, if any, the server's date, and what Home offers. */
    record Overview(List<Update> games, List<Update> unseen, long now, int spaces, Limits solo) {}

    private final ScheduledExecutorService timer = Executors.newScheduledThreadPool(2);
    private final InstantSource date;
    private final BridgeMaker maker;
    private final Database database;
    private final OwnGames ownGames;
    final RoundStore store;
    final Viewers viewers;

    @SuppressWarnings("FutureReturnValueIgnored") // Both loops log their failures, and end with the timer.
    Games(Database database, InstantSource date, LongSupplier nanoTime, BridgeNumberGenerator generator)
            throws SQLException {
        WebMigration.run(database);
        this.database = database;
        this.date = date;
        this.maker = new BridgeMaker(generator);
        this.store = new RoundStore(database, date, nanoTime, (change, transaction) -> {
            String id = change.round().id();
            Stories.store(id, Stories.load(id, transaction).after(change), transaction);
            OwnGames.settle(change, transaction);
        });
        database.create(Stories.TABLE);
        database.create(OwnGames.TABLE);
        database.create(Groups.TABLE);
        this.ownGames = new OwnGames(database);
        this.viewers = new Viewers(database, store.clock(), date, new ConcurrentHashMap<>());
        store.keepTicking(timer, change -> viewers.refresh(change.round().id()::equals));
        timer.scheduleWithFixedDelay(() -> viewers.refresh(any -> true), 2, 2, TimeUnit.SECONDS);
    }

    Update show(String id, Visitor visitor) throws SQLException {
        return viewers.update(Scenes.read(database, id).of(id), visitor);
    }

    /** Returns the round to which any link of a group leads: its latest, unless nobody is in that and another is in play. */
    Update showLatest(String id, Visitor visitor) throws SQLException {
        Update latest = show(Groups.latest(database, id), visitor);
        boolean goesElsewhere = latest.round().path("stillIn").isEmpty()
                && !latest.friendsPlayIn().isEmpty();
        return goesElsewhere ? show(latest.friendsPlayIn(), visitor) : latest;
    }

    Overview overview(Visitor visitor) throws SQLException {
        Optional<Scene> game = ownGames.find(visitor);
        List<Update> own =
                game.map(scene -> viewers.update(scene, visitor)).stream().toList();
        boolean isOver = game.flatMap(scene -> scene.round().verdict(visitor.idIn(scene.round())))
                .isPresent();
        Limits solo = Limits.of(Mode.SOLO.rules());
        return new Overview(isOver ? List.of() : own, isOver ? own : List.of(), date.millis(), Mode.SPACES, solo);
    }

    /** The page has shown the visitor their result. */
    Update seen(String id, Visitor visitor) throws SQLException {
        ownGames.forgetResult(visitor, id);
        return show(id, visitor);
    }

    Update create(Mode mode, Press press, Wish wish) throws SQLException {
        String id = UUID.randomUUID().toString();
        return reply(open(id, mode, press, wish, seating(press, wish)).orElseThrow(), press);
    }

    /** The page tells the mode, for a result that was left open until its round was deleted. */
    Update playAgain(String id, Optional<Mode> modeIfGone, Press press, Wish wish) throws SQLException {
        Optional<Round> played = store.load(id);
        if (played.isPresent() && !played.get().phase().isOver()) {
            throw Errors.NOT_OVER.get();
        }
        Mode mode = played.map(Mode::of).or(() -> modeIfGone).orElseThrow(Errors.NO_SUCH_ROUND::get);
        return mode == Mode.SOLO ? create(mode, press, wish) : rejoin(Groups.latest(database, id), mode, press, wish);
    }

    /** Joins a group's latest round if that is a lobby, and otherwise opens the next, unless a friend does so first. */
    private Update rejoin(String id, Mode mode, Press press, Wish wish) throws SQLException {
        Work seating = seating(press, wish);
        boolean isWhole = Scenes.read(database, id).find(id).isPresent();
        Optional<RoundResult> joined = isWhole ? tryToJoin(id, press, wish, seating) : Optional.empty();
        if (joined.isPresent()
                && (joined.get().refusal().isEmpty() || joined.get().round().phase() == Phase.LOBBY)) {
            return reply(joined.get(), press);
        }
        Optional<RoundResult> opened = open(Groups.idAfter(id), mode, press, wish, (change, transaction) -> {
            Story last = isWhole ? Stories.load(id, transaction) : Story.EMPTY;
            Stories.store(change.round().id(), new Story(Map.of(), List.of(), last.members()), transaction);
            Groups.moveOn(id, transaction);
            seating.on(change, transaction);
        });
        return opened.isPresent() ? reply(opened.get(), press) : rejoin(Groups.idAfter(id), mode, press, wish);
    }

    private Optional<RoundResult> open(String id, Mode mode, Press press, Wish wish, Work seating) throws SQLException {
        Bridge bridge = maker.makeBridge(Mode.SPACES);
        String player = press.visitor().newId(id, wish.name());
        return store.open(now -> Round.open(id, bridge, mode.rules(), now).join(player, now), seating);
    }

    Update join(String id, Press press, Wish wish) throws SQLException {
        return replyOrRefuse(tryToJoin(id, press, wish, seating(press, wish)), press);
    }

    private Optional<RoundResult> tryToJoin(String id, Press press, Wish wish, Work seating) throws SQLException {
        return store.apply(id, (round, now) -> round.join(press.visitor().idIn(round, wish.name()), now), seating);
    }

    /** Returns what is stored together with a join. To throw in it undoes the join. */
    private Work seating(Press press, Wish wish) throws SQLException {
        Visitor visitor = press.visitor();
        ownGames.find(visitor); // Frees them of a game that is damaged.
        return (joined, transaction) -> {
            Round round = joined.round();
            if (joined.refusal().isEmpty()) {
                Story story = Stories.load(round.id(), transaction);
                Stories.store(round.id(), story.seating(visitor, wish, round), transaction);
                OwnGames.add(visitor, round, transaction);
            }
            checkInTime(press);
        };
    }

    Update leave(String id, Press press) throws SQLException {
        return request(id, press, (round, now) -> round.leave(press.visitor().idIn(round), now));
    }

    Update start(String id, Press press) throws SQLException {
        return request(id, press, (round, now) -> {
            if (!round.match().has(press.visitor().idIn(round))) {
                throw Errors.NOT_A_PLAYER.get();
            }
            return round.start(now);
        });
    }

    Update move(String id, Press press, RoundChoice choice) throws SQLException {
        return request(id, press, (round, now) -> round.move(press.visitor().idIn(round), choice, now));
    }

    Update quit(String id, Press press) throws SQLException {
        return request(id, press, (round, now) -> round.quit(press.visitor().idIn(round), now));
    }

    private Update request(String id, Press press, BiFunction<Round, Instant, RoundResult> call) throws SQLException {
        return replyOrRefuse(store.apply(id, call, (change, transaction) -> checkInTime(press)), press);
    }

    /** It is asked inside the transaction, as a press may have waited for the network, a thread or the database. */
    private void checkInTime(Press press) {
        if (date.millis() > press.expiry()) {
            throw Errors.TOO_LATE.get();
        }
    }

    private Update replyOrRefuse(Optional<RoundResult> made, Press press) throws SQLException {
        RoundResult result = made.orElseThrow(Errors.NO_SUCH_ROUND::get);
        Update update = reply(result, press);
        if (result.refusal().isPresent()) {
            throw Errors.of(result.refusal().get());
        }
        return update;
    }

    private Update reply(RoundResult result, Press press) throws SQLException {
        Scene scene =
                Scenes.read(database, result.round().id()).of(result.round().id());
        if (result.changed()) {
            viewers.tell(scene);
        }
        return viewers.update(scene, press.visitor());
    }

    @Override
    public void close() {
        timer.shutdown();
    }
}
