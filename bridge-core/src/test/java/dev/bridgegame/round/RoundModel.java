package dev.bridgegame.round;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The rule book as a naive, mutable program. It uses nothing of the library, and stores whatever it needs. */
final class RoundModel {
    /** The order is empty where all move at once. Lives and limits are 0, and the skip is -1, where there is none. */
    record Setup(
            List<String> spaces,
            int lives,
            boolean fromStart,
            String order,
            int turnLimit,
            boolean quitOnTurnLimit,
            int fewest,
            int most,
            int lobbyLimit,
            int countdown,
            int timeLimit,
            String winRule,
            boolean lastStanding,
            boolean shuffle,
            int maxSkip) {}

    static final class Player {
        final String id;
        int position;
        int falls;
        boolean fallen;
        String verdict = "";

        /** Counts whatever happens to the player, and so tells an old button from a new one. */
        int era;

        Player(String id) {
            this.id = id;
        }
    }

    static final long NONE = Long.MAX_VALUE;

    private final Setup setup;
    private final List<Player> line = new ArrayList<>();
    private final Set<Integer> discovered = new TreeSet<>();
    private long now;
    private long lastChange;
    private long turnEnd = NONE;
    private long countdownEnd = NONE;
    private long lobbyEnd;

    final List<Player> seats = new ArrayList<>();
    final List<String> winners = new ArrayList<>();
    final List<String> events = new ArrayList<>();
    String phase = "LOBBY";
    long revision;
    long endsAt = NONE;

    /** The model cannot know a shuffle, so it is shown the seating that the round drew. */
    List<String> drawnSeating = List.of();

    RoundModel(Setup setup, long opening) {
        this.setup = setup;
        lastChange = opening;
        lobbyEnd = opening + setup.lobbyLimit;
    }

    /** Makes one call at a time, and returns its refusal or an empty text. */
    String call(long time, Supplier<String> call) {
        return callWithNoTime(() -> {
            now = Math.max(time, lastChange);
            while (deadline() <= now) {
                ring();
            }
            return call.get();
        });
    }

    String callWithNoTime(Supplier<String> call) {
        String before = snapshot();
        events.clear();
        String refusal = call.get();
        if (!snapshot().equals(before)) {
            revision++;
            lastChange = now;
        }
        return refusal;
    }

    /** Stops the clocks: each millisecond of the outage that the round has not yet seen is added to what is left. */
    String postpone(long from, long to) {
        long revisionBefore = revision;
        call(from, () -> "");
        for (; now < to && !isOver(); lastChange = ++now) {
            lobbyEnd += lobbyEnd == NONE ? 0 : 1;
            countdownEnd += countdownEnd == NONE ? 0 : 1;
            endsAt += endsAt == NONE ? 0 : 1;
            turnEnd += turnEnd == NONE ? 0 : 1;
            revision = revisionBefore + 1;
        }
        return "";
    }

    String openAndStart(List<String> ids) {
        List<String> all = new ArrayList<>();
        for (String id : ids) {
            call(lastChange, () -> join(id));
            all.addAll(events);
        }
        call(lastChange, this::start);
        events.addAll(0, all);
        return "";
    }

    private String snapshot() {
        return phase
                + discovered
                + seats.stream().map(p -> p.id + " " + p.era + p.verdict).toList();
    }

    private void ring() {
        if (phase.equals("LOBBY")) {
            if (!start().isEmpty()) {
                end("CALLED_OFF", "RELEASED");
            }
        } else if (endsAt <= turnEnd) {
            end("TIME_UP", "LOST");
        } else {
            Player late = line.get(0);
            events.add("TIMED_OUT " + late.id);
            if (setup.quitOnTurnLimit) {
                quit(late.id);
            } else {
                drop(late, "");
                passTurn(late, true);
            }
        }
    }

