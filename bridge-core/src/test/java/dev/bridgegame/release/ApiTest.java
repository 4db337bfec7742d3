package dev.bridgegame.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.source.util.JavacTask;
import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.bridge.BridgeMaker;
import dev.bridgegame.bridge.BridgeNumberGenerator;
import dev.bridgegame.bridge.Lane;
import dev.bridgegame.game.BridgeGame;
import dev.bridgegame.game.BridgeMap;
import dev.bridgegame.game.BridgeMatch;
import dev.bridgegame.game.Mark;
import dev.bridgegame.game.Respawn;
import dev.bridgegame.game.Rules;
import dev.bridgegame.game.Status;
import dev.bridgegame.odds.Odds;
import dev.bridgegame.render.MapRenderer;
import dev.bridgegame.render.Overlay;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundChoice;
import dev.bridgegame.round.RoundRules;
import dev.bridgegame.round.WinRule;
import dev.bridgegame.turns.TurnMatch;
import dev.bridgegame.turns.TurnOrder;
import dev.bridgegame.view.GameView;
import dev.bridgegame.view.MatchView;
import dev.bridgegame.view.PlayerView;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.util.ElementFilter;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.commons.support.ModifierSupport;
import org.junit.platform.commons.support.ReflectionSupport;

/** What holds for every public type and member. */
class ApiTest {
    static final List<String> PACKAGES = Stream.of("bridge", "game", "odds", "render", "round", "turns", "view")
            .map(name -> "dev.bridgegame." + name)
            .toList();
    private static final List<Class<?>> TYPES = PACKAGES.stream()
            .flatMap(name -> ReflectionSupport.streamAllClassesInClasspathRoot(
                    Path.of("target/classes").toUri(), ModifierSupport::isPublic, type -> type.startsWith(name + ".")))
            .sorted(Comparator.comparing(Class::getName))
            .toList();
    private static final Bridge BRIDGE = Bridge.parse("UDD");

    private static final BridgeMatch FINISHED = BridgeMatch.start(BRIDGE, Rules.classic(), List.of("player"))
            .eliminate("player")
            .finish();

