package dev.bridgegame.round;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.internal.CheckReturnValue;
import dev.bridgegame.internal.Limits;
import dev.bridgegame.internal.SaveKind;
import dev.bridgegame.turns.TurnMatch;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * An immutable snapshot of one game, from its lobby until every player has a {@link Verdict}, which is their final
 * result. The host (the program that uses the library) stores the round, and passes it the players' actions and the
 * time.
 *
 * <p>An abandoned round ends: until a round is over it always has a {@link #deadline()}, and if the players stop
 * playing, calling {@link #tick} at each deadline ends it. Each player gets one verdict, and no click counts twice.
 * Every method with a {@code now} parameter first handles the deadlines that have passed, as {@code tick} does. If a
 * call changes nothing, its result contains this same instance. The manual explains these promises in
 * {@code docs/rounds.md}.
 *
 * <p>{@link #join}, {@link #leave}, {@link #start}, {@link #move}, {@link #quit} and {@link #cancel} are requests,
 * which the round may refuse. It then returns a {@linkplain RoundResult#refusal() refusal} and does not throw.
 * {@link #land}, {@link #strike}, {@link #fall}, {@link #retry}, {@link #reveal}, {@link #tick} and {@link #postpone}
 * tell the round about something that has happened. They are never refused, and are ignored when they do not apply to
 * the round's current state. However, the first four throw in a round with turns or an idle limit.
 *
 * <p>Pass the <i>play time</i> as {@code now}: {@link Instant#EPOCH} plus the time for which your host has been serving,
 * which you store beside your rounds. It stands still while the host is down, so an outage costs no player a turn. A
 * round only compares the times that it is given, so all of them must come from the same clock.
 *
 * <p>Time is kept in whole milliseconds. A time outside the years 1970 to 9999 throws {@link IllegalArgumentException}
 * in every method. A time before the round's last change is clamped to the time of that change. So after a call with a
 * time far in the future, nothing times out until your clock gets there, though {@link #cancel} still ends the round.
 *
 * <p>A round is an immutable, thread-safe value. It contains the solution (which panels are safe), so send players a
 * {@link dev.bridgegame.view.RoundView} instead, with {@code now} beside it.
 *
 * @since 1.2.0
 */
public final class Round {
    private final String id;

    /** It stands before the rules, so that Gson comes to the match's hint before a field that it cannot read. */
    private final BridgeMatch match;

    private final RoundRules rules;
    private final Phase phase;
    private final long revision;

    /** The secret seed of the {@link Shuffle}, or 0 outside the lobby. It is transient for the sake of serializers. */
    final transient long secret;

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
            long secret,
            long changedAt,
            Deadlines deadlines,
            BridgeMatch match,
            int gamesOver,
            Optional<TurnMatch> turns) {
        this.id = id;
        this.rules = rules;
        this.phase = phase;
        this.revision = revision;
        this.secret = secret;
        this.changedAt = changedAt;
        this.deadlines = deadlines;
        this.match = match;
        this.gamesOver = gamesOver;
        this.turns = turns;
    }

    /**
     * Opens a lobby. If the rules have {@link RoundRules#withShuffle()}, it draws the secret seed of the shuffle. That
     * is the only random step of a round.
     *
     * @param id 1 to 36 characters from {@code A-Z a-z 0-9 _ -}, such as a UUID. Give each round a new id, or it may
     *     accept clicks on the buttons of an old round.
     * @param bridge the bridge to cross
     * @param rules how the round is played
     * @param now the play time, from which the lobby limit is counted
     * @return a round with no players, at revision 0
     * @throws IllegalArgumentException if the id is empty, too long or has any other character
     */
    @CheckReturnValue
    public static Round open(String id, Bridge bridge, RoundRules rules, Instant now) {
        BridgeMatch match = BridgeMatch.start(bridge, rules.rules(), Collections.emptyList());
        long opening = Millis.of("now", now);
        Deadlines deadlines = Deadlines.ofPhase(opening, Optional.of(rules.lobbyLimit()));
        long secret = Shuffle.drawSecret(rules);
        return new Round(
                RoundId.check(id), rules, Phase.LOBBY, 0, secret, opening, deadlines, match, 0, Optional.empty());
    }

    /**
     * Starts a round whose players are known, with no lobby and no countdown. It is equivalent to {@link #open}, a
     * {@link #join} for each player and {@link #start}: it gives the same round, revision and events, except that
     * each opening draws its own order under {@link RoundRules#withShuffle()}.
     *
     * @param id as for {@link #open}
     * @param bridge the bridge to cross
     * @param rules how the round is played
     * @param players different ids of 1 to 256 {@code char}s, in joining order
     * @param now the play time, at which play starts
     * @return the round in play, with every event from the first {@code JOINED} on; it is never refused
     * @throws IllegalArgumentException if there are too few or too many players for the rules, a player is repeated, or
     *     the round's id or a player's id is invalid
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
     * @param save the saved string, of at most 4,000,000 characters; invisible characters around it are ignored
     * @return a round equal to the one that was saved
     * @throws IllegalArgumentException if the save is cut short or damaged, is of another kind or a newer version, or
     *     contradicts itself; the message says which
     */
    @CheckReturnValue
    public static Round restore(String save) {
        return RoundSave.read(save);
    }

    /**
     * Adds a player to the lobby. If that fills the lobby, the round starts.
     *
     * @param player an id of 1 to 256 {@code char}s
     * @param now the play time
     * @return the result, which may be refused as {@code OVER}, {@code ALREADY_JOINED} or {@code ALREADY_STARTED}
     * @throws IllegalArgumentException if the id is empty or too long
     */
    @CheckReturnValue
    public RoundResult join(String player, Instant now) {
        Limits.checkId(player);
        return Lobby.join(at(now), player);
    }

    /**
     * Removes a player from the lobby, with a {@code RELEASED} event, on which you can refund a stake. They may join
     * again.
     *
     * <p>Unlike {@link #quit}, it is refused once the round has started. So a click on "leave" that arrives just after
     * the start cannot forfeit the player's stake.
     *
     * @param player a player's id; an unknown id is allowed
     * @param now the play time
     * @return the result, which may be refused as {@code OVER}, {@code NOT_A_PLAYER} or {@code ALREADY_STARTED}
     */
    @CheckReturnValue
    public RoundResult leave(String player, Instant now) {
        return Lobby.leave(at(now), Objects.requireNonNull(player, "player"));
    }

    /**
     * Starts the round before its lobby is full. The round does not check who asked for the start, so check that
     * yourself.
     *
     * @param now the play time
     * @return the result, which may be refused as {@code OVER}, {@code ALREADY_STARTED} or {@code TOO_FEW}
     */
    @CheckReturnValue
    public RoundResult start(Instant now) {
        return Lobby.start(at(now));
    }

    /**
     * Makes a player step on the panel that they chose from their {@link #choices}. No player id or choice that a
     * client can send makes it throw.
     *
     * <p>A player who falls and has a life left respawns automatically: immediately, or on their next turn if the round
     * has turns.
     *
     * @param player whoever clicked, who need not be in the round
     * @param choice any choice
     * @param now the play time
     * @return the result, which may be refused for the reasons of {@link #quit}, or as {@code NOT_YOUR_TURN} or
     *     {@code STALE}
     */
    @CheckReturnValue
    public RoundResult move(String player, RoundChoice choice, Instant now) {
        return Play.move(at(now), Objects.requireNonNull(player, "player"), Objects.requireNonNull(choice, "choice"));
    }

    /**
     * Ends a player's game with the verdict {@link Verdict#QUIT}. They keep their position, so you can also use it to
     * let a player stop early and collect a prize for the distance covered. Do not call it for a disconnect, which
     * should cost the player nothing.
     *
     * @param player a player's id; an unknown id is allowed
     * @param now the play time
     * @return the result, which may be refused as {@code OVER}, {@code NOT_A_PLAYER}, {@code NOT_STARTED} or
     *     {@code SETTLED}
     */
    @CheckReturnValue
    public RoundResult quit(String player, Instant now) {
        return Play.quit(at(now), Objects.requireNonNull(player, "player"));
    }

    /**
     * Cancels the round. Its phase becomes {@link Phase#CALLED_OFF}, and every player who has no verdict yet gets
     * {@link Verdict#RELEASED}. It does not handle expired deadlines first, so nobody is timed out by this call.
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
     * Tells the round that a player is standing on a panel, in a physics world where players walk and jump. You may call
     * it for every position update, since repeating a landing is a no-op.
     *
     * <p>For example, a player at position 0 lands on a safe panel of space 0. The result has an {@code ADVANCED}
     * event, and their position is 1. Further calls for that panel change nothing. They then land on an unsafe panel of
     * space 1. The result has {@code BROKE} and {@code FELL} events, and they lose a life. They cannot advance or fall
     * again until you call {@link #retry}.
     *
     * <p>The step follows the rules of {@link BridgeMatch#land}, with one addition: a player who jumps over more spaces
     * than {@link RoundRules#withMaxSkip} allows falls even if the panel is safe, and that safe panel stays
     * undiscovered.
     *
     * <p>Only a player who can fall can test the glass. For a player who has fallen or has a verdict, and for anyone who
     * is not in the round, the call only handles the deadlines that have passed. To break the glass under them too, call
     * {@link #strike}.
     *
     * @param player a player's id; an unknown id is allowed
     * @param space from 0 to the bridge's length minus one
     * @param lane one of the bridge's lanes
     * @param now the play time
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
     * Tells the round that something hit a panel, without making any player advance or fall. An unsafe panel that is
     * not yet discovered breaks, with a {@code BROKE} event. A safe panel stays undiscovered.
     *
     * <p>Use it for a thrown stone, or when a player touches a panel and your physics decides whether they jump off in
     * time. If they do not, call {@link #fall}.
     *
     * @param who any string, which becomes the {@link RoundEvent#player()} of the {@code BROKE} event
     * @param space from 0 to the bridge's length minus one
     * @param lane one of the bridge's lanes
     * @param now the play time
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
     * Tells the round that a player in a physics world fell without landing on a panel, for example into a gap. It
     * costs a life. Further calls for that player are ignored until {@link #retry} begins their next attempt.
     *
     * @param player a player's id; an unknown id is allowed
     * @param now the play time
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
     * Tells the round that a player in a physics world is at their respawn point. If they had fallen, their next
     * attempt begins.
     *
     * <p>Call it when a position update shows the player at the respawn point, not when you teleport them there. Under
     * lag, updates from the fall still arrive after the teleport. If the next attempt had already begun, they would
     * count as a second fall and cost another life.
     *
     * @param player a player's id; an unknown id is allowed
     * @param now the play time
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
     * Gives everyone in play a hint: marks every lane of one space as discovered. The unsafe panels of that space cause
     * no {@code BROKE} event, either in this call or when someone steps on them later.
     *
     * @param space from 0 to the bridge's length minus one
     * @param now the play time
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
     * Handles the deadlines that have passed, and does nothing else. Depending on the deadline, it starts or cancels a
     * round that is in its lobby, times out the current player, or ends the round. Call it at or after the
     * {@link #deadline()}; an early call is a no-op.
     *
     * <p>A deadline has passed when {@code now} is equal to it or later. Whatever begins at a deadline, such as the next
     * turn, gets its whole time from {@code now}. If both a turn and the time limit have expired, the earlier one is
     * handled first. If they expire at the same moment, the round ends and the turn does not time out.
     *
     * @param now the play time
     * @return the result
     */
    @CheckReturnValue
    public RoundResult tick(Instant now) {
        return at(now).done();
    }

    /**
     * Extends the deadlines after an outage of this one round, such as a chat message that could not be shown. An outage
     * of the whole host needs no call, since the play time stands still. Call it before any other method once the
     * players can act again, since a method with a {@code now} parameter would first time them out.
     *
     * <p>For example, a turn has its deadline at second 20 of the play time, and its buttons are missing from second 5
     * to second 27. Passing those two times moves the deadline by 22 seconds to second 42, so the player still has the
     * 15 seconds that they had.
     *
     * <p>Deadlines that had already passed at {@code from} are handled first, as by {@code tick(from)}. The remaining
     * deadlines move later by the length of the outage. If the round last changed after {@code from}, only the time
     * from that change until {@code to} is added. The round then records {@code to} as the time of its last change.
     *
     * <p>The call is therefore idempotent: it is a no-op whenever {@code to} is not after the round's last change, as
     * when the same outage is reported twice. If {@code from} equals {@code to}, it only handles the deadlines that had
     * passed by then. If there were several outages, pass the oldest first.
     *
     * <p>The round then plays as it would have without the outage, except that a lobby with a shuffle may get another
     * seating order, since the order depends on the time of the start.
     *
     * @param from when the outage began; with {@link Instant#EPOCH}, the players get all the time back since the round's
     *     last change
     * @param to when the outage ended, plus any time that you give the players to return
     * @return the result; moving the deadlines makes {@link RoundResult#changed()} true, but causes no event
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

    /** {@return the round's current phase} */
    public Phase phase() {
        return phase;
    }

    /**
     * Returns a number that rises by one with each call that changes the round. Use it for optimistic locking: store a
     * new round only if the stored one still has the revision that you loaded. Use it also to order updates to a
     * display: never replace what is shown with a round of a lower revision.
     *
     * @return from 0 to below 2<sup>53</sup>, so a JavaScript number represents it exactly
     */
    public long revision() {
        return revision;
    }

    /**
     * Returns when to call {@link #tick} next. In the lobby, that is the end of the countdown if one is running, and
     * otherwise the end of the lobby limit. In play, it is {@link #endsAt()} or the end of the current turn, whichever
     * is earlier.
     *
     * @return a play time, or empty once the round is over
     */
    public Optional<Instant> deadline() {
        return Millis.toInstant(deadlines.next());
    }

    /** {@return when the time limit runs out, or empty unless the round is in play and has a time limit} */
    public Optional<Instant> endsAt() {
        return phase == Phase.PLAYING ? Millis.toInstant(deadlines.phaseEnd) : Optional.empty();
    }

    /**
     * Returns the players who are in the round and have no verdict yet.
     *
     * @return an unmodifiable list in turn order, or in seating order if the round has no turns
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
     * @param player a player's id; an unknown id is allowed
     * @return the verdict, or empty for anyone who has none yet, left the lobby or never joined
     */
    public Optional<Verdict> verdict(String player) {
        return Verdicts.of(this, Objects.requireNonNull(player, "player"));
    }

    /** {@return whose turn it is, or empty unless the round is in play and has turns} */
    public Optional<String> current() {
        return turns.flatMap(TurnMatch::current);
    }

    /**
     * Returns the steps that a player may take now, to show as buttons. A choice is valid only for that player, so when
     * all players move simultaneously, each needs their own buttons.
     *
     * @param player a player's id; an unknown id is allowed
     * @return an unmodifiable list with a choice for each lane, lane 0 first; empty unless the player may move
     */
    public List<RoundChoice> choices(String player) {
        Objects.requireNonNull(player, "player");
        return phase == Phase.PLAYING && match.has(player)
                ? Collections.unmodifiableList(Offers.to(player, id, match, turns))
                : Collections.emptyList();
    }

    /**
     * Returns the underlying match, from which you can read positions, lives and the map. It is finished once the round
     * is over.
     *
     * <p>Use {@link #verdict} and {@link #winners()} for the results, because the match's statuses and winners can
     * differ from the round's. For example, a player who wins as the last one standing has not crossed, so the match
     * does not list them as a winner.
     *
     * @return a match that contains the secret solution, with the players in seating order
     */
    @CheckReturnValue
    public BridgeMatch match() {
        return match;
    }

    /**
     * Returns the whole round as one line of URL-safe ASCII, with a checksum.
     *
     * <p>A save contains the solution (which panels are safe), the players' ids and the seed of a shuffle. It is neither
     * encrypted nor signed, so store it where players cannot read or change it.
     *
     * @return a string that begins with {@code br2.}, or with {@code br3.} if it holds a seed, for {@link #restore}
     */
    public String save() {
        return RoundSave.write(this);
    }

    /**
     * Stops a serializer that calls getters, as Jackson does, from writing an object that cannot be read back.
     *
     * @return never
     * @deprecated It always throws. Use {@link #save()}, or a view.
     * @hidden
     */
    @Deprecated
    @SuppressWarnings({"DoNotCallSuggester", "InvalidBlockTag"}) // @DoNotCall is a dependency, and @hidden is valid.
    public Object getNotForJson() {
        throw SaveKind.ROUND.notForJson();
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
                && secret == that.secret
                && changedAt == that.changedAt
                && deadlines.equals(that.deadlines)
                && rules.equals(that.rules)
                && match.equals(that.match)
                && turns.equals(that.turns);
    }

    /** Returns a hash that depends on no undiscovered panel and no seed, so players may see it. */
    @Override
    public int hashCode() {
        return Objects.hash(id, rules, phase.name(), revision, changedAt, deadlines, match);
    }

    /** Returns a string with the id, the phase, the revision and the match. It does not reveal the solution. */
    @Override
    public String toString() {
        return "Round[id=" + id + ", phase=" + phase + ", revision=" + revision + ", match=" + match + "]";
    }
}