    String join(String id) {
        if (isOver() || find(id) != null || phase.equals("PLAYING")) {
            return isOver() ? "OVER" : find(id) != null ? "ALREADY_JOINED" : "ALREADY_STARTED";
        }
        seats.add(new Player(id));
        events.add("JOINED " + id);
        if (setup.countdown > 0 && countdownEnd == NONE && seats.size() >= setup.fewest) {
            countdownEnd = now + setup.countdown;
        }
        return seats.size() == setup.most ? start() : "";
    }

    String leave(String id) {
        if (isOver() || find(id) == null || phase.equals("PLAYING")) {
            return isOver() ? "OVER" : find(id) == null ? "NOT_A_PLAYER" : "ALREADY_STARTED";
        }
        seats.remove(find(id));
        events.add("RELEASED " + id);
        countdownEnd = seats.size() < setup.fewest ? NONE : countdownEnd;
        if (deadline() <= now) {
            ring();
        }
        return "";
    }

    String start() {
        if (!phase.equals("LOBBY") || seats.size() < setup.fewest) {
            return isOver() ? "OVER" : phase.equals("PLAYING") ? "ALREADY_STARTED" : "TOO_FEW";
        }
        if (setup.shuffle) {
            seats.sort((one, other) -> drawnSeating.indexOf(one.id) - drawnSeating.indexOf(other.id));
        }
        phase = "PLAYING";
        lobbyEnd = NONE;
        countdownEnd = NONE;
        endsAt = setup.timeLimit == 0 ? NONE : now + setup.timeLimit;
        seats.forEach(player -> events.add("STARTED " + player.id));
        if (!setup.order.isEmpty()) {
            line.addAll(seats);
            newTurn();
        }
        return "";
    }

    String cancel() {
        if (isOver()) {
            return "OVER";
        }
        end("CALLED_OFF", "RELEASED");
        return "";
    }

    String quit(String id) {
        String refusal = whyNot(id);
        if (refusal.isEmpty()) {
            boolean wasCurrent = id.equals(current());
            knockOut(find(id), "QUIT");
            if (wasCurrent && !isOver()) {
                newTurn();
            }
        }
        return refusal;
    }

    /** The owner of a button from another round is null. */
    String move(String id, String owner, int era, int lane) {
        if (!whyNot(id).isEmpty()) {
            return whyNot(id);
        }
        if ((current() != null && !current().equals(id)) || (owner != null && !owner.equals(id))) {
            return "NOT_YOUR_TURN";
        }
        Player player = find(id);
        if (owner == null || era != player.era) {
            return "STALE";
        }
        boolean held = isSafe(player.position, lane);
        step(id, player.position, lane);
        if (setup.order.isEmpty()) {
            return retry(id);
        }
        passTurn(player, !held || setup.order.equals("ROUND_ROBIN"));
        return "";
    }

    String step(String id, int space, int lane) {
        if (!isStanding(id)) {
            return "";
        }
        String place = " " + space + "/" + lane;
        Player player = find(id);
        if (!isSafe(space, lane)) {
            strike(id, space, lane);
            drop(player, place);
        } else if (setup.maxSkip >= 0 && space > player.position + setup.maxSkip) {
            drop(player, "");
        } else if (space >= player.position) {
            discovered.add(space * 16 + lane);
            player.position = space + 1;
            player.era++;
            events.add("ADVANCED " + id + place);
            if (player.position == setup.spaces.size()) {
                settle(player, "WON");
                if (stillIn().isEmpty() || !setup.winRule.equals("EACH_ACROSS")) {
                    end("DECIDED", setup.winRule.equals("FIRST_ACROSS") ? "LOST" : "WON");
                }
            }
        }
        return "";
    }

    String strike(String who, int space, int lane) {
        if (phase.equals("PLAYING") && !isSafe(space, lane) && discovered.add(space * 16 + lane)) {
            events.add("BROKE " + who + " " + space + "/" + lane);
        }
        return "";
    }

    String fall(String id) {
        if (isStanding(id)) {
            drop(find(id), "");
        }
        return "";
    }

