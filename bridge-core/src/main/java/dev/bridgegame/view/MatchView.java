package dev.bridgegame.view;

import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.internal.CheckReturnValue;
import dev.bridgegame.internal.Quotes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * What the players and spectators of a match may see, as a bean for a JSON library. It is an immutable, thread-safe
 * value.
 *
 * @since 1.1.0
 */
public final class MatchView {
    private final boolean finished;
    private final String discovered;
    private final List<PlayerView> players;
    private final List<String> winners;

    private MatchView(BridgeMatch match) {
        List<PlayerView> views = new ArrayList<>();
        for (String id : match.players()) {
            BridgeGame game = match.game(id);
            views.add(new PlayerView(id, game, game.status()));
        }
        this.finished = match.isFinished();
        this.discovered = match.discovered().layout();
        this.players = Collections.unmodifiableList(views);
        this.winners = match.winners();
    }

    /**
     * Returns the view of a match.
     *
     * @param match the match
     * @return a copy of what everyone may see, with no reference to the match
     */
    @CheckReturnValue
    public static MatchView of(BridgeMatch match) {
        return new MatchView(match);
    }

    /** {@return whether the match was {@linkplain BridgeMatch#finish() finished}} */
    public boolean isFinished() {
        return finished;
    }

    /**
     * Returns {@linkplain BridgeMatch#discovered() all that was discovered}.
     *
     * @return a layout, for {@link dev.bridgegame.game.BridgeMap#parse}
     */
    public String getDiscovered() {
        return discovered;
    }

    /**
     * Returns everyone in the match.
     *
     * @return an unmodifiable list in joining order
     */
    public List<PlayerView> getPlayers() {
        return players;
    }

    /**
     * Returns the ids of those who crossed.
     *
     * @return an unmodifiable list in finishing order
     */
    public List<String> getWinners() {
        return winners;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof MatchView && fields().equals(((MatchView) other).fields());
    }

    @Override
    public int hashCode() {
        return fields().hashCode();
    }

    private List<Object> fields() {
        return Arrays.asList(finished, discovered, players, winners);
    }

    /** Returns a string with every field. */
    @Override
    public String toString() {
        return "MatchView[finished=" + finished + ", discovered=" + discovered + ", players=" + players + ", winners="
                + Quotes.quoteEach(winners) + "]";
    }
}
