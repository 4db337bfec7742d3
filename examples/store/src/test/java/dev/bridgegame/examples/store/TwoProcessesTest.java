package dev.bridgegame.examples.store;

import static dev.bridgegame.examples.store.Engine.patiently;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.zaxxer.hikari.HikariDataSource;
import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.BridgeMaker;
import dev.bridgegame.bridge.BridgeNumberGenerator;
import dev.bridgegame.examples.store.Engine.Trouble;
import dev.bridgegame.game.Rules;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundRules;
import dev.bridgegame.round.Verdict;
import dev.bridgegame.turns.TurnOrder;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Timeout(value = 240, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class TwoProcessesTest {
    private static final RoundRules RULES = RoundRules.inTurns(
                    Rules.classic().withLives(2), TurnOrder.QUEUE, Duration.ofSeconds(1))
            .withPlayers(2, 3)
            .withLobbyLimit(Duration.ofSeconds(2));

    private final ManualTimer timer = new ManualTimer();
    private final List<Process> hosts = new ArrayList<>();

    @TempDir
    Path folder;

    @AfterEach
    void killAll() throws InterruptedException {
        for (Process host : hosts) {
            host.destroyForcibly().waitFor();
        }
    }

    /** Starts some hosts, lets them all connect at the same moment, and returns the last. */
    private Process start(int count, String url) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        for (int host = 0; host < count; host++) {
            hosts.add(new ProcessBuilder(
                            java,
                            "-XX:TieredStopAtLevel=1",
                            "-Dorg.slf4j.simpleLogger.defaultLogLevel=off",
                            "-Dorg.sqlite.tmpdir=" + folder,
                            "-cp",
                            System.getProperty("java.class.path"),
                            BusyHost.class.getName(),
                            url,
                            "" + hosts.size())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start());
        }
        List<Process> started = hosts.subList(hosts.size() - count, hosts.size());
        for (Process host : started) {
            assertThat(host.inputReader().readLine()).isEqualTo("waiting");
        }
        for (Process host : started) {
            host.getOutputStream().close();
        }
        for (Process host : started) {
            assertThat(host.inputReader().readLine()).isEqualTo("connected");
        }
        return started.get(count - 1);
    }

    @ParameterizedTest
    @EnumSource
    void twoProcessesStartAtOnceOnAnEmptyDatabase(Engine engine) throws Exception {
        for (int attempt = 0; attempt < 3; attempt++) {
            start(2, engine.newDatabase(folder));
            assertThat(hosts).hasSize(2).allMatch(Process::isAlive);
            killAll();
            hosts.clear();
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyRoundEndsAndTheCoinsAddUpThroughKillsOutagesAndFullDisks(Engine engine) throws Exception {
        String url = engine.newDatabase(folder);
        Process survivor = start(1, url);
        Set<String> said = ConcurrentHashMap.newKeySet();
        new Thread(() -> survivor.inputReader().lines().forEach(said::add)).start();
        try (HikariDataSource pool = Database.connect(url)) {
            Ledger ledger = Ledger.on(new Database(pool));
            RoundStore store =
                    new RoundStore(ledger.database(), InstantSource.system(), () -> 4 * System.nanoTime(), ledger);
            Future<?> unused = store.keepTicking(timer, change -> {});
            BridgeMaker maker = new BridgeMaker(BridgeNumberGenerator.seeded(1));
            for (int kill = 0; kill < 10; kill++) {
                Process victim = start(1, url);
                for (int id = 20 * kill; id < 20 * (kill + 1); id++) {
                    String name = "r" + id;
                    Bridge bridge = maker.makeBridge(4);
                    patiently(() -> store.open(
                            now -> Round.open(name, bridge, RULES, now).join("a", now)));
                }
                assertThat(victim.inputReader().lines().limit(5 + kill)).hasSize(5 + kill);
                victim.destroyForcibly().waitFor();
                if (kill % 5 == 2) {
                    Trouble outage = engine.takeAway(url);
                    try {
                        said.remove("away");
                        await().atMost(Duration.ofSeconds(30)).until(() -> said.contains("away"));
                    } finally {
                        outage.end();
                    }
                    patiently(() -> store.load("r0"));
                }
            }
            await().atMost(Duration.ofMinutes(1)).until(() -> ledger.openRounds() == 0);

            Map<String, Integer> owed = new HashMap<>();
            List<Verdict> verdicts = new ArrayList<>();
            for (int id = 0; id < 200; id++) {
                String name = "r" + id;
                Round round = patiently(() -> store.load(name)).orElseThrow();
                assertThat(round.phase().isOver()).isTrue();
                for (String player : round.match().players()) {
                    Verdict verdict = round.verdict(player).orElseThrow();
                    verdicts.add(verdict);
                    owed.merge(
                            player,
                            Map.of(Verdict.WON, 15, Verdict.RELEASED, 0).getOrDefault(verdict, -10),
                            Integer::sum);
                }
            }
            assertThat(verdicts).contains(Verdict.WON, Verdict.LOST, Verdict.QUIT);
            assertThat(ledger.balances()).isEqualTo(owed);
            assertThat(said).anyMatch(line -> line.contains("disk is full"));
            assertThat(survivor.isAlive()).isTrue();
        } finally {
            timer.shutdown();
        }
    }
}