    String retry(String id) {
        Player player = find(id);
        if (whyNot(id).isEmpty() && player.fallen) {
            player.fallen = false;
            player.position = setup.fromStart ? 0 : player.position;
            player.era++;
        }
        return "";
    }

    String reveal(int space) {
        if (phase.equals("PLAYING")) {
            for (int lane = 0; lane < setup.spaces.get(0).length(); lane++) {
                discovered.add(space * 16 + lane);
            }
            if (current() != null && carry(line.get(0))) {
                newTurn();
            }
        }
        return "";
    }

    private void drop(Player player, String place) {
        events.add("FELL " + player.id + place);
        player.fallen = true;
        player.era++;
        if (++player.falls == setup.lives) {
            knockOut(player, "LOST");
        }
    }

    private void knockOut(Player player, String verdict) {
        settle(player, verdict);
        if (stillIn().isEmpty()
                || (setup.lastStanding && winners.isEmpty() && stillIn().size() == 1)) {
            end("DECIDED", "WON");
        }
    }

    private void settle(Player player, String verdict) {
        player.verdict = verdict;
        line.remove(player);
        events.add(verdict + " " + player.id);
        if (verdict.equals("WON")) {
            winners.add(player.id);
        }
    }

    private void end(String ending, String verdict) {
        seats.stream().filter(player -> player.verdict.isEmpty()).toList().forEach(player -> settle(player, verdict));
        phase = ending;
        lobbyEnd = NONE;
        countdownEnd = NONE;
        endsAt = NONE;
        turnEnd = NONE;
    }

    private void passTurn(Player player, boolean toTheBack) {
        if (toTheBack && line.remove(player)) {
            line.add(player);
        }
        if (!isOver()) {
            newTurn();
        }
    }

    private void newTurn() {
        retry(current());
        carry(line.get(0));
        turnEnd = now + setup.turnLimit;
        events.add("TURN " + current());
    }

    private boolean carry(Player player) {
        int from = player.position;
        String[] known = map().split("/", -1);
        while (setup.order.equals("RELAY")
                && player.position < known.length - 1
                && known[player.position].contains("O")) {
            player.position++;
            player.era++;
        }
        return player.position > from;
    }

    private String whyNot(String id) {
        if (isOver() || find(id) == null) {
            return isOver() ? "OVER" : "NOT_A_PLAYER";
        }
        return phase.equals("LOBBY") ? "NOT_STARTED" : find(id).verdict.isEmpty() ? "" : "SETTLED";
    }

    boolean isStanding(String id) {
        return whyNot(id).isEmpty() && !find(id).fallen;
    }

    private boolean isSafe(int space, int lane) {
        return setup.spaces.get(space).charAt(lane) == 'O';
    }

    Player find(String id) {
        return seats.stream().filter(player -> player.id.equals(id)).findAny().orElse(null);
    }

    boolean isOver() {
        return !phase.equals("LOBBY") && !phase.equals("PLAYING");
    }

    boolean mayMove(String id) {
        return isStanding(id) && (current() == null || current().equals(id));
    }

    String current() {
        return line.isEmpty() ? null : line.get(0).id;
    }

    List<String> stillIn() {
        Stream<Player> players = line.isEmpty() ? seats.stream() : line.stream();
        return players.filter(player -> player.verdict.isEmpty())
                .map(player -> player.id)
                .toList();
    }

    long deadline() {
        return countdownEnd != NONE ? countdownEnd : Math.min(lobbyEnd, Math.min(endsAt, turnEnd));
    }

    String map() {
        List<String> groups = new ArrayList<>();
        for (String space : setup.spaces) {
            char[] panels = space.toCharArray();
            for (int lane = 0; lane < panels.length; lane++) {
                panels[lane] = discovered.contains(groups.size() * 16 + lane) ? panels[lane] : '?';
            }
            groups.add(new String(panels));
        }
        return String.join("/", groups);
    }
}
