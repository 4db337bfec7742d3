package dev.bridgegame.bridge;

import static dev.bridgegame.testing.Refusals.assertRefusedNaming;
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
    @ValueSource(
            strings = {
                "udd",
                "U D D",
                "U,d, D,",
                "\uFEFFUDD\r\n",
                "\tU\nD\u00A0D\u3000",
                "[U, D, D]",
                "[\"U\",\"D\",\"D\"]",
                "['u', 'd', 'd']",
                "(U D D)",
                "{U,D,D};",
                "\"[U, D, D]\"",
                "“U”, ‘D’, `D`",
                "U/D/D",
                "U;D;D",
                "U / D / D /",
                "R L L",
                "r,l,l",
                "[\"right\", \"left\", \"left\"]",
                "Up Down Down",
                "RIGHT\r\nLEFT\r\nLEFT\r\n",
                "up/d/down",
                "UpDownDown",
                "ri\u200bght le\u00adft left",
                "100",
                "[1, 0, 0]",
                "1\n0\n0\n",
                "1\r\n0\n0",
                "1\r0\n0",
                "[\r\n 1,\r\n 0,\r\n 0\r\n]",
                "1,0, 0,",
                "[1,\n0, 0]",
                "[1\r\n,0,0]",
                ",,U,D,,\n,,,\n\"\"\n,D,,",
                "\tU\tD\t\t\n\t\tD",
                "U,\t\tD,\t\tD",
                "\"U\" \"D\" D",
                "U \"D\" D",
                "\"[\"\"U\"\",\"\"D\"\",\"\"D\"\"]\"",
                "1 0  0",
                "['1', '0', '0']",
                "UDD\u200b",
                "\u200e1\u200b00"
            })
    void lettersAreReadAsPeopleTypeThem(String typed) {
        assertThat(Bridge.parse(typed).layout()).isEqualTo("UDD");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "xox/oox",
                "XOX / OOX",
                "XOX OOX",
                "XOX, ooX",
                "\uFEFF XOX/\r\n OOX\r\n",
                "XOX/OOX/",
                "[\"XOX\", \"OOX\"]",
                "X\u200bOX\uFEFFOOX"
            })
    void groupsAreReadAsPeopleTypeThem(String typed) {
        assertThat(Bridge.parse(typed).layout()).isEqualTo("XOX/OOX");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                | the characters of a layout must be from 1 to 65536, but was 0
            ' , '             | the layout needs U or D, R or L, 1 or 0, or a group of O and X at its end
            []                | the layout needs U or D, R or L, 1 or 0, or a group of O and X at character 2
            /UD               | the layout needs U or D, R or L, 1 or 0, or a group of O and X at character 1
            UDX               | the layout needs U or D at character 3
            U//D              | the layout needs U or D at character 3
            lef               | the layout needs R or L at character 2
            upper             | the layout needs U or D at character 3
            right, down       | the layout mixes alphabets, and needs R or L at character 8
            up 0              | the layout mixes alphabets, and needs U or D at character 4
            [1,2,2]           | the layout needs 1 or 0 at character 4
            U,L,1             | the layout mixes alphabets, and needs U or D at character 3
            true false        | the layout has true or false, which could mean either lane, at character 1
            [False]           | the layout has true or false, which could mean either lane, at character 2
            [[0,1],[1,0]]     | the layout has a list of lists, whose rows could be spaces or lanes, at character 2
            [0,1],[1,0]       | the layout should end at character 7
            [U, D             | the layout needs a closing ] at its end
            (U, D]            | the layout needs a closing ) at character 6
            U, D]             | the layout should end at character 5
            "U", "D           | the layout needs a closing quote at its end
            XO/UD             | the layout needs O or X at character 4
            XO/X0             | the layout needs O or X at character 5
            XO//OX            | the layout needs O or X at character 4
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

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0 1\n1 0",
                "01/10",
                "01 10",
                "0,1\r\n1,0",
                "0,1;1,0",
                "[0,1\n1,0]",
                "0,1,\n1,0",
                "0 1, 1 0",
                "['0,1','1,0']",
                "0\n1\n\n1\n0",
                "0 1/1 0"
            })
    void aGridOfDigitsIsRefused(String grid) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Bridge.parse(grid))
                .withMessageStartingWith("the layout needs a flat list, since a grid of digits has two readings");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "up,,d",
                "U; ;D",
                "U,;D",
                "1,,0",
                "XO,,O",
                "U\t\tD",
                "U '' D",
                "'U' '' D",
                "['U','','D",
                "[U,\n'',\nD"
            })
    void anEmptyCellBetweenTwoIsRefusedWithThePlaceOfTheNext(String layout) {
        assertRefusedNaming(() -> Bridge.parse(layout), "empty cell", "character " + layout.length());
    }

    @Test
    void lettersMayBeWrappedAndALineOfPanelsIsASpace() {
        assertThat(Bridge.parse("U D\nD U").layout()).isEqualTo("UDDU");
        assertThat(Bridge.parse("OXX\nXOO").length()).isEqualTo(2);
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
