package dev.bridgegame.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LayoutTest {
    @Test
    void aLetterNamesTheSafeLane() {
        assertThat(Bridge.parse("UD").spaces()).containsExactly(BridgeSpace.of(Lane.UP), BridgeSpace.of(Lane.DOWN));
    }

    @Test
    void aGroupBeginsWithLaneZero() {
        Bridge bridge = Bridge.parse("XOXX/OOXX");

        assertThat(bridge.lanes()).isEqualTo(4);
        assertThat(bridge.space(0).safeLanes()).containsExactly(Lane.of(1));
        assertThat(bridge.space(1).safeLanes()).containsExactly(Lane.of(0), Lane.of(1));
    }

    @Test
    void onlyAClassicBridgeIsWrittenInLetters() {
        assertThat(Bridge.parse("XO/OX").layout()).isEqualTo("UD");
        assertThat(Bridge.parse("XO/OO").layout()).isEqualTo("XO/OO");
    }

    @ParameterizedTest
    @ValueSource(strings = {"udd", "U D D", "U,d, D,", "\uFEFFUDD\r\n", "\tU\nD\u00A0D\u3000"})
    void lettersAreReadAsPeopleTypeThem(String typed) {
        assertThat(Bridge.parse(typed).layout()).isEqualTo("UDD");
    }

    @ParameterizedTest
    @ValueSource(strings = {"xox/oox", "XOX / OOX", "XOX OOX", "XOX, ooX", "\uFEFF XOX/\r\n OOX\r\n"})
    void groupsAreReadAsPeopleTypeThem(String typed) {
        assertThat(Bridge.parse(typed).layout()).isEqualTo("XOX/OOX");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                | the characters of a layout must be from 1 to 65536, but was 0
            ' , '             | the layout needs U or D, or a group of O and X at its end
            101               | the layout needs U or D, or a group of O and X at character 1
            UDX               | the layout needs U or D at character 3
            U/D               | the layout needs U or D at character 2
            XO/UD             | the layout needs O or X at character 4
            XO/X0             | the layout needs O or X at character 5
            XO//OX            | the layout needs O or X at character 4
            XO/               | the layout needs O or X at its end
            XO/O              | the lanes of space 1 must be from 2 to 16, but was 1
            OOOOOOOOOOOOOOOOO | the lanes of space 0 must be from 2 to 16, but was 17
            XO/XX             | the safe lanes of space 1 must be at least 1, but was 0
            XO/XOX            | every space must have the same lanes, but space 0 has 2 and space 1 has 3
            """)
    void aBadLayoutIsRefusedWithThePlaceOfTheFault(String layout, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Bridge.parse(layout))
                .withMessage(message);
    }

    @Test
    void theLimitsThemselvesAreAllowed() {
        String largest = "U".repeat(1000) + " ".repeat(64_536);

        assertThat(Bridge.parse(largest).length()).isEqualTo(1000);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Bridge.parse(largest + " "))
                .withMessage("the characters of a layout must be from 1 to 65536, but was 65537");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Bridge.parse("U".repeat(1001)))
                .withMessage("length must be from 1 to 1000, but was 1001");
    }
}
