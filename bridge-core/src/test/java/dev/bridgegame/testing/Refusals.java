package dev.bridgegame.testing;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.function.Supplier;

/** The contract for a bad value. */
public final class Refusals {
    private Refusals() {}

    /** The call must throw an {@code IllegalArgumentException} with this very message. */
    public static void assertRefused(Supplier<?> call, String message) {
        assertThatIllegalArgumentException().isThrownBy(call::get).withMessage(message);
    }
}