    private static final Round CALLED_OFF = Round.open(
                    "round", BRIDGE, RoundRules.atOnce(Rules.classic()), Instant.EPOCH)
            .cancel()
            .round();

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
            // The games, matches and rounds are over, since a bad value is checked before the status.
            BridgeGame.start(BRIDGE).quit(),
            FINISHED,
            TurnMatch.start(FINISHED, TurnOrder.QUEUE),
            TurnOrder.QUEUE,
            CALLED_OFF,
            CALLED_OFF.rules(),
            RoundChoice.parse("bc1.round.0.0.0").orElseThrow(),
            WinRule.EACH_ACROSS,
            Round.open("round", BRIDGE, CALLED_OFF.rules(), Instant.EPOCH)
                    .join("player", Instant.EPOCH)
                    .events()
                    .get(0),
            Instant.EPOCH,
            Duration.ofSeconds(1),
            UnaryOperator.identity(),
            BridgeGame.start(BRIDGE).map(),
            MapRenderer.classic(),
            (Overlay) (space, lane, drawn) -> drawn,
            (BridgeMap.Visitor) (space, lane, mark) -> {},
            RoundingMode.DOWN,
            Odds.of(3),
            Odds.of(3).expectedFalls());

    @Test
    void theApiIsTheListedOne() throws IOException {
        Stream<String> arguments = Stream.concat(
                Stream.of("-protected", "-cp", "target/classes"), TYPES.stream().map(Class::getName));
        try (PrintWriter out = new PrintWriter("target/api.txt", "UTF-8")) {
            java.util.spi.ToolProvider.findFirst("javap").orElseThrow().run(out, out, arguments.toArray(String[]::new));
        }

        assertThat(Path.of("target/api.txt"))
                .as("a public member is kept for ever, so copy target/api.txt only if it adds lines")
                .hasSameTextualContentAs(Path.of("src/test/resources/api.txt"));
    }

    @Test
    void noFieldOfAValueCanBeAssignedAtAnyDepth() {
        Set<Class<?>> state = new HashSet<>();
        TYPES.forEach(type -> collect(type, state));

        assertThat(state).hasSizeGreaterThan(TYPES.size());
        assertThat(state.stream().flatMap(type -> Stream.of(type.getDeclaredFields())))
                .allMatch(field -> field.isSynthetic() || ModifierSupport.isFinal(field));
    }

    private static void collect(Type type, Set<Class<?>> found) {
        if (type instanceof ParameterizedType generic) {
            Stream.of(generic.getActualTypeArguments()).forEach(argument -> collect(argument, found));
        } else if (type instanceof Class<?> plain && plain.isArray()) {
            collect(plain.getComponentType(), found);
        } else if (type instanceof Class<?> plain
                && plain.getName().startsWith("dev.bridgegame.")
                && found.add(plain)) {
            collect(plain.getGenericSuperclass(), found);
            Stream.of(plain.getDeclaredFields()).forEach(field -> collect(field.getGenericType(), found));
        }
    }

    /** A hidden superclass breaks reflection on the getters that it declares, and the inference of a common type. */
    @Test
    void aUserCanNameEverySupertypeParameterAndResult() {
        assertThat(TYPES.stream().flatMap(ApiTest::signatureOf))
                .contains(Enum.class.getName(), Round.class.getName(), PlayerView.class.getName())
                .filteredOn(name -> name.startsWith("dev.bridgegame."))
                .isSubsetOf(TYPES.stream().map(Class::getName).toList());
    }

    /** Returns each name in the declarations of a type and of its public members, including type arguments. */
    private static Stream<String> signatureOf(Class<?> type) {
        List<Type> used = new ArrayList<>(List.of(type.getGenericInterfaces()));
        used.add(type.getGenericSuperclass());
        used.add(type.getEnclosingClass());
        Stream.of(type.getFields()).forEach(field -> used.add(field.getGenericType()));
        callsOf(type).forEach(call -> {
            used.add(call.getAnnotatedReturnType().getType());
            used.addAll(List.of(call.getGenericParameterTypes()));
            used.addAll(List.of(call.getGenericExceptionTypes()));
        });
        return used.stream()
                .filter(Objects::nonNull)
                .map(Type::getTypeName)
                .flatMap(Pattern.compile("[^\\w.$]+")::splitAsStream);
    }

    @Test
    void aGameViewAndAPlayerViewFitInOneList() {
        List<Status> statuses = new ArrayList<>();
        for (var view : List.of(
                GameView.of(BridgeGame.start(BRIDGE)),
                MatchView.of(FINISHED).getPlayers().get(0))) {
            statuses.add(view.getStatus());
        }

        assertThat(statuses).containsExactly(Status.PLAYING, Status.LOST);
    }

    @Test
    void exactlyTheTypesWithASaveHaveTheGetterThatStopsJackson() {
        assertThat(typesWith("getNotForJson")).isNotEmpty().isEqualTo(typesWith("save"));
    }

    private static List<Class<?>> typesWith(String method) {
        return TYPES.stream()
                .filter(type -> callsOf(type).anyMatch(call -> call.getName().equals(method)))
                .toList();
    }

    @Test
    void everyParameterHasItsNameInTheClassFile() {
        assertThat(TYPES.stream().flatMap(ApiTest::callsOf).flatMap(call -> Stream.of(call.getParameters())))
                .isNotEmpty()
                .allMatch(Parameter::isNamePresent);
    }

    @Test
    void aMethodThatReturnsAnyClassOfTheLibraryIsMarkedSoThatDroppingItIsFlagged() {
        // Reflection cannot see a class-retained annotation. A compiler, like Error Prone in a host's build, can.
        JavacTask compiler = (JavacTask) ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, null, List.of("-classpath", "target/classes"), null, null);

        List<String> classes = TYPES.stream()
                .filter(type -> !type.isEnum())
                .map(Class::getCanonicalName)
                .toList();

        assertThat(TYPES.stream()
                        .map(type -> compiler.getElements().getTypeElement(type.getCanonicalName()))
                        .flatMap(type -> ElementFilter.methodsIn(type.getEnclosedElements()).stream()))
                .filteredOn(method -> method.getModifiers().contains(javax.lang.model.element.Modifier.PUBLIC))
                .filteredOn(method -> classes.contains(method.getReturnType().toString()))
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
        return TYPES.stream()
                .flatMap(ApiTest::callsOf)
                .filter(call -> !call.getName().equals("equals") && !Modifier.isAbstract(call.getModifiers()))
                .flatMap(call -> IntStream.range(0, call.getParameterCount())
                        .filter(parameter -> !call.getParameterTypes()[parameter].isPrimitive())
                        .mapToObj(parameter -> Arguments.of(call, parameter)));
    }

    private static Stream<Executable> callsOf(Class<?> type) {
        return Stream.<Executable>concat(Stream.of(type.getConstructors()), Stream.of(type.getDeclaredMethods()))
                .filter(call -> ModifierSupport.isPublic(call) && !call.isSynthetic());
    }

    private static Object sampleOf(Class<?> type) {
        return SAMPLES.stream().filter(type::isInstance).findFirst().orElseThrow();
    }
}
