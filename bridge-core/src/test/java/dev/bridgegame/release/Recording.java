package dev.bridgegame.release;

import static java.nio.charset.StandardCharsets.UTF_16BE;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.BridgeMaker;
import dev.bridgegame.bridge.BridgeNumberGenerator;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMap;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.Respawn;
import dev.bridgegame.game.Rules;
import dev.bridgegame.render.MapRenderer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.zip.CRC32;

/**
 * Seeded random play, with digests of all that it showed and saved. Each release has a subclass, whose {@code main},
 * run on the jar of that release, prints its {@code released/play-VERSION.tsv}. So a subclass must use no later API,
 * and must always play the same way.
 */
abstract class Recording {
    private static final int SEEDS = 120;
    static final int EVENTS = 80;
    static final List<String> IDS = List.of(
            "a", "A", " ", "다리", "🦑", "\uD83E", "x\n\"y\"\0", "123456789012345678", "Aa", "BB", "z".repeat(256));

    /** Each bridge's length, lanes and safe lanes. Several end at or near a multiple of 64 panels. */
    private static final int[][] SHAPES = {
        {1, 2, 1},
        {3, 2, 1},
        {20, 2, 1},
        {32, 2, 1},
        {33, 2, 1},
        {7, 3, 2},
        {22, 3, 1},
        {4, 16, 9},
        {9, 15, 14},
        {5, 4, 4},
        {150, 2, 1}
    };

    final Random random;
    final Bridge bridge;
    final Rules rules;
    private final CRC32 shown = new CRC32();
    private final CRC32 saves = new CRC32();
    private String lastShown = "";
    private String lastSave = "";

    Recording(int seed) {
        random = new Random(seed);
        int[] shape = seed < 2 ? new int[] {1000, 5, 3} : SHAPES[seed % SHAPES.length];
        bridge = new BridgeMaker(BridgeNumberGenerator.seeded(seed)).makeBridge(shape[0], shape[1], shape[2]);
        Rules lives = seed % 3 == 0 ? Rules.classic() : Rules.classic().withLives(1 + seed % 7);
        rules = lives.withRespawn(seed % 4 < 2 ? Respawn.START : Respawn.LAST_SAFE);
    }

    static void printAll(IntFunction<Recording> release) {
        System.out.println("seed\tall that was shown\tall saves\tthe last state\tits save");
        for (int seed = 0; seed < SEEDS; seed++) {
            Recording play = release.apply(seed);
            System.out.println(String.join(
                    "\t", "" + seed, play.allShown(), play.allSaves(), digest(play.lastShown), play.lastSave));
        }
    }

    /** Restores a save, and returns what its accessors show. */
    abstract String describeSave(String save);

    String shownBy(String save) {
        return digest(describeSave(save));
    }

    String allShown() {
        return hex(shown);
    }

    String allSaves() {
        return hex(saves);
    }

    String lastSave() {
        return lastSave;
    }

    /** Mostly a safe lane, so that players get far. */
    Lane lane(int space) {
        List<Lane> safe = bridge.space(Math.min(space, bridge.length() - 1)).safeLanes();
        return random.nextInt(5) == 0 ? Lane.of(random.nextInt(bridge.lanes())) : safe.get(random.nextInt(safe.size()));
    }

    void show(Object seen) {
        add(shown, seen.toString());
    }

    void note(String state, String save) {
        lastShown = state;
        lastSave = save;
        add(shown, state);
        add(saves, save);
    }

    static String describe(BridgeMatch match) {
        List<Object> parts = new ArrayList<>(List.of(match.players(), match.active(), match.winners()));
        parts.addAll(List.of(match.bridge().layout(), describe(match.rules()), describe(match.discovered())));
        match.players().forEach(player -> parts.add(describe(match.game(player))));
        return parts.toString();
    }

    static String describe(BridgeGame game) {
        return List.of(
                        game.status(),
                        game.position(),
                        game.attempts(),
                        game.livesLeft().orElse(-1),
                        game.bridge().layout(),
                        describe(game.rules()),
                        describe(game.map()),
                        describe(game.discovered()))
                .toString();
    }

    private static String describe(Rules rules) {
        return rules.lives().orElse(-1) + " " + rules.respawn();
    }

    private static String describe(BridgeMap map) {
        StringBuilder text = new StringBuilder(map.length() + " " + map.lanes() + " " + map.markedLength());
        IntStream.range(0, map.length() * map.lanes())
                .forEach(panel -> text.append(map.mark(panel / map.lanes(), Lane.of(panel % map.lanes()))));
        return text.append(MapRenderer.classic().render(map)).toString();
    }

    private static String digest(String text) {
        CRC32 digest = new CRC32();
        add(digest, text);
        return hex(digest);
    }

    private static void add(CRC32 digest, String text) {
        digest.update((text + "\n").getBytes(UTF_16BE));
    }

    private static String hex(CRC32 digest) {
        return HexFormat.of().toHexDigits((int) digest.getValue());
    }
}
