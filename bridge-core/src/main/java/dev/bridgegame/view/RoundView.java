package dev.bridgegame.view;

import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.Status;
import dev.bridgegame.internal.CheckReturnValue;
import dev.bridgegame.internal.Nullable;
import dev.bridgegame.internal.Quotes;
import dev.bridgegame.round.Phase;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundChoice;
import dev.bridgegame.round.Verdict;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a player or a spectator may see of a round, as a bean for a JSON library. It is an immutable, thread-safe value.
 *
 * <p>Its deadlines are on the round's clock, the play time, and are not dates. Send that clock's {@code now} in
 * milliseconds beside the view, and let the client count down from the difference. That is also right when the client's
 * own clock is wrong.
 *
 * <p>It shows every player's id to every viewer, so never use a secret, such as a session token, as a player's id.
 *
 * @since 1.2.0
 */
public final class RoundView {
    private final String id;
    private final Phase phase;
    private final long revision;

    @Nullable
    private final Long deadline;

    @Nullable
    private final Long endsAt;

    @Nullable
    private final String current;

    private final List<String> stillIn;
    private final List<String> winners;
    private final Map<String, Verdict> verdicts;
    private final List<PlayerView> players;
    private final String discovered;
    private final List<String> choices;

    private RoundView(Round round, List<RoundChoice> offered) {
        Map<String, Verdict> settled = new LinkedHashMap<>();
        List<PlayerView> seated = new ArrayList<>();
        for (String player : round.match().players()) {
            BridgeGame game = round.match().game(player);
            Optional<Verdict> verdict = round.verdict(player);
            verdict.ifPresent(given -> settled.put(player, given));
            seated.add(new PlayerView(
                    player, game, verdict.map(RoundView::statusOf).orElse(game.status())));
        }
        List<String> texts = new ArrayList<>();
        offered.forEach(choice -> texts.add(choice.text()));

        this.id = round.id();
        this.phase = round.phase();
        this.revision = round.revision();
        this.deadline = round.deadline().map(Instant::toEpochMilli).orElse(null);
        this.endsAt = round.endsAt().map(Instant::toEpochMilli).orElse(null);
        this.current = round.current().orElse(null);
        this.stillIn = round.stillIn();
        this.winners = round.winners();
        this.verdicts = Collections.unmodifiableMap(settled);
        this.players = Collections.unmodifiableList(seated);
        this.discovered = round.match().discovered().layout();
        this.choices = Collections.unmodifiableList(texts);
    }

    private static Status statusOf(Verdict verdict) {
        return verdict == Verdict.RELEASED ? Status.QUIT : Status.valueOf(verdict.name());
    }

    /**
     * Returns a spectator's view of a round, which has no choices.
     *
     * @param round the round
     * @return a copy of what everyone may see, with no reference to the round
     */
    @CheckReturnValue
    public static RoundView of(Round round) {
        return new RoundView(round, Collections.emptyList());
    }

    /**
     * Returns one viewer's view of a round, with their own choices.
     *
     * @param round the round
     * @param viewer the viewer's player id; someone who is not a player gets a spectator's view
     * @return a copy of what the viewer may see, with no reference to the round
     */
    @CheckReturnValue
    public static RoundView of(Round round, String viewer) {
        return new RoundView(round, round.choices(viewer));
    }

    /** {@return the round's id} */
    public String getId() {
        return id;
    }

    /** {@return the round's current phase} */
    public Phase getPhase() {
        return phase;
    }

    /**
     * Returns the round's revision. Of two views that arrive out of order, a client should keep the one with the higher
     * revision.
     *
     * @return from 0 to below 2<sup>53</sup>
     */
    public long getRevision() {
        return revision;
    }

    /**
     * Returns the {@linkplain Round#deadline() next deadline}. The time that remains is this minus {@code now}.
     *
     * @return milliseconds of play time, or {@code null} once the round is over
     */
    @Nullable
    public Long getDeadline() {
        return deadline;
    }

    /**
     * Returns when the time limit runs out.
     *
     * @return milliseconds of play time, or {@code null} unless the round is in play and has a time limit
     */
    @Nullable
    public Long getEndsAt() {
        return endsAt;
    }

    /** {@return whose turn it is, or {@code null} if it is nobody's} */
    @Nullable
    public String getCurrent() {
        return current;
    }

    /**
     * Returns the ids of those who have no verdict yet.
     *
     * @return an unmodifiable list in turn order, or in seating order if the round has no turns
     */
    public List<String> getStillIn() {
        return stillIn;
    }

    /**
     * Returns the ids of those who have won.
     *
     * @return an unmodifiable list in the order in which they won
     */
    public List<String> getWinners() {
        return winners;
    }

    /**
     * Returns the verdict of each player who has one, by id.
     *
     * @return an unmodifiable map in seating order
     */
    public Map<String, Verdict> getVerdicts() {
        return verdicts;
    }

    /**
     * Returns every player in the round. A player who has a verdict has the status of the same name, except that
     * {@code RELEASED} shows as {@code QUIT}. So a player can have {@code WON} without crossing. To tell who is across,
     * compare their position with the bridge's length.
     *
     * @return an unmodifiable list in seating order
     */
    public List<PlayerView> getPlayers() {
        return players;
    }

    /**
     * Returns all that was discovered.
     *
     * @return a layout, for {@link dev.bridgegame.game.BridgeMap#parse}
     */
    public String getDiscovered() {
        return discovered;
    }

    /**
     * Returns the {@linkplain RoundChoice#text() texts} of the viewer's own choices.
     *
     * @return an unmodifiable list, lane 0 first; empty unless the viewer may move
     */
    public List<String> getChoices() {
        return choices;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof RoundView && fields().equals(((RoundView) other).fields());
    }

    @Override
    public int hashCode() {
        return fields().hashCode();
    }

    private List<Object> fields() {
        return Arrays.asList(
                id,
                phase.name(),
                revision,
                deadline,
                endsAt,
                current,
                stillIn,
                winners,
                verdictTexts(),
                players,
                discovered,
                choices);
    }

    private List<String> verdictTexts() {
        List<String> texts = new ArrayList<>();
        verdicts.forEach((player, verdict) -> texts.add(Quotes.quote(player) + "=" + verdict));
        return texts;
    }

    /** Returns a string with every field. */
    @Override
    public String toString() {
        return "RoundView[id=" + id + ", phase=" + phase + ", revision=" + revision + ", deadline=" + deadline
                + ", endsAt=" + endsAt + ", current=" + (current == null ? null : Quotes.quote(current)) + ", stillIn="
                + Quotes.quoteEach(stillIn) + ", winners=" + Quotes.quoteEach(winners) + ", verdicts=" + verdictTexts()
                + ", players=" + players + ", discovered=" + discovered + ", choices=" + choices + "]";
    }
}
