package dev.bridgegame.examples.store;

import com.zaxxer.hikari.HikariDataSource;
import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.game.Rules;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundResult;
import dev.bridgegame.round.RoundRules;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;

/** Prints the time from the launch of a JVM to its first answered move, with few open rounds and with many. */
final class RestartBenchmark {
    private static final int STARTS = 9;

    private RestartBenchmark() {}

    /** With no arguments it measures. With a database and the id of a round, it is the host that is measured. */
    public static void main(String[] args) throws Exception {
        if (args.length == 2) {
            startAndMove(args[0], args[1]);
        }
        Path folder = Files.createTempDirectory("restart");
        for (Engine engine : Engine.values()) {
            List<String> urls = List.of(fill(engine, folder, 1000), fill(engine, folder, 1_000_000));
            long[][] millis = new long[2][STARTS];
            for (int start = 0; start < 2 * STARTS; start++) {
                Thread.sleep(1000);
                millis[start % 2][start / 2] = time(urls.get(start % 2), "r" + start);
            }
            Stream.of(millis).forEach(Arrays::sort);
            long few = millis[0][STARTS / 2];
            long many = millis[1][STARTS / 2];
            System.out.printf(
                    "%s: %d ms with 1,000, %d ms with 1,000,000, ratio %.2f%n", engine, few, many, 1.0 * many / few);
        }
        try (Stream<Path> files = Files.list(folder)) {
            files.forEach(file -> file.toFile().delete());
        }
        Files.delete(folder);
    }

    /** The host went down an hour ago, so every round looks overdue. */
    private static String fill(Engine engine, Path folder, int rounds) throws Exception {
        String url = engine.newDatabase(folder);
        Instant then = Instant.now().minusSeconds(3600);
        Bridge bridge = Bridge.parse("UDDUDUUD");
        RoundRules rules = RoundRules.solo(Rules.classic());
        try (HikariDataSource pool = Database.connect(url)) {
            Database database = new Database(pool);
            Schema.create(database);
            database.transact(transaction -> {
                try (PreparedStatement insert =
                        transaction.prepareStatement("INSERT INTO rounds VALUES (?, ?, FALSE, ?, ?, 0)")) {
                    for (int id = 1; id <= rounds; id++) {
                        Round round = Round.openAndStart("r" + (id - 1), bridge, rules, List.of("red"), then)
                                .round();
                        insert.setString(1, round.id());
                        insert.setLong(2, round.revision());
                        insert.setLong(3, round.deadline().orElseThrow().toEpochMilli());
                        insert.setString(4, round.save());
                        insert.addBatch();
                        if (id % 1000 == 0) {
                            insert.executeBatch();
                        }
                    }
                }
                return Database.update(transaction, "UPDATE service SET served_at = ?", then.toEpochMilli());
            });
        }
        return url;
    }

    private static long time(String url, String id) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        long launch = System.nanoTime();
        Process host = new ProcessBuilder(
                        java, "-cp", System.getProperty("java.class.path"), RestartBenchmark.class.getName(), url, id)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String answer = host.inputReader().readLine();
        long millis = (System.nanoTime() - launch) / 1_000_000;
        if (host.waitFor() != 0 || !"ADVANCED".equals(answer)) {
            throw new IllegalStateException("the move was answered with " + answer);
        }
        return millis;
    }

    private static void startAndMove(String url, String id) throws Exception {
        RoundStore store = new RoundStore(
                new Database(Database.connect(url)), InstantSource.system(), (change, transaction) -> {});
        Future<?> unused = store.keepTicking(Executors.newSingleThreadScheduledExecutor(), change -> {});
        RoundResult moved = store.apply(id, InATurn::step).orElseThrow();
        System.out.println(moved.events().get(0).kind());
        System.exit(0);
    }
}
