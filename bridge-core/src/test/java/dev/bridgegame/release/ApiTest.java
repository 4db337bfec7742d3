package dev.bridgegame.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.source.util.JavacTask;
import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.BridgeMaker;
import dev.bridgegame.bridge.BridgeNumberGenerator;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.Mark;
import dev.bridgegame.game.Respawn;
import dev.bridgegame.game.Rules;
import dev.bridgegame.game.Status;
import dev.bridgegame.odds.Odds;
import dev.bridgegame.render.MapRenderer;
import dev.bridgegame.render.Overlay;
import dev.bridgegame.turns.TurnMatch;
import dev.bridgegame.turns.TurnOrder;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.util.ElementFilter;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for every public type and member. */
class ApiTest {
    private static final Bridge BRIDGE = Bridge.parse("UDD");

    private static final BridgeMatch FINISHED = BridgeMatch.start(BRIDGE, Rules.classic(), List.of("player"))
            .eliminate("player")
            .finish();

    private static final String STATES = ".*(Game|Match|Result|Rules|Renderer)";

    /** A value of each type that is called, or passed. */
    private static final List<Object> SAMPLES = List.of(
            "player",
            List.of(),
            Lane.UP,
            BRIDGE,
            BRIDGE.space(0),
            BridgeNumberGenerator.seeded(1),
            new BridgeMaker(BridgeNumberGenerator.seeded(1)),
            Rules.classic(),
            Respawn.START,
            Status.PLAYING,
            Mark.SAFE,
            // These three are over, since a bad value is checked before the status.
            BridgeGame.start(BRIDGE).quit(),
            FINISHED,
            TurnMatch.start(FINISHED, TurnOrder.QUEUE),
            TurnOrder.QUEUE,
            UnaryOperator.identity(),
            BridgeGame.start(BRIDGE).map(),
            MapRenderer.classic(),
            (Overlay) (space, lane, drawn) -> drawn,
            RoundingMode.DOWN,
            Odds.of(3),
            Odds.of(3).expectedFalls());

    @Test
    void theApiIsTheListedOne() throws IOException {
        assertThat(Api.signatures())
                .as("a public member is kept for ever, so it is added to api.txt on purpose")
                .containsExactlyElementsOf(Files.readAllLines(Path.of("src/test/resources/api.txt")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.0.0", "1.1.0"})
    void nothingThatWasReleasedIsLostOrChanged(String release) throws IOException {
        assertThat(Api.signatures())
                .containsAll(Files.readAllLines(Path.of("src/test/resources/released/api-" + release + ".txt")));
    }

    @ParameterizedTest
    @MethodSource("dev.bridgegame.release.Api#typesAndTheirState")
    void noFieldCanBeAssigned(Class<?> type) {
        assertThat(type.getDeclaredFields())
                .allMatch(field -> field.isSynthetic() || Modifier.isFinal(field.getModifiers()));
    }

    @Test
    void theCheckOfFieldsReachesPackagePrivateState() {
        assertThat(Api.typesAndTheirState()).extracting(Class::getSimpleName).contains("PanelSet", "Roster", "Stencil");
    }

    @Test
    void aMethodThatReturnsAStateIsMarkedSoThatDroppingItIsFlagged() {
        // Reflection cannot see a class-retained annotation. A compiler, like Error Prone in a host's build, can.
        JavacTask compiler = (JavacTask) ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, null, List.of("-classpath", "target/classes"), null, null);

        assertThat(Api.types().stream()
                        .map(type -> compiler.getElements().getTypeElement(type.getName()))
                        .flatMap(type -> ElementFilter.methodsIn(type.getEnclosedElements()).stream()))
                .filteredOn(method -> method.getModifiers().contains(javax.lang.model.element.Modifier.PUBLIC))
                .filteredOn(method -> method.getReturnType().toString().matches(STATES))
                .isNotEmpty()
                .allMatch(method -> method.getAnnotationMirrors().toString().contains("CheckReturnValue"));
    }

    @ParameterizedTest
    @MethodSource("objectParameters")
    void nullIsANullPointerException(Executable call, int parameter) {
        Object[] arguments = Stream.of(call.getParameterTypes())
                .map(type -> type.isPrimitive() ? 2 : sampleOf(type))
                .toArray();
        arguments[parameter] = null;
        Object receiver = Modifier.isStatic(call.getModifiers()) ? null : sampleOf(call.getDeclaringClass());

        assertThatThrownBy(() -> {
                    if (call instanceof Method method) {
                        method.invoke(receiver, arguments);
                    } else {
                        ((Constructor<?>) call).newInstance(arguments);
                    }
                })
                .hasCauseExactlyInstanceOf(NullPointerException.class);
    }

    static Stream<Arguments> objectParameters() {
        return Api.types().stream()
                .flatMap(Api::callsOf)
                .filter(call -> !call.getName().equals("equals") && !Modifier.isAbstract(call.getModifiers()))
                .flatMap(call -> IntStream.range(0, call.getParameterCount())
                        .filter(parameter -> !call.getParameterTypes()[parameter].isPrimitive())
                        .mapToObj(parameter -> Arguments.of(call, parameter)));
    }

    private static Object sampleOf(Class<?> type) {
        return SAMPLES.stream().filter(type::isInstance).findFirst().orElseThrow();
    }
}
