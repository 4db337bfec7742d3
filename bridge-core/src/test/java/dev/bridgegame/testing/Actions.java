package dev.bridgegame.testing;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.state.Action;
import net.jqwik.api.state.Transformer;

/** Steps of jqwik's state machines, named so that a failure reads as a game. */
public final class Actions {
    private Actions() {}

    /** A step with no argument. */
    public static <S> Action.Independent<S> action(String name, Consumer<S> step) {
        return Action.just(Transformer.mutate(name, step));
    }

    /** A step with a random argument. */
    public static <S, A> Action.Independent<S> action(String name, Arbitrary<A> arguments, BiConsumer<S, A> step) {
        return () -> arguments.map(
                argument -> Transformer.<S>mutate(name + " " + argument, state -> step.accept(state, argument)));
    }
}
