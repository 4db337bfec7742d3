package dev.bridgegame.examples.discord;

import static java.util.stream.Collectors.joining;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMap;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.Mark;
import dev.bridgegame.render.MapRenderer;
import dev.bridgegame.round.Phase;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundEvent;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.entities.Message.MentionType;
import net.dv8tion.jda.api.utils.TimeFormat;
import net.dv8tion.jda.api.utils.messages.MessageEditBuilder;
import net.dv8tion.jda.api.utils.messages.MessageEditData;

/** A round as a message. Players appear only as mentions, so no text of a user's is ever in it. */
final class Board {
    /** This many mentions in each list leave room for the largest map in 2,000 characters. */
    private static final int LISTED = 15;

    /** Clients are said to draw only about 199 emoji in a message. */
    private static final int MOST_PANELS = 180;

    private static final MapRenderer EMOJI = MapRenderer.classic()
            .withSymbol(Mark.SAFE, "🟩")
            .withSymbol(Mark.UNSAFE, "💥")
            .withSymbol(Mark.UNKNOWN, "⬜")
            .withFrame("", "", "")
            .withFullLength()
            .withVertical();

    private Board() {}

    /** The round's deadline is a play time, so the caller passes the date to which a client counts down. */
    static MessageEditData of(Round round, String news, int prize, Instant end) {
        List<String> lines = new ArrayList<>(List.of("**Glass bridge**", map(round), news));
        List<ActionRow> rows = new ArrayList<>();
        String deadline = TimeFormat.RELATIVE.format(end);
        if (!round.phase().isOver() && round.winners().isEmpty()) {
            lines.add(
                    prize == 0
                            ? "With so many lives in play, this bridge has no prize."
                            : "Whoever crosses wins " + Coins.inWords(prize) + ".");
        }
        if (round.phase() == Phase.LOBBY) {
            lines.add("It starts " + deadline + ". Joined: " + mentions(round.stillIn()));
            rows.add(ActionRow.of(
                    Button.success("bridge:join:" + round.id(), "Join"),
                    Button.secondary("bridge:leave:" + round.id(), "Leave"),
                    Button.primary("bridge:start:" + round.id(), "Start")));
        } else if (round.phase() == Phase.PLAYING) {
            String player = round.current().orElseThrow();
            lines.add("🏃 <@" + player + ">, choose a lane, counted from the left. Your turn ends " + deadline
                    + ". Lives: " + round.match().game(player).livesLeft().orElseThrow());
            lines.add("In line: " + mentions(round.stillIn()));
            rows.addAll(ActionRow.partitionOf(round.choices(player).stream()
                    .map(choice -> Button.primary(
                            choice.text(), String.valueOf(choice.lane().index() + 1)))
                    .toList()));
            rows.add(ActionRow.of(Button.danger("bridge:quit:" + round.id(), "Give up")));
        } else {
            lines.add(round.phase() == Phase.CALLED_OFF ? "The game was called off." : "The game is over.");
        }
        if (round.phase().isOver() || !round.winners().isEmpty()) {
            lines.add("🏆 Winners" + (prize == 0 ? "" : " of " + Coins.inWords(prize) + " each") + ": "
                    + mentions(round.winners()));
        }
        lines.removeIf(String::isEmpty);
        return new MessageEditBuilder()
                .setContent(String.join("\n", lines))
                .setComponents(rows)
                // A client may show a mention that is not allowed as an unknown user. An edit notifies nobody.
                .setAllowedMentions(List.of(MentionType.USER))
                .build();
    }

    static String news(List<RoundEvent> events) {
        return events.stream()
                .flatMap(event -> Stream.ofNullable(
                                switch (event.kind()) {
                                    case TIMED_OUT -> "ran out of time.";
                                    case FELL -> "fell!";
                                    case WON -> "crossed!";
                                    case LOST -> "is out.";
                                    case QUIT -> "gave up.";
                                    default -> null;
                                })
                        .map(words -> "<@" + event.player() + "> " + words))
                .limit(4)
                .collect(joining(" "));
    }

    /** The rows around the runner, or around whoever got furthest, with the far end at the top. */
    private static String map(Round round) {
        BridgeMap known = round.match().discovered();
        Optional<BridgeGame> runner = round.current().map(round.match()::game);
        String whole = EMOJI.render(
                known,
                (space, lane, drawn) ->
                        runner.filter(game -> standsOn(game, space, lane)).isPresent() ? "🏃" : drawn);
        int position = runner.map(BridgeGame::position).orElseGet(() -> furthest(round.match()));
        int shown = Math.min(known.length(), MOST_PANELS / known.lanes());
        int behind = Math.max(0, Math.min(position - shown / 2, known.length() - shown));
        int ahead = known.length() - shown - behind;
        return "🏁" + hidden(ahead, "ahead") + "\n"
                + whole.lines().skip(ahead).limit(shown).collect(joining("\n")) + hidden(behind, "behind");
    }

    private static int furthest(BridgeMatch match) {
        return match.players().stream()
                .mapToInt(player -> match.game(player).position())
                .max()
                .orElse(0);
    }

    private static String hidden(int spaces, String where) {
        return spaces == 0 ? "" : "\n… " + spaces + " more " + where;
    }

    private static boolean standsOn(BridgeGame game, int space, Lane lane) {
        return game.position() == space + 1 && game.lastSafeLane().equals(Optional.of(lane));
    }

    private static String mentions(List<String> players) {
        String listed =
                players.stream().limit(LISTED).map(id -> "<@" + id + ">").collect(joining(" "));
        return players.isEmpty()
                ? "nobody"
                : listed + (players.size() > LISTED ? " and " + (players.size() - LISTED) + " more" : "");
    }
}
