package dev.bridgegame.examples.web;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.BridgeMaker;
import dev.bridgegame.bridge.BridgeNumberGenerator;
import dev.bridgegame.examples.store.Database;
import dev.bridgegame.examples.store.RoundStore;
import dev.bridgegame.examples.store.RoundStore.Work;
import dev.bridgegame.examples.web.Scenes.Scene;
import dev.bridgegame.examples.web.Seat.Claim;
import dev.bridgegame.round.Phase;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundChoice;
import dev.bridgegame.round.RoundResult;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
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

    /** The game that the visitor is in or else a result that they have not seen, if any, and the server's date. */
    record Overview(List<Update> games, List<Update> unseen, long now) {}

    private final ScheduledExecutorService timer = Executors.newScheduledThreadPool(2);
    private final InstantSource date;
    private final BridgeMaker maker;
    private final Scenes scenes;
    private final OwnGames ownGames;
    final RoundStore store;
    final Viewers viewers;

    @SuppressWarnings("FutureReturnValueIgnored") // Both loops log their failures, and end with the timer.
    Games(Database database, InstantSource date, LongSupplier nanoTime, BridgeNumberGenerator generator)
            throws SQLException {
        WebMigration.run(database);
        this.date = date;
        this.maker = new BridgeMaker(generator);
        this.store = new RoundStore(database, date, nanoTime, (change, transaction) -> {
            Stories.add(change, transaction);
            OwnGames.settle(change, transaction);
        });
        database.create(Stories.TABLE);
        database.create(OwnGames.TABLE);
        this.scenes = new Scenes(database, store);
        this.ownGames = new OwnGames(database, scenes);
        this.viewers = new Viewers(scenes, date);
        store.keepTicking(timer, change -> viewers.refresh(change.round().id()));
        timer.scheduleWithFixedDelay(viewers::refreshAll, 2, 2, TimeUnit.SECONDS);
    }

    Update show(String id, Visitor visitor) throws SQLException {
        return viewers.update(scenes.of(id), visitor);
    }

    Overview overview(Visitor visitor) throws SQLException {
        Optional<Scene> game = ownGames.find(visitor);
        List<Update> own =
                game.map(scene -> viewers.update(scene, visitor)).stream().toList();
        return game.filter(scene -> scene.hasVerdictFor(visitor)).isPresent()
                ? new Overview(List.of(), own, date.millis())
                : new Overview(own, List.of(), date.millis());
    }

    /** The page has shown the visitor their result. */
    Update seen(String id, Visitor visitor) throws SQLException {
        ownGames.forgetResult(visitor, id);
        return show(id, visitor);
    }

    Update create(Mode mode, Press press, Wish wish) throws SQLException {
        return reply(open(UUID.randomUUID().toString(), "", mode, press, wish).orElseThrow(), press);
    }

    /**
     * Goes along the rounds that follow this one, to the first in which the visitor can play. The page tells the mode,
     * for a result that was left open until its round was deleted.
     */
    Update playAgain(String id, Optional<Mode> modeIfGone, Press press, Wish wish) throws SQLException {
        Optional<Round> played = store.load(id);
        if (played.isPresent() && !played.get().phase().isOver()) {
            throw Errors.NOT_OVER.get();
        }
        Mode mode = played.map(Mode::of).or(() -> modeIfGone).orElseThrow(Errors.NO_SUCH_ROUND::get);
        String last = id;
        while (true) {
            String next = Scenes.idAfter(mode == Mode.SOLO ? press.visitor().newId(last, "") : last);
            try {
                RoundResult joined = joinOrOpen(next, last, mode, press, wish);
                if (joined.round().stillIn().contains(press.visitor().idIn(joined.round()))) {
                    if (joined.refusal().isPresent() && joined.round().phase() == Phase.PLAYING) {
                        throw Errors.inAGame(next); // They asked for a new game, and this one is half played.
                    }
                    return reply(joined, press);
                }
            } catch (SQLDataException damaged) {
                // Nobody can play that one, so everyone goes past it.
            }
            last = next;
        }
    }

    private RoundResult joinOrOpen(String id, String follows, Mode mode, Press press, Wish wish) throws SQLException {
        Optional<RoundResult> joined = Optional.empty();
        while (joined.isEmpty()) { // A friend may open it between these two calls.
            joined = joinIfThere(id, follows, press, wish);
            joined = joined.isPresent() ? joined : open(id, follows, mode, press, wish);
        }
        return joined.get();
    }

    private Optional<RoundResult> open(String id, String follows, Mode mode, Press press, Wish wish)
            throws SQLException {
        Bridge bridge = maker.makeBridge(Mode.SPACES);
        return store.open(
                now -> Round.open(id, bridge, mode.rules(), now)
                        .join(press.visitor().newId(id, wish.name()), now),
                seating(follows, press, wish));
    }

    Update join(String id, Press press, Wish wish) throws SQLException {
        return replyOrRefuse(joinIfThere(id, scenes.storyOf(id).follows(), press, wish), press);
    }

    private Optional<RoundResult> joinIfThere(String id, String follows, Press press, Wish wish) throws SQLException {
        return store.apply(
                id,
                (round, now) -> round.join(press.visitor().idIn(round, wish.name()), now),
                seating(follows, press, wish));
    }

    /** Returns what is stored together with a join. To throw in it undoes the join. */
    private Work seating(String follows, Press press, Wish wish) throws SQLException {
        Visitor visitor = press.visitor();
        ownGames.find(visitor); // Frees them of a game that is damaged.
        Claim claim = scenes.lastPlayed(follows)
                .map(last -> new Claim(wish.animal(), last.seatOf(visitor), last.seatsBesides(visitor)))
                .orElse(Claim.ofAnimal(wish.animal()));
        return (joined, transaction) -> {
            Round round = joined.round();
            Story story = Stories.load(round.id(), transaction).following(follows);
            Stories.store(round, story.after(joined, claim), transaction);
            if (joined.refusal().isEmpty()) {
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
        Scene scene = scenes.of(result.round());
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
