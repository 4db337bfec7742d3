package dev.bridgegame.bridge;

import static dev.bridgegame.testing.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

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
            ''                | characters; 0
            ' , '             | U or D; its end
            []                | U or D; character 2
            /UD               | U or D; character 1
            UDX               | U or D; character 3
            U//D              | U or D; character 3
            lef               | R or L; character 2
            upper             | U or D; character 3
            right, down       | alphabets; character 8
            up 0              | alphabets; character 4
            [1,2,2]           | 1 or 0; character 4
            U,L,1             | alphabets; character 3
            true false        | either lane; character 1
            [False]           | either lane; character 2
            [[0,1],[1,0]]     | list of lists; character 2
            [0,1],[1,0]       | end; character 7
            [U, D             | ]; its end
            (U, D]            | ); character 6
            U, D]             | end; character 5
            "U", "D           | quote; its end
            XO/UD             | O or X; character 4
            XO/X0             | O or X; character 5
            XO//OX            | O or X; character 4
            XO/O              | lanes; space 1
            OOOOOOOOOOOOOOOOO | lanes; space 0; 17
            XO/XX             | safe lanes; space 1
            XO/XOX            | same lanes; space 1
            """)
    void aBadLayoutIsRefusedWithThePlaceOfTheFault(String layout, String message) {
        assertRefused(() -> Bridge.parse(layout), message.split("; ", -1));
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
        assertRefused(() -> Bridge.parse(grid), "grid");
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
        assertRefused(() -> Bridge.parse(layout), "empty cell", "character " + layout.length());
    }

    @Test
    void lettersMayBeWrapped() {
        assertThat(Bridge.parse("U D\nD U").layout()).isEqualTo("UDDU");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "OXXOX\nXOOXO",
                "OXXOO\nXOOXO",
                "XO\nOX\n",
                "OXX\nXOX\nXXO",
                "OXX\rXOO",
                "OXXOX\n \nXOOXO",
                "\uFEFF oxxox \r\n\r\n XOO\u200bXO\r\n",
                "\"OXX\",\n\"XOO\"",
                "[OXX]\n[XOO]",
                "OXXO\nXOXX\nXXOX",
                "OOXO\nXOOO\nOXOX",
                "O X X\nX O O",
                "O,X,X\r\nX,O,O\r\n",
                "O\tX\nX\tO",
                "[ O |   ]",
                "[ O ]\n[   ]",
                "[   | X ]\n[ O |   ]",
                "OXXXXOXOXOXXOOOXXXXO\nXOOOOXOXOXOOXXXOOOOX",
                "OXXXXOXOXOXXOOOXO\nXOOOOXOXOXOOXXXOO"
            })
    void linesThatCouldBeLanesAreRefused(String drawn) {
        assertRefused(() -> Bridge.parse(drawn), "lines could be lanes", "a group for each space", "/");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            XO~OX~OX                          | UDD
            OXX~XOX~XXO~OOX~                  | OXX/XOX/XXO/OOX
            OOO~                              | OOO
            OXX XOO                           | OXX/XOO
            OXX/~XOO                          | OXX/XOO
            XO OX~OX XO                       | UDDU
            [~"OXX",~"XOO"~]                  | OXX/XOO
            """)
    void otherLinesOfPanelsAreSpaces(String lines, String layout) {
        assertThat(Bridge.parse(lines.replace('~', '\n')).layout()).isEqualTo(layout);
    }

    @Test
    void aMistypedLineIsNotBlamedOnLanes() {
        assertRefused(() -> Bridge.parse("XO\nO\nOX"), "lanes of space 1");
        assertRefused(() -> Bridge.parse("OXX\nXOOX"), "same lanes", "space 1");
        assertRefused(() -> Bridge.parse("O X\n \n"), "lanes of space 0");
        assertRefused(() -> Bridge.parse("[\n]"), "U or D");
    }

    @Test
    void theLimitsThemselvesAreAllowed() {
        String largest = "U".repeat(1000) + " ".repeat(64_536);

        assertThat(Bridge.parse(largest).length()).isEqualTo(1000);
        assertRefused(() -> Bridge.parse(largest + " "), "characters of a layout", "65537");
        assertRefused(() -> Bridge.parse("U".repeat(1001)), "length", "1001");
    }
}
