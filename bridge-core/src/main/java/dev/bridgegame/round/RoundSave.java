package dev.bridgegame.round;

import static dev.bridgegame.internal.PayloadReader.require;

import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.Rules;
import dev.bridgegame.internal.Limits;
import dev.bridgegame.internal.PayloadReader;
import dev.bridgegame.internal.PayloadWriter;
import dev.bridgegame.internal.SaveKind;
import dev.bridgegame.internal.SaveText;
import dev.bridgegame.turns.TurnMatch;
import dev.bridgegame.turns.TurnOrder;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The save of a round: a payload of its own, a dot, and the save of its match or its turns as it is. The format is
 * frozen, and docs/saves.md describes it.
 */
final class RoundSave {
    // A save holds indexes into these lists, so that no change to an enum can alter it.
    private static final List<Optional<TurnOrder>> ORDERS = Arrays.asList(
            Optional.empty(),
            Optional.of(TurnOrder.QUEUE),
            Optional.of(TurnOrder.RELAY),
            Optional.of(TurnOrder.ROUND_ROBIN));
    private static final List<WinRule> WIN_RULES =
            Arrays.asList(WinRule.EACH_ACROSS, WinRule.FIRST_ACROSS, WinRule.ALL_STILL_IN);
    private static final List<Phase> PHASES =
            Arrays.asList(Phase.LOBBY, Phase.PLAYING, Phase.DECIDED, Phase.TIME_UP, Phase.CALLED_OFF);

    private static final int LAST_STANDING = 1;
    private static final int SHUFFLE = 2;
    private static final int QUIT_ON_TURN_LIMIT = 4;
    private static final int NO_MAX_SKIP = -1;

    private RoundSave() {}

    static String write(Round round) {
        PayloadWriter out = new PayloadWriter(160);
        out.text(round.id());
        writeRules(out, round.rules());
        out.number(1, PHASES.indexOf(round.phase()));
        out.number(8, round.revision());
        out.number(8, round.changedAt);
        writeDeadline(out, round.deadlines.phaseEnd);
        writeDeadline(out, round.deadlines.turnEnd);
        out.number(8, round.rules().countdown().orElse(Duration.ZERO).toMillis());
        writeDeadline(out, round.deadlines.countdownEnd);
        boolean rulesHaveSeed = round.rules().shuffleSeed().isPresent();
        boolean hasSeed = rulesHaveSeed || round.secret != 0;
        if (hasSeed) {
            out.number(1, rulesHaveSeed ? 1 : 0);
            out.number(8, round.rules().shuffleSeed().orElse(round.secret));
        }
        String inner = round.turns.isPresent()
                ? round.turns.get().save()
                : round.match().save();
        return SaveText.seal(SaveKind.ROUND, hasSeed ? 3 : 2, out.toBase64(), inner);
    }

    private static void writeRules(PayloadWriter out, RoundRules rules) {
        out.number(1, ORDERS.indexOf(rules.turnOrder()));
        out.number(8, rules.turnLimit().orElse(Duration.ZERO).toMillis());
        out.number(2, rules.fewestPlayers());
        out.number(2, rules.mostPlayers());
        out.number(8, rules.lobbyLimit().toMillis());
        out.number(8, rules.timeLimit().orElse(Duration.ZERO).toMillis());
        out.number(1, WIN_RULES.indexOf(rules.winRule()));
        out.number(1, optionsOf(rules));
        out.number(4, rules.maxSkip().orElse(NO_MAX_SKIP));
    }

    private static int optionsOf(RoundRules rules) {
        return (rules.hasLastStanding() ? LAST_STANDING : 0)
                | (rules.hasShuffle() ? SHUFFLE : 0)
                | (rules.hasQuitOnTurnLimit() ? QUIT_ON_TURN_LIMIT : 0);
    }

    private static void writeDeadline(PayloadWriter out, long deadline) {
        out.number(8, deadline == Millis.NEVER ? 0 : deadline);
    }

