package dev.bridgegame.round;

import static dev.bridgegame.internal.PayloadReader.require;

import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.internal.Limits;
import dev.bridgegame.turns.TurnMatch;
import java.time.Duration;
import java.util.Optional;

/** The conditions that a saved round must meet. With them, a round that was read keeps its promises. */
final class SaveChecks {
    private SaveChecks() {}

    static void check(Round round) {
        require(
                round.revision() >= round.match().players().size() && round.revision() <= Limits.MAX_COUNTER,
                "the revision must be from the number of players to 2^53 - 1");
        require(
                round.match().isFinished() == round.phase().isOver(),
                "the match and the phase disagree on whether the round is over");
        require(
                round.turns
                        .map(TurnMatch::order)
                        .equals(inPlay(round, round.rules().turnOrder())),
                "the turns are not those of the rules and the phase");
        if (round.phase() == Phase.LOBBY || (round.phase() == Phase.CALLED_OFF && hasTooFew(round))) {
            checkLobby(round);
        } else {
            checkPlay(round);
        }
        require(endsIfAbandoned(round.rules()), "a round that could go on for ever has no time limit");
        checkTimes(round);
    }

    private static boolean endsIfAbandoned(RoundRules rules) {
        boolean turnsCostLives =
                rules.turnOrder().isPresent() && rules.rules().lives().isPresent();
        return rules.timeLimit().isPresent() || turnsCostLives || rules.hasQuitOnTurnLimit();
    }

    private static void checkLobby(Round round) {
        BridgeMatch match = round.match();
        require(match.players().size() < round.rules().mostPlayers(), "a full lobby has not started");
        BridgeMatch untouched = BridgeMatch.start(match.bridge(), match.rules(), match.players());
        require(match.finish().equals(untouched.finish()), "there was play before the start");
    }

    private static void checkPlay(Round round) {
        RoundRules rules = round.rules();
        int players = round.match().players().size();
        int crossed = round.match().winners().size();
        require(
                !hasTooFew(round) && players <= rules.mostPlayers(),
                "the round started with too few or too many players");
        require(
                Verdicts.isDecided(rules, round.match(), round.gamesOver) == (round.phase() == Phase.DECIDED),
                "the match and the phase disagree on whether play has decided the round");
        boolean afterACrossing = crossed > 1 && rules.winRule() != WinRule.EACH_ACROSS;
        boolean afterTheLastStood =
                rules.hasLastStanding() && players > 1 && crossed == 0 && round.gamesOver == players;
        require(!afterACrossing && !afterTheLastStood, "there was play after the round was decided");
        require(round.phase() != Phase.TIME_UP || rules.timeLimit().isPresent(), "time is up with no time limit");
    }

    private static void checkTimes(Round round) {
        Deadlines deadlines = round.deadlines;
        long changedAt = round.changedAt;
        if (round.phase().isOver()) {
            require(changedAt == 0 && deadlines.equals(Deadlines.NONE), "a round that is over has a time");
            return;
        }
        require(changedAt >= 0 && changedAt <= Millis.LATEST, "the last change is not in the years 1970 to 9999");
        RoundRules rules = round.rules();
        boolean inLobby = round.phase() == Phase.LOBBY;
        Optional<Duration> countdown = inLobby && !hasTooFew(round) ? rules.countdown() : Optional.empty();
        require(
                fits(deadlines.countdownEnd, changedAt, countdown),
                "the end of the countdown does not fit the lobby and its rules");
        Optional<Duration> phaseLimit = inLobby ? Optional.of(rules.lobbyLimit()) : rules.timeLimit();
        // The lobby limit may pass during a countdown, but had not passed when that began.
        long stillAheadAt =
                countdown.isPresent() ? deadlines.countdownEnd - countdown.get().toMillis() : changedAt;
        require(
                fits(deadlines.phaseEnd, stillAheadAt, changedAt, phaseLimit),
                "the end of the phase does not fit its limit");
        require(
                fits(deadlines.turnEnd, changedAt, inPlay(round, rules.turnLimit())),
                "the end of the turn does not fit its limit");
    }

    /** A deadline was set no later than the last change, and that change would have applied it had it passed. */
    private static boolean fits(long deadline, long changedAt, Optional<Duration> limit) {
        return fits(deadline, changedAt, changedAt, limit);
    }

    private static boolean fits(long deadline, long stillAheadAt, long changedAt, Optional<Duration> limit) {
        if (!limit.isPresent()) {
            return deadline == Millis.NEVER;
        }
        return deadline <= Millis.after(changedAt, limit) && (deadline > stillAheadAt || deadline == Millis.LATEST);
    }

    private static boolean hasTooFew(Round round) {
        return Lobby.hasTooFew(round.rules(), round.match());
    }

    private static <T> Optional<T> inPlay(Round round, Optional<T> setting) {
        return round.phase() == Phase.PLAYING ? setting : Optional.empty();
    }
}
