package dev.bridgegame.round;

import static dev.bridgegame.round.Rounds.ONE_LIFE;
import static dev.bridgegame.round.Rounds.T0;
import static dev.bridgegame.round.Rounds.inTurns;
import static dev.bridgegame.round.Rounds.lobby;
import static dev.bridgegame.testing.Refusals.assertContradicts;
import static dev.bridgegame.testing.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.Rules;
import dev.bridgegame.testing.Forgery;
import dev.bridgegame.turns.TurnMatch;
import dev.bridgegame.turns.TurnOrder;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The format is frozen: add to these payloads, and never change them. Each is written from docs/saves.md. */
class RoundSaveTest {
    private static final BridgeMatch MATCH = BridgeMatch.start(Bridge.parse("U"), ONE_LIFE, List.of("a", "b"));
    private static final BridgeMatch ENDLESS = BridgeMatch.start(MATCH.bridge(), Rules.classic(), MATCH.players());
    private static final String TURNS = TurnMatch.start(MATCH, TurnOrder.QUEUE).save();

    /** A lobby with a limit of 120 seconds, whose countdown of 30 began at time 1,000. */
    private static final String COUNTING = "phase=0 revision=2 phaseEnd=1d8a8 countdown=7530 countdownEnd=7918";

    /** A lobby with a shuffle that was opened at time 0, and its match. */
    private static final String OPENED = "options=2 phase=0 revision=0 changedAt=0 phaseEnd=1d4c0";

    private static final String EMPTY = MATCH.remove("a").remove("b").save();

    /** The fields of a round at once that a and b began at time 1,000. */
    private static final String FIELDS = """
            id=000200720031 order=00 turnLimit=0000000000000000 fewest=0002 most=0064 lobbyLimit=000000000001d4c0
            timeLimit=00000000001b7740 winRule=00 options=00 maxSkip=ffffffff phase=01 revision=0000000000000003
            changedAt=00000000000003e8 phaseEnd=00000000001b7b28 turnEnd=0000000000000000
            countdown=0000000000000000 countdownEnd=0000000000000000""";

    /** Each change is a field's name, an equals sign, and its bytes in hexadecimal without the leading zeros. */
    private static String save(String changes, String inner) {
        Map<String, String> fields = new LinkedHashMap<>();
        for (String field : (FIELDS + " " + changes).strip().split("\\s+", -1)) {
            String value = field.substring(field.indexOf('=') + 1);
            fields.merge(
                    field.substring(0, field.indexOf('=')),
                    value,
                    (old, now) -> "0".repeat(old.length() - now.length()) + now);
        }
        byte[] payload = HexFormat.of().parseHex(String.join("", fields.values()));
        return Forgery.withChecksum(
                (fields.containsKey("seed") ? "br3." : "br2.") + Forgery.base64(payload) + "." + inner);
    }

    private static Round begun(RoundRules rules) {
        Instant now = Instant.ofEpochMilli(1000);
        return Round.openAndStart("r1", Bridge.parse("U"), rules, List.of("a", "b"), now)
                .round();
    }

    static Stream<Arguments> saves() {
        RoundRules atOnce = RoundRules.atOnce(ONE_LIFE);
        String over = " revision=4 changedAt=0 phaseEnd=0";
        Stream<Arguments> turns = Stream.of(TurnOrder.QUEUE, TurnOrder.RELAY, TurnOrder.ROUND_ROBIN)
                .map(order -> Arguments.of(
                        begun(inTurns(ONE_LIFE, order)),
                        save(
                                "order="
                                        + Map.of(TurnOrder.QUEUE, 1, TurnOrder.RELAY, 2, TurnOrder.ROUND_ROBIN, 3)
                                                .get(order)
                                        + " turnLimit=2710 timeLimit=0 phaseEnd=0 turnEnd=2af8",
                                TurnMatch.start(MATCH, order).save())));
        return Stream.concat(
                turns,
                Stream.of(
                        Arguments.of(begun(atOnce), save("", MATCH.save())),
                        Arguments.of(
                                begun(atOnce.withWinRule(WinRule.ALL_STILL_IN)
                                        .withLastStanding()
                                        .withMaxSkip(3)),
                                save("winRule=2 options=1 maxSkip=3", MATCH.save())),
                        Arguments.of(
                                Round.open("r1", Bridge.parse("U"), atOnce.withShuffle(-2), Instant.EPOCH),
                                save(OPENED + " inRules=01 seed=fffffffffffffffe", EMPTY)),
                        Arguments.of(
                                begun(atOnce.withWinRule(WinRule.FIRST_ACROSS))
                                        .land("a", 0, Lane.UP, Instant.EPOCH)
                                        .round(),
                                save(
                                        "winRule=1 phase=2" + over,
                                        crossed(MATCH, "a").finish().save())),
                        Arguments.of(
                                begun(atOnce).tick(T0).round(),
                                save("phase=3" + over, MATCH.finish().save())),
                        Arguments.of(
                                begun(atOnce).cancel().round(),
                                save("phase=4" + over, MATCH.finish().save()))));
    }

