package dev.bridgegame.examples.store;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UrlTest {
    /** SERVER is the address of the tests' own PostgreSQL. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            postgres://name:secret@SERVER/postgres                     | not a database's URL
            games.db                                                   | not a database's URL
            jdbc:sqlite:                                               | not a database's URL
            jdbc:mysql://SERVER/games?password=secret                  | not a database's URL
            jdbc:sqlite:postgres://name:secret@SERVER/postgres         | cannot be opened
            jdbc:postgresql://SERVER?password=secret                   | cannot read the URL
            jdbc:postgresql://SERVER/postgres?password=secret%zz       | cannot read the URL
            jdbc:postgresql://SERVER/postgres?user=test;password=secret | user and password
            jdbc:postgresql://SERVER/db&password=secret?user=test      | no database of that name
            """)
    void aBadUrlGetsItsCauseAndTheTwoFormsAndNoPartOfItIsRepeated(String url, String cause, @TempDir Path folder)
            throws Exception {
        String server = Engine.POSTGRESQL.newDatabase(folder).split("/", -1)[2];

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Database.connect(url.replace("SERVER", server)))
                .withMessageContainingAll(cause, "jdbc:sqlite:FILE", "jdbc:postgresql://HOST/DATABASE")
                .withMessageNotContaining("secret")
                .withNoCause();
    }
}
