package dev.bridgegame.round;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.internal.CheckReturnValue;
import dev.bridgegame.internal.Limits;
import dev.bridgegame.turns.TurnMatch;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * A hosted game from its lobby to its last verdict, at one moment.
 *
 * <p>It always ends, gives each player one verdict, and counts no click twice. Every call with a {@code now} first
 * applies the deadlines that have passed, and a call that changes nothing returns this very round. The manual explains
 * these promises in {@code docs/rounds.md}.
 *
 * <p>A <i>request</i> may be {@linkplain RoundResult#refusal() refused}: {@link #join}, {@link #leave}, {@link #start},
 * {@link #move}, {@link #quit} and {@link #cancel}. A <i>fact</i> never is, and does nothing where it does not apply:
 * {@link #land}, {@link #strike}, {@link #fall}, {@link #retry}, {@link #reveal}, {@link #tick} and {@link #postpone}.
 *
 * <p>Time is kept in whole milliseconds. A time outside the years 1970 to 9999 is an
 * {@link IllegalArgumentException} in every call, and one before the round's last change counts as the time of that
 * change.
 *
 * <p>A round is an immutable, thread-safe value. It holds the answer; send players a
 * {@link dev.bridgegame.view.RoundView}.
 *
 * @since 1.2.0
 */
public final class Round {
    private final String id;
    private final RoundRules rules;
    private final Phase phase;
    private final long revision;
    private final BridgeMatch match;

    /** The time of the opening or of the last change, in {@link Millis}. It is 0 once the round is over. */
    final long changedAt;

    final Deadlines deadlines;

    /** How many players are no longer {@code match.active()}. To count them at each verdict would be slow. */
    final int gamesOver;

    /** The same match with its line, while the players take turns. */
    final Optional<TurnMatch> turns;

    Round(
            String id,
            RoundRules rules,
            Phase phase,
            long revision,
            long changedAt,
            Deadlines deadlines,
            BridgeMatch match,
            int gamesOver,
            Optional<TurnMatch> turns) {
        this.id = id;
        this.rules = rules;
        this.phase = phase;
        this.revision = revision;
        this.changedAt = changedAt;
        this.deadlines = deadlines;
        this.match = match;
        this.gamesOver = gamesOver;
        this.turns = turns;
    }

    /**
     * Opens a lobby.
     *
     * @param id 1 to 36 of {@code A-Z a-z 0-9 _ -}, such as a UUID. Give each round a new one, or the buttons of an old
     *     round will fit it.
     * @param bridge the bridge to cross
     * @param rules how the round is played
     * @param now the time of the opening
     * @return a round with no players, at revision 0
     * @throws IllegalArgumentException if the id is not of that form
     */
    @CheckReturnValue
    public static Round open(String id, Bridge bridge, RoundRules rules, Instant now) {
        BridgeMatch match = BridgeMatch.start(bridge, rules.rules(), Collections.emptyList());
        long opening = Millis.of("now", now);
        Deadlines deadlines = Deadlines.ofPhase(opening, Optional.of(rules.lobbyLimit()));
        return new Round(RoundId.check(id), rules, Phase.LOBBY, 0, opening, deadlines, match, 0, Optional.empty());
    }

    /**
     * Starts a round whose players are known, with no lobby and no countdown. The round, its revision and the events
     * are those that {@link #open}, a {@link #join} for each player and {@link #start} would give together.
     *
     * @param id as for {@link #open}
     * @param bridge the bridge to cross
     * @param rules how the round is played
     * @param players different ids of 1 to 256 {@code char}s, in joining order
     * @param now the time of the start
     * @return the round in play, with every event from the first {@code JOINED} on; it is never refused
     * @throws IllegalArgumentException if the rules ask for more players or for fewer, a player is repeated, or an id
     *     is not of its form
     * @since 1.3.0
     */
    @CheckReturnValue
    public static RoundResult openAndStart(
            String id, Bridge bridge, RoundRules rules, List<String> players, Instant now) {
        Round lobby = open(id, bridge, rules, now);
        return Lobby.startWith(new Draft(lobby, lobby.changedAt), players);
    }

    /**
     * Reads a round from its {@linkplain #save() save}, written by this release or an earlier one.
     *
     * @param save the text, of at most 4,000,000 characters; invisible characters around it are ignored
     * @return a round equal to the one that was saved
     * @throws IllegalArgumentException if the save is cut short or damaged, is of another kind or a newer version, or
     *     contradicts itself; the message says which
     */
    @CheckReturnValue
    public static Round restore(String save) {
        return RoundSave.read(save);
    }

    /**
     * Gives a player a seat in the lobby. The last free seat starts the round.
     *
     * @param player an id of 1 to 256 {@code char}s
     * @param now the time
     * @return the result, which may be refused as {@code OVER}, {@code ALREADY_JOINED} or {@code ALREADY_STARTED}
     * @throws IllegalArgumentException if the id is empty or too long
     */
    @CheckReturnValue
    public RoundResult join(String player, Instant now) {
        Limits.checkId(player);
        return Lobby.join(at(now), player);
    }

    /**
     * Frees a player's seat in the lobby, and releases them. They may join again.
     *
     * <p>It differs from {@link #quit} so that a click on "leave" that arrives after the start cannot forfeit a stake.
     *
     * @param player any text
     * @param now the time
     * @return the result, which may be refused as {@code OVER}, {@code NOT_A_PLAYER} or {@code ALREADY_STARTED}
     */
    @CheckReturnValue
    public RoundResult leave(String player, Instant now) {
        return Lobby.leave(at(now), Objects.requireNonNull(player, "player"));
    }

    /**
     * Starts the round before its lobby is full. Who may ask for that is up to the host.
     *
     * @param now the time
     * @return the result, which may be refused as {@code OVER}, {@code ALREADY_STARTED} or {@code TOO_FEW}
     */
    @CheckReturnValue
    public RoundResult start(Instant now) {
        return Lobby.start(at(now));
    }

    /**
     * Steps on the panel of one of the player's {@link #choices}. Nothing that a client can send makes it throw.
     *
     * <p>One who falls with a life to spare is retried without being asked: at once, or when their turn comes.
     *
     * @param player whoever clicked, who need not be in the round
     * @param choice any choice
     * @param now the time
     * @return the result, which may be refused for the reasons of {@link #quit}, or as {@code NOT_YOUR_TURN} or
     *     {@code STALE}
     */
    @CheckReturnValue
    public RoundResult move(String player, RoundChoice choice, Instant now) {
        return Play.move(at(now), Objects.requireNonNull(player, "player"), Objects.requireNonNull(choice, "choice"));
    }

    /**
     * Takes a player out of play for good. They keep their position, so it is also a tower's cash-out. Do not call it
     * for a disconnect, which should cost nothing.
     *
     * @param player any text
     * @param now the time
     * @return the result, which may be refused as {@code OVER}, {@code NOT_A_PLAYER}, {@code NOT_STARTED} or
     *     {@code SETTLED}
     */
    @CheckReturnValue
    public RoundResult quit(String player, Instant now) {
        return Play.quit(at(now), Objects.requireNonNull(player, "player"));
    }

    /**
     * Calls the round off, and releases whoever is still in. It applies no deadline first.
     *
     * @return the result, which may be refused as {@code OVER}
     */
    @CheckReturnValue
    public RoundResult cancel() {
        Draft draft = new Draft(this, changedAt);
        if (phase.isOver()) {
            return draft.refuse(Refusal.OVER);
        }
        Verdicts.end(draft, Phase.CALLED_OFF);
        return draft.done();
    }

    /**
     * Reports that someone stands on a panel, in a world with physics. Call it for every such report: one that tells
     * nothing new changes nothing.
     *
     * <p>It is {@link BridgeMatch#land}, with two more rules. A safe panel beyond the
     * {@linkplain RoundRules#withMaxSkip longest jump} is a fall, and marks nothing. And an unsafe panel breaks under
     * anyone, also a fallen player, a winner or a stranger: so keep those off the bridge, or they scout for free.
     *
     * @param player any text
     * @param space from 0 to the bridge's length less one
     * @param lane one of the bridge's lanes
     * @param now the time
     * @return the result
     * @throws IllegalArgumentException if the bridge has no such panel
     * @throws IllegalStateException if the round has turns or an idle limit
     */
    @CheckReturnValue
    public RoundResult land(String player, int space, Lane lane, Instant now) {
        checkPanel(space, lane);
        Draft draft = withBodiesAt(now, player);
        Play.land(draft, player, space, lane);
        return draft.done();
    }

    /**
     * Reports that something hit a panel, such as a thrown stone, or a foot that may yet jump clear. An unsafe panel
     * breaks, once, with a {@code BROKE} event. A safe one stays undiscovered, and nobody moves or falls.
     *
     * @param who any text, which the event names
     * @param space from 0 to the bridge's length less one
     * @param lane one of the bridge's lanes
     * @param now the time
     * @return the result
     * @throws IllegalArgumentException if the bridge has no such panel
     * @throws IllegalStateException if the round has turns or an idle limit
     * @since 1.4.0
     */
    @CheckReturnValue
    public RoundResult strike(String who, int space, Lane lane, Instant now) {
        checkPanel(space, lane);
        Draft draft = withBodiesAt(now, who);
        Play.strike(draft, who, space, lane);
        return draft.done();
    }

    /**
     * Reports that a player fell with no step, as into a gap. It costs a life, once for each attempt.
     *
     * @param player any text
     * @param now the time
     * @return the result
     * @throws IllegalStateException if the round has turns or an idle limit
     */
    @CheckReturnValue
    public RoundResult fall(String player, Instant now) {
        Draft draft = withBodiesAt(now, player);
        Play.fall(draft, player);
        return draft.done();
    }

    /**
     * Reports that a player is at their respawn point. If they had fallen, their next attempt begins.
     *
     * <p>Call it at a report <em>from</em> the respawn point, not when you teleport them there. Under lag, old reports
     * still come after the teleport, and one fall would cost two lives.
     *
     * @param player any text
     * @param now the time
     * @return the result
     * @throws IllegalStateException if the round has turns or an idle limit
     */
    @CheckReturnValue
    public RoundResult retry(String player, Instant now) {
        Draft draft = withBodiesAt(now, player);
        Play.retry(draft, player);
        return draft.done();
    }

    /**
     * Gives everyone in play a hint: marks every lane of one space as discovered. Its unsafe panels then have no
     * {@code BROKE} event.
     *
     * @param space from 0 to the bridge's length less one
     * @param now the time
     * @return the result
     * @throws IllegalArgumentException if the bridge has no such space
     */
    @CheckReturnValue
    public RoundResult reveal(int space, Instant now) {
        Limits.checkIndex("space", space, match.bridge().length());
        Draft draft = at(now);
        Play.reveal(draft, space);
        return draft.done();
    }

    /**
     * Applies the deadlines that have passed, and nothing else. Call it at or after the {@link #deadline()}.
     *
     * @param now the time
     * @return the result
     */
    @CheckReturnValue
    public RoundResult tick(Instant now) {
        return at(now).done();
    }

    /**
     * Reports an outage, so that it costs the players no time. Call it before any other call that follows the outage,
     * since that call would apply the deadlines.
     *
     * <p>Deadlines that had passed by {@code from} apply as in {@code tick(from)}. The others move later by as much of
     * the outage as came after the round's last change, and {@code to} becomes the time of the last change. So a repeat
     * does nothing, nor does an outage that the round has played past. One of no length only applies passed deadlines.
     *
     * @param from when players could last be served
     * @param to when they could be served again
     * @return the result; that the deadlines moved is a change with no event
     * @throws IllegalArgumentException if {@code to} is before {@code from}
     * @since 1.3.0
     */
    @CheckReturnValue
    public RoundResult postpone(Instant from, Instant to) {
        return Timers.postpone(this, Millis.of("from", from), Millis.of("to", to));
    }

    private Draft at(Instant now) {
        return Timers.catchUp(this, now);
    }

    private void checkPanel(int space, Lane lane) {
        Limits.checkIndex("space", space, match.bridge().length());
        Limits.checkIndex("lane", lane.index(), match.bridge().lanes());
    }

    private Draft withBodiesAt(Instant now, String player) {
        Objects.requireNonNull(player, "player");
        Draft draft = at(now);
        if (rules.turnOrder().isPresent()) {
            // These are the rules that solo(rules, idleLimit) gives, whose host never asked for turns.
            String cause = rules.mostPlayers() == 1 && rules.hasQuitOnTurnLimit() ? "an idle limit" : "turns";
            throw new IllegalStateException(
                    "a round with " + cause + " is played by move, not by land, strike, fall or retry");
        }
        return draft;
    }

    /** {@return the id with which the round was opened} */
    public String id() {
        return id;
    }

    /** {@return how the round is played} */
    @CheckReturnValue
    public RoundRules rules() {
        return rules;
    }

    /** {@return where the round stands} */
    public Phase phase() {
        return phase;
    }

    /**
     * Returns a number that rises by one with each call that changes the round. Store a round only if the stored one
     * still has the revision that you loaded, and show no round over one with a higher revision.
     *
     * @return from 0 to below 2<sup>53</sup>, so JavaScript holds it exactly
     */
    public long revision() {
        return revision;
    }

    /**
     * Returns when to call {@link #tick}: in the lobby the end of a running countdown or else of the lobby limit, and
     * in play the earlier of {@link #endsAt()} and the end of the turn.
     *
     * @return empty once the round is over
     */
    public Optional<Instant> deadline() {
        return Millis.toInstant(deadlines.next());
    }

    /** {@return when the time limit runs out, or empty unless the round is in play and has a time limit} */
    public Optional<Instant> endsAt() {
        return phase == Phase.PLAYING ? Millis.toInstant(deadlines.phaseEnd) : Optional.empty();
    }

    /**
     * Returns the players who have a seat and no verdict yet.
     *
     * @return an unmodifiable list in the order of their turns, or with no turns in seating order
     */
    public List<String> stillIn() {
        if (phase.isOver()) {
            return Collections.emptyList();
        }
        return turns.isPresent() ? turns.get().line() : match.active();
    }

    /**
     * Returns the players who have won. More may follow until the round is over, so split a pot only then. There may be
     * no winner at all.
     *
     * @return an unmodifiable list in the order of their {@code WON} events
     */
    public List<String> winners() {
        return Collections.unmodifiableList(Verdicts.winners(this));
    }

    /**
     * Returns how the round ended for someone.
     *
     * @param player any text
     * @return the verdict, or empty for anyone who is still in, left the lobby or never joined
     */
    public Optional<Verdict> verdict(String player) {
        return Verdicts.of(this, Objects.requireNonNull(player, "player"));
    }

    /** {@return whose turn it is, or empty unless the round is in play and has turns} */
    public Optional<String> current() {
        return turns.flatMap(TurnMatch::current);
    }

    /**
     * Returns the steps that someone may take now. They are that player's own, so where all move at once, each needs
     * buttons of their own.
     *
     * @param player any text
     * @return an unmodifiable list with a choice for each lane, lane 0 first; empty unless the player may move
     */
    public List<RoundChoice> choices(String player) {
        Objects.requireNonNull(player, "player");
        return phase == Phase.PLAYING && match.has(player)
                ? Collections.unmodifiableList(Offers.to(player, id, match, turns))
                : Collections.emptyList();
    }

    /**
     * Returns the match, to read and to draw. It is finished once the round is over. Its statuses and its winners are
     * about crossing alone: ask the round for {@linkplain #verdict verdicts}.
     *
     * @return a match that holds the answer, with the players in seating order
     */
    @CheckReturnValue
    public BridgeMatch match() {
        return match;
    }

    /**
     * Returns the whole round as one line of URL-safe ASCII, with a checksum.
     *
     * <p>A save holds the answer and the players' ids, and is neither encrypted nor signed: keep it on the host's side.
     *
     * @return a text that begins with {@code br2.}, for {@link #restore}
     */
    public String save() {
        return RoundSave.write(this);
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Round)) {
            return false;
        }
        Round that = (Round) other;
        return revision == that.revision
                && phase == that.phase
                && id.equals(that.id)
                && changedAt == that.changedAt
                && deadlines.equals(that.deadlines)
                && rules.equals(that.rules)
                && match.equals(that.match)
                && turns.equals(that.turns);
    }

    /** Returns a hash that depends on no undiscovered panel, so players may see it. */
    @Override
    public int hashCode() {
        return Objects.hash(id, rules, phase.name(), revision, changedAt, deadlines, match);
    }

    /** Returns a text with the id, the phase, the revision and the match, which keeps the answer secret. */
    @Override
    public String toString() {
        return "Round[id=" + id + ", phase=" + phase + ", revision=" + revision + ", match=" + match + "]";
    }
}
