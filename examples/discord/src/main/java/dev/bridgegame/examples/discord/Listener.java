package dev.bridgegame.examples.discord;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.BridgeMaker;
import dev.bridgegame.examples.store.RoundStore;
import dev.bridgegame.game.Rules;
import dev.bridgegame.round.Refusal;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundChoice;
import dev.bridgegame.round.RoundResult;
import dev.bridgegame.round.RoundRules;
import dev.bridgegame.turns.TurnOrder;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.Commands;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import org.slf4j.LoggerFactory;

/** Commands and clicks. Each is answered at once, since Discord waits only 3 seconds, and becomes a call on a round. */
final class Listener extends ListenerAdapter {
    static final List<SlashCommandData> COMMANDS = List.of(
            Commands.slash("bridge", "Open a game of the glass bridge")
                    .setContexts(InteractionContextType.GUILD)
                    .addOptions(
                            new OptionData(OptionType.INTEGER, "spaces", "The length; 8 by default")
                                    .setRequiredRange(1, 20),
                            new OptionData(OptionType.INTEGER, "lanes", "The width; 2 by default")
                                    .setRequiredRange(2, 16),
                            new OptionData(OptionType.INTEGER, "lives", "For each player; 2 by default")
                                    .setRequiredRange(1, 9)),
            Commands.slash("coins", "See how many coins you have won"));

    private static final Pattern BUTTON = Pattern.compile("bridge:(join|leave|start|quit):([0-9]+)");

    /** Returns what to tell the user in private, if anything. */
    private interface Task {
        Optional<String> run() throws SQLException;
    }

    private final RoundStore store;
    private final Coins coins;
    private final BridgeMaker maker;
    private final Executor worker;

    Listener(RoundStore store, Coins coins, BridgeMaker maker, Executor worker) {
        this.store = store;
        this.coins = coins;
        this.maker = maker;
        this.worker = worker;
    }

    /** JDA takes up to a minute to notice a gateway that is silent. A turn outlasts that, with 30 seconds to choose. */
    static RoundRules rules(int lives) {
        return RoundRules.inTurns(Rules.classic().withLives(lives), TurnOrder.RELAY, Duration.ofSeconds(90))
                .withPlayers(1, 100)
                .withShuffle();
    }

    @Override
    public void onSlashCommandInteraction(SlashCommandInteractionEvent event) {
        if (event.getName().equals("coins")) {
            event.deferReply(true).queue();
            work(
                    event.getHook(),
                    () -> Optional.of(
                            "You have " + Coins.inWords(coins.of(event.getUser().getId())) + "."));
        } else if (event.getName().equals("bridge")) {
            if (event.isFromAttachedGuild() && event.getChannel().canTalk()) {
                event.reply("Opening a lobby…").queue(hook -> work(hook, () -> open(event, hook)));
            } else {
                event.reply(
                                "I need to see this channel and to write in it. In a private thread, mention me first to add me.")
                        .setEphemeral(true)
                        .queue();
            }
        }
    }

    private Optional<String> open(SlashCommandInteractionEvent event, InteractionHook hook) throws SQLException {
        int lanes = event.getOption("lanes", 2, OptionMapping::getAsInt);
        Bridge bridge = maker.makeBridge(event.getOption("spaces", 8, OptionMapping::getAsInt), lanes, lanes / 2);
        RoundRules rules = rules(event.getOption("lives", 2, OptionMapping::getAsInt));
        Function<Instant, RoundResult> joined = now -> Round.open(event.getId(), bridge, rules, now)
                .join(event.getUser().getId(), now);
        long message =
                Objects.requireNonNull(hook.getCallbackResponse().getMessage()).getIdLong();
        try {
            store.open(joined, (change, transaction) -> {
                Coins.offer(event.getId(), transaction);
                Messages.add(event.getId(), event.getChannelIdLong(), message, transaction);
            });
        } catch (SQLException failure) {
            hook.editOriginal("The lobby could not be opened.").queue();
            throw failure;
        }
        return Optional.empty();
    }

    /** A button of another feature gets no answer from here, so that its own listener can give one. */
    @Override
    public void onButtonInteraction(ButtonInteractionEvent event) {
        String user = event.getUser().getId();
        Optional<RoundChoice> choice = RoundChoice.parse(event.getComponentId());
        Matcher button = BUTTON.matcher(event.getComponentId());
        if (choice.isPresent()) {
            click(event, choice.get().roundId(), (round, now) -> round.move(user, choice.get(), now));
        } else if (button.matches()) {
            click(event, button.group(2), (round, now) -> switch (button.group(1)) {
                case "join" -> round.join(user, now);
                case "leave" -> round.leave(user, now);
                case "quit" -> round.quit(user, now);
                default -> start(round, user, now);
            });
        }
    }

    /** Only a player may start. A stranger's leave changes nothing, and has the refusal that fits. */
    private static RoundResult start(Round round, String user, Instant now) {
        return round.match().has(user) ? round.start(now) : round.leave(user, now);
    }

    /** A click counts even if its answer is slow or fails. JDA holds a private reply back until the answer is through. */
    private void click(ButtonInteractionEvent event, String id, BiFunction<Round, Instant, RoundResult> call) {
        event.deferEdit().queue();
        work(
                event.getHook(),
                () -> store.apply(id, call)
                        .map(RoundResult::refusal)
                        .orElse(Optional.of(Refusal.OVER))
                        .map(Listener::inWords));
    }

    private void work(InteractionHook hook, Task task) {
        worker.execute(() -> {
            Optional<String> reply;
            try {
                reply = task.run();
            } catch (SQLException | RuntimeException failure) {
                LoggerFactory.getLogger(Listener.class).error("Cannot handle an interaction", failure);
                String cause =
                        failure instanceof SQLException ? "my database is away, full or damaged" : "of a fault of mine";
                reply = Optional.of("That did not work, because " + cause + ". Please try again later.");
            }
            reply.ifPresent(text -> hook.sendMessage(text).setEphemeral(true).queue());
        });
    }

    private static String inWords(Refusal refusal) {
        return switch (refusal) {
            case OVER -> "That game is over. Open another with /bridge.";
            case NOT_A_PLAYER -> "You are not in this game.";
            case ALREADY_JOINED -> "You have joined already.";
            case ALREADY_STARTED -> "The game has started already.";
            case NOT_STARTED -> "The game has not started yet.";
            case TOO_FEW -> "More players are needed.";
            case SETTLED -> "Your part in this game is over.";
            case NOT_YOUR_TURN -> "That button is not yours.";
            case STALE -> "That button is from an earlier turn.";
        };
    }
}
