package dev.bridgegame.examples.discord;

import dev.bridgegame.examples.discord.Messages.Message;
import dev.bridgegame.examples.store.RoundStore;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundChoice;
import dev.bridgegame.round.RoundResult;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.dv8tion.jda.api.JDA;

/**
 * Lets a round's clock run only while its players can see the turn and answer it, on the worker's thread. The bot's own
 * outages are the store's business.
 */
final class Outages {
    private static final Duration LONGEST_WAIT = Duration.ofHours(6);

    /** Moving a deadline takes another edit, so the time of an edit that is this quick is not given back. */
    private static final Duration QUICK_EDIT = Duration.ofSeconds(2);

    private final Map<String, List<RoundChoice>> buttonsShown = new HashMap<>();
    private final Map<String, Instant> waitingSince = new HashMap<>();
    private final JDA jda;
    private final RoundStore store;
    private final Messages messages;
    private Map<String, Message> open = Map.of();
    private Instant lastLook;

    Outages(JDA jda, RoundStore store, Messages messages) throws SQLException {
        this.jda = jda;
        this.store = store;
        this.messages = messages;
        this.lastLook = store.clock().now();
    }

    /** JDA stays connected while a server is unavailable, but forgets its channels, as it does an archived thread. */
    boolean hearsClicksOn(Message message) {
        return jda.getStatus() == JDA.Status.CONNECTED && jda.getGuildChannelById(message.channel()) != null;
    }

    void shown(Round round) {
        if (!isShown(round)) {
            buttonsShown.put(round.id(), buttonsOf(round));
            waitingSince.remove(round.id());
        }
    }

    private boolean isShown(Round round) {
        return buttonsOf(round).equals(buttonsShown.get(round.id()));
    }

    private static List<RoundChoice> buttonsOf(Round round) {
        return round.current().map(round::choices).orElse(List.of());
    }

    /** Each look stores its part of a wait, so a restart in the middle of it loses none. */
    void look() throws SQLException {
        Instant now = store.clock().now();
        open = messages.unfinished();
        buttonsShown.keySet().retainAll(open.keySet());
        waitingSince.keySet().retainAll(open.keySet());
        for (Message message : open.values()) {
            try {
                if (message.deadline().isEmpty() || (message.isUpToDate() && hearsClicksOn(message))) {
                    waitingSince.remove(message.roundId());
                } else {
                    store.applyInBackground(message.roundId(), this::tickOrPostpone);
                }
            } catch (SQLDataException damaged) {
                // The store logs it when the round is due. The other rounds must not suffer for it.
            }
        }
        lastLook = now;
    }

    RoundResult tickOrPostpone(Round round, Instant now) {
        Message message = open.get(round.id());
        boolean canAnswer = message != null && hearsClicksOn(message);
        if (canAnswer && isShown(round)) {
            waitingSince.remove(round.id());
            return round.tick(now);
        }
        Instant since = waitingSince.computeIfAbsent(round.id(), id -> lastLook.isBefore(now) ? lastLook : now);
        if (now.isAfter(since.plus(LONGEST_WAIT))) {
            return round.cancel();
        }
        boolean isDue = round.deadline().filter(now::isBefore).isEmpty();
        if (canAnswer && !isDue && now.isBefore(since.plus(QUICK_EDIT))) {
            return round.tick(now);
        }
        return round.postpone(since.isBefore(now) ? since : now, now.plus(RoundStore.TIME_TO_RETURN));
    }
}
