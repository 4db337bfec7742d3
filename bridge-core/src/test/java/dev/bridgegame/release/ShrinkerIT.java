package dev.bridgegame.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatRuntimeException;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.Rules;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundResult;
import dev.bridgegame.round.RoundRules;
import dev.bridgegame.testing.Json;
import dev.bridgegame.view.EventView;
import dev.bridgegame.view.GameView;
import dev.bridgegame.view.MatchView;
import dev.bridgegame.view.RoundView;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import proguard.Configuration;
import proguard.ConfigurationParser;
import proguard.ProGuard;

/** A real ProGuard run on the jar and a small host, with the rules that the jar carries. */
class ShrinkerIT {
    public static final class Host implements Supplier<List<Object>>, Callable<Object> {
        @Override
        public Object call() {
            return BridgeGame.start(Bridge.parse("U"));
        }

        @Override
        public List<Object> get() {
            Round round = Round.open("r", Bridge.parse("U"), RoundRules.solo(Rules.classic()), Instant.EPOCH);
            RoundResult quit = round.join("a", Instant.EPOCH).round().quit("a", Instant.EPOCH);
            return List.of(
                    EventView.of(quit.events().get(0)),
                    RoundView.of(quit.round()),
                    MatchView.of(quit.round().match()),
                    GameView.of(quit.round().match().game("a")));
        }
    }

    @Test
    void aShrunkHostWritesTheSameViewsAndItsGameIsStillRefused(@TempDir Path folder) throws Exception {
        // ProGuard wants the JDK's classes as files, and not every JDK has jmods.
        Path jdk = Path.of(URI.create("jrt:/java.base/java"));
        try (Stream<Path> files = Files.walk(jdk)) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve(jdk.getParent().relativize(file).toString()));
            }
        }
        Path shrunk = folder.resolve("shrunk.jar");
        String options = """
                -injars '%1$s'(!META-INF/**) -injars target/test-classes(**/ShrinkerIT$Host.class)
                -libraryjars '%2$s'(java/**) -outjars '%3$s' -dontwarn -dontnote
                -keep class **$Host { public *; } -include 'jar:%4$s!/META-INF/proguard/bridge-core.pro'""".formatted(
                        PackageIT.artifact(".jar"),
                        folder,
                        shrunk,
                        PackageIT.artifact(".jar").toUri());
        Configuration configuration = new Configuration();
        try (ConfigurationParser parser = new ConfigurationParser(new String[] {options}, System.getProperties())) {
            parser.parse(configuration);
        }
        new ProGuard(configuration).execute();

        try (URLClassLoader host = new URLClassLoader(new URL[] {shrunk.toUri().toURL()}, null)) {
            Supplier<?> views = (Supplier<?>)
                    host.loadClass(Host.class.getName()).getConstructor().newInstance();

            assertThat(host.findResource("dev/bridgegame/round/Round.class"))
                    .as("a class that is renamed")
                    .isNull();
            assertThat(Json.ofEach(views.get())).isEqualTo(Json.ofEach(new Host().get()));
            Object game = ((Callable<?>) views).call();
            assertThatRuntimeException().isThrownBy(() -> Json.GSON.write(game)).withMessageContaining("Save");
            assertThatRuntimeException()
                    .isThrownBy(() -> Json.JACKSON_3.write(game))
                    .withMessageContaining("save()");
        }
    }
}
