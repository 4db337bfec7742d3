package dev.bridgegame.docs;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.game.BridgeGame;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Phaser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExamplesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("dev.bridgegame.docs.Example#all")
    void anExamplePrintsWhatItsPageSays(Example example) throws Exception {
        Class<?> program = example.compile(folder);

        assertThat(example.output()).isNotEmpty();
        if (example.byChance()) {
            Set<String> seen = new HashSet<>();
            for (int run = 0; run < 500; run++) {
                seen.addAll(Example.run(program));
            }
            assertThat(seen).containsExactlyInAnyOrderElementsOf(example.output());
        } else {
            assertThat(Example.run(program)).containsExactlyElementsOf(example.output());
        }
    }

    @Test
    void whenTwoThreadsRaceOnOneClickExactlyOneMoves() throws Exception {
        Class<?> recipe = Example.all().stream()
                .filter(example -> example.name().equals("ChatBot"))
                .findFirst()
                .orElseThrow()
                .compile(folder);
        RacingRows rows = new RacingRows();
        rows.put("game", BridgeGame.start(Bridge.parse("UUU")).save());
        Object bot = recipe.getConstructor(ConcurrentMap.class).newInstance(rows);
        Method click = recipe.getMethod("click", String.class, String.class);
        Callable<String> sameClick = () -> (String) click.invoke(bot, "game", "1/0/up");

        FutureTask<String> rival = new FutureTask<>(sameClick);
        new Thread(rival).start();
        List<String> replies = List.of(sameClick.call(), rival.get(1, MINUTES));

        assertThat(replies).containsExactlyInAnyOrder("🟩⬜⬜\n⬜⬜⬜\nPLAYING [1/1/up, 1/1/down]", "That turn is over.");
        assertThat(rows.values())
                .singleElement()
                .extracting(BridgeGame::restore)
                .returns(1, BridgeGame::position);
    }

    /** Forces the worst order: neither thread goes on until both have read the row. */
    @SuppressWarnings("serial")
    private static final class RacingRows extends ConcurrentHashMap<String, String> {
        private final Phaser bothRead = new Phaser(2);

        @Override
        public String get(Object id) {
            String save = super.get(id);
            assertThatCode(() -> bothRead.awaitAdvanceInterruptibly(bothRead.arrive(), 1, MINUTES))
                    .doesNotThrowAnyException();
            return save;
        }
    }
}
