package dev.bridgegame.recipes;

import dev.bridgegame.bridge.*;
import dev.bridgegame.game.*;
import dev.bridgegame.round.*;
import java.io.*;
import java.time.*;
import java.util.*;

/** A round and its players' scores. They are stored as one string, so a crash cannot separate them. */
public class Leaderboard {
    private final Properties data = new Properties();

    /** Reads a string that {@code record} returned. */
    public Leaderboard(String stored) throws IOException {
        data.load(new StringReader(stored));
    }

    /** Returns the string to store after a call, given the machine's time. For a new round, pass "" as stored. */
    public static String record(String stored, RoundResult result, long machineMillis) throws IOException {
        Leaderboard board = new Leaderboard(stored);
        BridgeMatch match = result.round().match();
        long clock = Math.max(machineMillis, board.get("clock")); // In case the time is set back.
        for (RoundEvent event : result.events()) {
            String player = event.player();
            if (event.kind() == RoundEvent.Kind.STARTED) {
                board.put("start", clock);
                board.put("best." + player, 0);
            }
            if (board.has("best." + player)) {
                // A relay carries a player with no ADVANCED event, so the position comes from the match.
                int position = match.game(player).position();
                board.put("best." + player, Math.max(position, board.best(player)));
                if (event.kind() == RoundEvent.Kind.WON
                        && position == match.bridge().length()) {
                    board.put("time." + player, clock - board.get("start"));
                }
            }
        }
        board.put("clock", clock);
        board.data.setProperty("round", result.round().save());
        StringWriter text = new StringWriter();
        board.data.store(text, null);
        return text.toString();
    }

    public Round round() {
        return Round.restore(data.getProperty("round"));
    }

    /** Returns the furthest position that the player reached in any attempt. */
    public long best(String player) {
        return get("best." + player);
    }

    /** Returns how long the player took to cross, or empty if they have not crossed. */
    public Optional<Duration> time(String player) {
        return has("time." + player) ? Optional.of(Duration.ofMillis(get("time." + player))) : Optional.empty();
    }

    /** Lists the players from the furthest to the least far, and those who crossed from the fastest to the slowest. */
    public List<String> ranking() {
        List<String> players = new ArrayList<>(round().match().players());
        players.sort(Comparator.comparingLong(this::best).reversed().thenComparingLong(id -> get("time." + id)));
        return players;
    }

    private boolean has(String key) {
        return data.containsKey(key);
    }

    private long get(String key) {
        return Long.parseLong(data.getProperty(key, "0"));
    }

    private void put(String key, long value) {
        data.setProperty(key, Long.toString(value));
    }

    public static void main(String[] args) throws IOException {
        Instant now = Instant.EPOCH;
        long machineMillis = System.currentTimeMillis();
        RoundRules rules = RoundRules.atOnce(Rules.classic());
        List<String> players = Arrays.asList("red", "blue");
        String stored =
                record("", Round.openAndStart("race-1", Bridge.parse("UUD"), rules, players, now), machineMillis);

        for (String click : Arrays.asList("red U", "blue U", "red D", "blue U", "blue D")) {
            now = now.plusSeconds(2);
            machineMillis += 2000;
            String player = click.substring(0, click.indexOf(' '));
            Lane lane = click.endsWith("U") ? Lane.UP : Lane.DOWN;
            Round round = new Leaderboard(stored).round();
            RoundResult result = round.move(player, round.choices(player).get(lane.index()), now);
            if (result.changed()) {
                stored = record(stored, result, machineMillis); // A real host stores this in place of the save.
            }
        }

        Leaderboard board = new Leaderboard(stored);
        for (String player : board.ranking()) {
            Optional<String> crossed = board.time(player).map(time -> "crossed in " + time.toMillis() + " ms");
            System.out.println(player + " " + crossed.orElse("reached position " + board.best(player)));
        }
    }
}
