package dev.bridgegame.examples.discord;

import dev.bridgegame.examples.discord.Messages.Message;
import dev.bridgegame.examples.store.RoundStore;
import dev.bridgegame.round.Round;
import java.sql.SQLException;
import java.util.HashSet;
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

    private final Set<String> underWay = new HashSet<>();
    private final JDA jda;
    private final RoundStore store;
    private final Messages messages;
    private final Coins coins;
    private final Outages outages;
    private final Worker worker;

    Painter(JDA jda, RoundStore store, Messages messages, Coins coins, Outages outages, Worker worker) {
        this.jda = jda;
        this.store = store;
        this.messages = messages;
        this.coins = coins;
        this.outages = outages;
        this.worker = worker;
    }

    void paintWhatChanged() throws SQLException {
        for (Message message : messages.outOfDate()) {
            if (jda.getStatus() == JDA.Status.CONNECTED && underWay.add(message.roundId())) {
                try {
                    paint(message);
                } catch (SQLException | RuntimeException failure) {
                    failed(message, failure);
                }
            }
        }
    }

    /** It goes by the ids, since JDA may have forgotten the channel, and only Discord can say whether that is for good. */
    private void paint(Message message) throws SQLException {
        Round round = store.load(message.roundId()).orElseThrow();
        DataObject board =
                Board.of(round, message.news(), coins.prizeOf(round.id())).toData();
        new RestActionImpl<Void>(
                        jda, Route.Messages.EDIT_MESSAGE.compile("" + message.channel(), "" + message.id()), board)
                .queue(
                        edited -> worker.insist("note an edit of round " + round.id(), () -> shown(message, round)),
                        failure -> worker.insist(
                                "note a failed edit of round " + round.id(), () -> failed(message, failure)));
    }

    private void shown(Message message, Round round) throws SQLException {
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
        if (failure instanceof ErrorResponseException answer && isForGood(answer, message)) {
            // Nobody can play without the message, so the round is called off rather than lost by all.
            store.apply(roundId, (round, now) -> round.cancel());
            messages.forget(roundId);
            LOG.warn(
                    "Round {} is given up, since Discord refuses to edit its message: {}",
                    roundId,
                    answer.getMessage());
            underWay.remove(roundId);
        } else {
            LOG.warn("Cannot show round {} for now: {}", roundId, failure.toString());
            worker.later(() -> underWay.remove(roundId));
        }
    }

    /** An archived thread is a 400. What is forbidden or missing may be in a server that is only unavailable. */
    private boolean isForGood(ErrorResponseException answer, Message message) {
        return switch (answer.getResponse().code) {
            case 400 -> true;
            case 403, 404 ->
                outages.hearsClicksOn(message) || jda.getUnavailableGuilds().isEmpty();
            default -> false;
        };
    }
}
