package dev.bridgegame.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bridgegame.bridge.Bridge;
import java.security.GeneralSecurityException;
import org.junit.jupiter.api.Test;

class FairBridgeTest {
    private final FairBridge shape = new FairBridge(5, 4, 2);

    /** These come from Python's hmac and hashlib, as in docs/recipes/tower.md. */
    @Test
    void anotherLanguageGetsTheSameBridgeAndCommitment() throws GeneralSecurityException {
        assertThat(shape.make("example", "lucky", 0).layout()).isEqualTo("OXOX/XOXO/XXOO/OXOX/XXOO");
        assertThat(shape.make("example", "행운", 7).layout()).isEqualTo("XOOX/XOXO/XOXO/XXOO/OXXO");
        assertThat(FairBridge.commitment("286"))
                .isEqualTo("00328ce57bbc14b33bd6695bc8eb32cdf2fb5f3a7d89ec14a42825e15d39df60");
    }

    @Test
    void theCheckCatchesAHouseThatChangesAnything() throws GeneralSecurityException {
        String promised = FairBridge.commitment("example");
        Bridge played = shape.make("example", "lucky", 0);

        assertThat(shape.wasFair(played, promised, "example", "lucky", 0)).isTrue();
        assertThat(shape.wasFair(played, promised, "example", "lucky", 1)).isFalse();
        assertThat(shape.wasFair(played, promised, "example", "other", 0)).isFalse();
        assertThat(shape.wasFair(shape.make("swapped", "lucky", 0), promised, "swapped", "lucky", 0))
                .isFalse();
        assertThat(shape.wasFair(new FairBridge(5, 4, 1).make("example", "lucky", 0), promised, "example", "lucky", 0))
                .isFalse();
    }

    @Test
    void eachServerSeedIsNew() {
        assertThat(FairBridge.newServerSeed()).matches("[0-9a-f]{64}").isNotEqualTo(FairBridge.newServerSeed());
    }
}