    static Round read(String save) {
        SaveText text = SaveText.open(SaveKind.ROUND, save);
        Optional<TurnMatch> turns = text.holds(SaveKind.TURNS)
                ? Optional.of(TurnMatch.restore(text.innerSave(SaveKind.TURNS)))
                : Optional.empty();
        BridgeMatch match =
                turns.isPresent() ? turns.get().match() : BridgeMatch.restore(text.innerSave(SaveKind.MATCH));
        return PayloadReader.read(text.ownPayload(), in -> read(in, text.version(), match, turns));
    }

    private static Round read(PayloadReader in, int version, BridgeMatch match, Optional<TurnMatch> turns) {
        String id = RoundId.check(in.text());
        RoundRules rules = readRules(in, match.rules());
        Phase phase = in.oneOf(PHASES, 1, "the phase");
        long revision = in.longNumber();
        long changedAt = in.longNumber();
        Deadlines deadlines = new Deadlines(readDeadline(in), readDeadline(in), Millis.NEVER);
        if (version >= 2) {
            Duration countdown = Duration.ofMillis(in.longNumber());
            rules = countdown.isZero() ? rules : rules.withCountdown(countdown);
            deadlines = deadlines.withCountdownEnd(readDeadline(in));
        }
        long secret = 0;
        if (version == 3) {
            require(rules.hasShuffle(), "a round with no shuffle has a seed");
            if (in.oneOf(Arrays.asList(false, true), 1, "the owner of the seed")) {
                rules = rules.withShuffle(in.longNumber());
            } else {
                secret = in.longNumber();
                require(secret != 0 && phase == Phase.LOBBY, "a secret seed is 0, or has outlived the lobby");
            }
        }
        int gamesOver =
                match.players().size() - (turns.isPresent() ? turns.get().line() : match.active()).size();
        Round round = new Round(id, rules, phase, revision, secret, changedAt, deadlines, match, gamesOver, turns);
        SaveChecks.check(round);
        return round;
    }

    private static RoundRules readRules(PayloadReader in, Rules playerRules) {
        Optional<TurnOrder> order = in.oneOf(ORDERS, 1, "the order");
        Duration turnLimit = Duration.ofMillis(in.longNumber());
        require(order.isPresent() || turnLimit.isZero(), "a round with no turns has a turn limit");
        RoundRules rules = order.isPresent()
                ? RoundRules.inTurns(playerRules, order.get(), turnLimit)
                : RoundRules.atOnce(playerRules);
        rules = rules.withPlayers(in.number(2), in.number(2)).withLobbyLimit(Duration.ofMillis(in.longNumber()));

        Duration timeLimit = Duration.ofMillis(in.longNumber());
        rules = timeLimit.isZero() ? rules.withNoTimeLimit() : rules.withTimeLimit(timeLimit);
        rules = rules.withWinRule(in.oneOf(WIN_RULES, 1, "the win rule"));

        int options = in.number(1);
        Limits.checkRange("the options", options, 0, LAST_STANDING | SHUFFLE | QUIT_ON_TURN_LIMIT);
        rules = (options & LAST_STANDING) == 0 ? rules : rules.withLastStanding();
        rules = (options & SHUFFLE) == 0 ? rules : rules.withShuffle();
        if ((options & QUIT_ON_TURN_LIMIT) != 0) {
            require(order.isPresent(), "a round with no turns has a quit on its turn limit");
            rules = rules.withQuitOnTurnLimit();
        }
        int maxSkip = in.number(4);
        return maxSkip == NO_MAX_SKIP ? rules : rules.withMaxSkip(maxSkip);
    }

    private static long readDeadline(PayloadReader in) {
        long deadline = in.longNumber();
        require(deadline >= 0 && deadline <= Millis.LATEST, "a deadline is not in the years 1970 to 9999");
        return deadline == 0 ? Millis.NEVER : deadline;
    }
}