    static Stream<Arguments> savesWithTimers() {
        RoundRules counted = RoundRules.atOnce(ONE_LIFE).withCountdown(Duration.ofSeconds(30));
        Round lobby = Round.open("r1", Bridge.parse("U"), counted, Instant.ofEpochMilli(1000))
                .join("a", Instant.EPOCH)
                .round();
        return Stream.of(
                Arguments.of(
                        lobby,
                        save(
                                COUNTING + " revision=1 countdownEnd=0",
                                MATCH.remove("b").save())),
                Arguments.of(lobby.join("b", Instant.EPOCH).round(), save(COUNTING, MATCH.save())),
                Arguments.of(
                        lobby.join("b", Instant.ofEpochMilli(120_999))
                                .round()
                                .join("c", Instant.ofEpochMilli(130_000))
                                .round(),
                        save(
                                COUNTING + " revision=3 changedAt=1fbd0 countdownEnd=24dd7",
                                MATCH.join("c").save())),
                Arguments.of(
                        begun(RoundRules.solo(Rules.classic(), Duration.ofSeconds(10))
                                .withPlayers(2, 100)),
                        save(
                                "order=1 turnLimit=2710 timeLimit=0 options=4 phaseEnd=0 turnEnd=2af8",
                                TurnMatch.start(ENDLESS, TurnOrder.QUEUE).save())),
                Arguments.of(begun(counted), save("countdown=7530", MATCH.save())),
                Arguments.of(
                        begun(inTurns(ONE_LIFE, TurnOrder.QUEUE).withQuitOnTurnLimit()),
                        save("order=1 turnLimit=2710 timeLimit=0 options=4 phaseEnd=0 turnEnd=2af8", TURNS)));
    }

    @ParameterizedTest
    @MethodSource({"saves", "savesWithTimers"})
    void aRoundIsWrittenAndReadAsTheFormatSays(Round round, String save) {
        assertThat(round.save()).isEqualTo(save);
        assertThat(Round.restore("\uFEFF " + save + "\r\n")).isEqualTo(round);
    }

    @Test
    void aSecretSeedIsReadAsTheFormatSays() {
        String save = save(OPENED + " inRules=00 seed=000000000000002a", EMPTY);
        Round secret = Round.restore(save);
        Round seeded = Round.open("r1", MATCH.bridge(), secret.rules().withShuffle(42), Instant.EPOCH);

        assertThat(secret.save()).isEqualTo(save);
        assertThat(secret.rules()).isEqualTo(RoundRules.atOnce(ONE_LIFE).withShuffle());
        assertThat(seating(secret)).isEqualTo(seating(seeded));
    }

    private static List<String> seating(Round lobby) {
        for (int player = 0; player < 20; player++) {
            lobby = lobby.join("p" + player, Instant.EPOCH).round();
        }
        return lobby.start(Instant.EPOCH).round().stillIn();
    }

    @Test
    void versionOneIsStillRead() {
        Round round = Round.restore(
                "br1.AAIAcgAxAQAAAAAAACcQAAIAZAAAAAAAAdTAAAAAAAAAAAAAAP____8BAAAAAAAAAAMAAAAAAAAD6AAAAAAAAAAAAAAAAAAAKvg."
                        + "bt1.AAAAAAAAAAABAAAAAQ.bm1.AgABAgAAAAEAAAACAAEAYQAAAAABAAAAAQAAAQBiAAAAAAEAAAABAA295788a9d84fb734a381e301");

        assertThat(round).isEqualTo(begun(inTurns(ONE_LIFE, TurnOrder.QUEUE)));
    }

    private static BridgeMatch crossed(BridgeMatch match, String player) {
        return match.move(player, Lane.UP).match();
    }

