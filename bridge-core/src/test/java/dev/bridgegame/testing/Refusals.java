package dev.bridgegame.testing;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.function.Supplier;

/** The contract for a bad value. */
public final class Refusals {
    private Refusals() {}

    /** The call must throw an {@code IllegalArgumentException} that names the cause with these words. */
    public static void assertRefused(Supplier<?> call, String... words) {
        assertThatIllegalArgumentException().isThrownBy(call::get).withMessageContainingAll(words);
    }

    /** The call must refuse a save that contradicts itself, and say how. */
    public static void assertContradicts(Supplier<?> restore, String cause) {
        assertRefused(restore, "contradicts", cause);
    }
}
