package dev.bridgegame.examples.discord;

import dev.bridgegame.examples.discord.Messages.Message;
import dev.bridgegame.examples.store.RoundStore;
import dev.bridgegame.round.Round;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.internal.requests.RestActionImpl;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps each round's message up to date, on the worker's thread.
 *
 * <p>A message has one edit under way at most, so none overtakes another. Edits go through the channel, since an
 * interaction's token lasts only 15 minutes.
 */
final class Painter {
    private static final Logger LOG = LoggerFactory.getLogger(Painter.class);

    /** Discord bans an address for 10,000 invalid requests in ten minutes, and a 403 is one. */
    private static final Duration WAIT_AFTER_REFUSAL = Duration.ofMinutes(10);

    private static final Duration LARGEST_ERROR_OF_A_COUNTDOWN = Duration.ofSeconds(1);

    private final Set<String> underWay = new HashSet<>();
    private final Map<String, Instant> endsShown = new HashMap<>();
    private final Map<String, Instant> refusedUntil = new HashMap<>();
    private final JDA jda;
    private final RoundStore store;
    private final InstantSource date;
    private final Messages messages;
    private final Coins coins;
    private final Outages outages;
    private final Worker worker;

    Painter(
            JDA jda,
            RoundStore store,
            InstantSource date,
            Messages messages,
            Coins coins,
            Outages outages,
            Worker worker) {
        this.jda = jda;
        this.store = store;
        this.date = date;
        this.messages = messages;
        this.coins = coins;
        this.outages = outages;
        this.worker = worker;
    }

    void paintWhatChanged() throws SQLException {
        refusedUntil.values().removeIf(date.instant()::isAfter);
        Map<String, Message> unfinished = messages.unfinished();
        endsShown.keySet().retainAll(unfinished.keySet());
        for (Message message : unfinished.values()) {
            boolean waits = jda.getStatus() != JDA.Status.CONNECTED
                    || (refusedUntil.containsKey(message.roundId()) && mayBeUnavailable(message));
            if (!waits && !isRight(message) && underWay.add(message.roundId())) {
                try {
                    paint(message);
                } catch (SQLException | RuntimeException failure) {
                    failed(message, failure);
                }
            }
        }
    }

    /** A client counts down by the date, so its countdown is wrong after the play time has stood still or gone back. */
    private boolean isRight(Message message) {
        Instant shown = endsShown.getOrDefault(message.roundId(), Instant.EPOCH);
        Duration error = Duration.between(shown, dateOf(message.deadline())).abs();
        return message.isUpToDate() && error.compareTo(LARGEST_ERROR_OF_A_COUNTDOWN) <= 0;
    }

    private Instant dateOf(Optional<Instant> deadline) {
        return date.instant().plus(deadline.map(store.clock()::timeLeft).orElse(Duration.ZERO));
    }

    /** It goes by the ids, since JDA may have forgotten the channel, and only Discord can say whether that is for good. */
    private void paint(Message message) throws SQLException {
        Round round = store.load(message.roundId()).orElseThrow();
        Instant end = dateOf(round.deadline());
        DataObject board =
                Board.of(round, message.news(), coins.prizeOf(round.id()), end).toData();
        new RestActionImpl<Void>(
                        jda, Route.Messages.EDIT_MESSAGE.compile("" + message.channel(), "" + message.id()), board)
                .queue(
                        edited ->
                                worker.insist("note an edit of round " + round.id(), () -> shown(message, round, end)),
                        failure -> worker.insist(
                                "note a failed edit of round " + round.id(), () -> failed(message, failure)));
    }

    private void shown(Message message, Round round, Instant end) throws SQLException {
        endsShown.put(round.id(), end);
        outages.shown(round);
        messages.markShown(round);
        if (outages.hearsClicksOn(message)) {
            underWay.remove(round.id());
        } else {
            worker.later(() -> underWay.remove(round.id())); // Its deadline moves every second.
        }
    }

    private void failed(Message message, Throwable failure) throws SQLException {
        String roundId = message.roundId();
        int status = failure instanceof ErrorResponseException answer ? answer.getResponse().code : 0;
        boolean isRefused = status == 403 || status == 404;
        if (status == 400 || (isRefused && !mayBeUnavailable(message))) { // An archived thread is a 400.
            // Nobody can play without the message, so the round is called off rather than lost by all.
            store.applyInBackground(roundId, (round, now) -> round.cancel());
            messages.forget(roundId);
            LOG.warn(
                    "Round {} is given up, since Discord refuses to edit its message: {}",
                    roundId,
                    failure.getMessage());
            underWay.remove(roundId);
        } else {
            LOG.warn("Cannot show round {} for now: {}", roundId, failure.toString());
            if (isRefused) {
                refusedUntil.put(roundId, date.instant().plus(WAIT_AFTER_REFUSAL));
            }
            worker.later(() -> underWay.remove(roundId));
        }
    }

    /** A message that is forbidden or missing may be in a server that is only unavailable. */
    private boolean mayBeUnavailable(Message message) {
        return !outages.hearsClicksOn(message) && !jda.getUnavailableGuilds().isEmpty();
    }
}