    static Stream<Arguments> contradictions() {
        String match = MATCH.save();
        String finished = MATCH.finish().save();
        String over = "changedAt=0 phaseEnd=0";
        String lobby = "phase=0 phaseEnd=1d8a8";
        String turns = "order=1 turnLimit=2710";
        return Stream.of(
                Arguments.of("round's id", save("id=0002002e0031", match)),
                Arguments.of("order", save("order=4", match)),
                Arguments.of("turn limit", save("turnLimit=1", match)),
                Arguments.of("turn limit", save("order=1", TURNS)),
                Arguments.of("most players", save("most=1", match)),
                Arguments.of("time limit", save("timeLimit=0", match)),
                Arguments.of(
                        "for ever",
                        save(
                                turns + " timeLimit=0 phaseEnd=0 turnEnd=2af8",
                                TurnMatch.start(ENDLESS, TurnOrder.QUEUE).save())),
                Arguments.of("win rule", save("winRule=3", match)),
                Arguments.of("options", save("options=8", match)),
                Arguments.of("no shuffle", save("inRules=01 seed=0000000000000001", match)),
                Arguments.of("owner of the seed", save(OPENED + " inRules=02 seed=0000000000000001", EMPTY)),
                Arguments.of("secret seed", save(OPENED + " inRules=00 seed=0000000000000000", EMPTY)),
                Arguments.of("secret seed", save("options=2 inRules=00 seed=0000000000000001", match)),
                Arguments.of("skipped", save("maxSkip=fffffffe", match)),
                Arguments.of("phase must", save("phase=5", match)),
                Arguments.of("revision", save("revision=1", match)),
                Arguments.of("revision", save("revision=20000000000000", match)),
                Arguments.of("is over", save("", finished)),
                Arguments.of("is over", save(over + " phase=3", match)),
                Arguments.of("turns", save("", TURNS)),
                Arguments.of("turns", save(turns + " turnEnd=2af8", match)),
                Arguments.of("turns", save(turns + " order=2 turnEnd=2af8", TURNS)),
                Arguments.of("full lobby", save(lobby + " most=2", match)),
                Arguments.of("before the start", save(lobby, MATCH.reveal(0).save())),
                Arguments.of(
                        "before the start",
                        save(
                                over + " phase=4 fewest=3",
                                MATCH.eliminate("a").finish().save())),
                Arguments.of("too few", save("fewest=3", match)),
                Arguments.of("too many", save("fewest=1 most=1", match)),
                Arguments.of("has decided", save(over + " phase=2", finished)),
                Arguments.of(
                        "has decided", save("winRule=1", crossed(MATCH, "a").save())),
                Arguments.of(
                        "has decided", save("options=1", MATCH.eliminate("a").save())),
                Arguments.of(
                        "play after",
                        save(
                                over + " winRule=1 phase=2",
                                crossed(crossed(MATCH, "a"), "b").finish().save())),
                Arguments.of(
                        "play after",
                        save(
                                over + " options=1 phase=2",
                                MATCH.eliminate("a").eliminate("b").finish().save())),
                Arguments.of("no time limit", save(over + " order=1 turnLimit=2710 timeLimit=0 phase=3", finished)),
                Arguments.of("has a time", save("phase=3 changedAt=0", finished)),
                Arguments.of("has a time", save("phase=3 phaseEnd=0", finished)),
                Arguments.of("last change", save("changedAt=ffffffffffffffff", match)),
                Arguments.of("last change", save("changedAt=e677d21fdc00", match)),
                Arguments.of("deadline", save("phaseEnd=e677d21fdc00", match)),
                Arguments.of("deadline", save("phaseEnd=ffffffffffffffff", match)),
                Arguments.of("end of the phase", save("phaseEnd=0", match)),
                Arguments.of("end of the phase", save("phaseEnd=3e8", match)),
                Arguments.of("end of the phase", save("phaseEnd=1b7b29", match)),
                Arguments.of("end of the turn", save("turnEnd=2af8", match)),
                Arguments.of("end of the turn", save(turns + " turnEnd=2af9", TURNS)),
                Arguments.of("save of a match", save("", MATCH.game("a").save())),
                Arguments.of("save of a match", save("", match + " ")),
                Arguments.of("no turns", save("options=4", match)),
                Arguments.of("countdown must", save("countdown=ffffffffffffffff", match)),
                Arguments.of("end of the countdown", save("countdown=7530 countdownEnd=7918", match)),
                Arguments.of("end of the countdown", save(COUNTING + " countdownEnd=0", match)),
                Arguments.of("end of the countdown", save(COUNTING + " countdownEnd=3e8", match)),
                Arguments.of("end of the countdown", save(COUNTING + " countdownEnd=7919", match)),
                Arguments.of("end of the countdown", save(COUNTING + " fewest=3", match)),
                Arguments.of("deadline", save(COUNTING + " countdownEnd=e677d21fdc00", match)),
                Arguments.of("end of the phase", save(COUNTING + " phaseEnd=0", match)),
                Arguments.of("end of the phase", save(COUNTING + " phaseEnd=3e8", match)),
                Arguments.of("end of the phase", save(COUNTING + " phaseEnd=1d8a9", match)),
                Arguments.of("has a time", save(over + " phase=4 countdown=7530 countdownEnd=7918", finished)));
    }

    @ParameterizedTest
    @MethodSource("contradictions")
    void aForgedSaveIsRefusedWithItsCause(String cause, String save) {
        assertContradicts(() -> Round.restore(save), cause);
    }

    @Test
    void theHighestRevisionStaysOneThatCanBeRead() {
        Round round = Round.restore(save("revision=1fffffffffffff", MATCH.save()))
                .cancel()
                .round();

        assertThat(Round.restore(round.save()).revision()).isEqualTo((1L << 53) - 1);
    }

    @Test
    void aRoundThatChangedInTheLastMillisecondOf9999CanBeRead() {
        Instant last = Instant.parse("9999-12-31T23:59:59.999Z");
        Round round = Round.open("r1", Bridge.parse("U"), RoundRules.atOnce(ONE_LIFE), last);

        assertThat(Round.restore(round.save())).isEqualTo(round);
    }

    @Test
    void aSaveOfAnotherKindOrVersionIsNamed() {
        String round = save("", MATCH.save());

        assertRefused(() -> Round.restore(TURNS), "another kind", "TurnMatch");
        assertRefused(() -> BridgeMatch.restore(round), "another kind", "Round");
        assertRefused(() -> Round.restore("br4.x"), "newer version", "4");
    }
}
