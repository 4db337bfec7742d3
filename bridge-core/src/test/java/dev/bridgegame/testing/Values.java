package dev.bridgegame.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Supplier;

/** The contract of {@code equals}, {@code hashCode} and {@code toString}. */
public final class Values {
    private Values() {}

    /** Makes some different values twice over: each must equal its twin, with the same hash, and no other. */
    public static void assertDistinctValues(Supplier<List<?>> factory) {
        List<?> values = factory.get();
        List<?> twins = factory.get();
        for (int index = 0; index < values.size(); index++) {
            Object value = values.get(index);
            assertThat(value).isEqualTo(twins.get(index)).hasSameHashCodeAs(twins.get(index));
            assertThat(twins.stream().filter(value::equals)).hasSize(1);
            assertThat(value).isNotEqualTo(null).isNotEqualTo(value.toString());
            assertThat(value.toString()).hasLineCount(1).doesNotContain("@");
        }
    }
}
