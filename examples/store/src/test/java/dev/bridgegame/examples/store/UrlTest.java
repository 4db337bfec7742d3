package dev.bridgegame.examples.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Path;
import java.sql.SQLException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** SERVER is the address of the tests' own PostgreSQL, which has no TLS. */
class UrlTest {
    private static String server;

    @BeforeAll
    static void addAUserWithAPassword(@TempDir Path folder) throws Exception {
        String url = Engine.POSTGRESQL.newDatabase(folder);
        server = url.split("/", -1)[2];
        try (Database database = new Database(Database.connect(url))) {
            database.create("CREATE USER guarded PASSWORD 'secret+a&b=c?d@e:f/g%'");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "postgres://guarded:secret+a&b=c?d@e:f%2Fg%25@SERVER/postgres",
                "postgresql://guarded:secret%2Ba%26b%3Dc%3Fd%40e%3Af%2Fg%25@SERVER/postgres?sslmode=disable",
                "postgres://SERVER/postgres?user=guarded&password=secret+a%26b=c?d@e:f/g%25",
                "jdbc:postgresql://SERVER/postgres?user=guarded&password=secret%2Ba%26b=c?d@e:f%2Fg%25"
            })
    void aProvidersUrlWorksAsItIs(String url) throws SQLException {
        try (Database database = new Database(Database.connect(url.replace("SERVER", server)))) {
            assertThat(database.queryInNewTransaction("SELECT current_user", row -> row.getString(1)))
                    .containsExactly("guarded");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            games.db                                                    | not a database's URL
            jdbc:sqlite:                                                | not a database's URL
            jdbc:mysql://SERVER/games?password=secret                   | not a database's URL
            jdbc:sqlite:postgres://name:secret@SERVER/postgres          | cannot be opened
            jdbc:postgresql://SERVER?password=secret                    | cannot read the URL
            postgres://guarded:secret%zz@SERVER/postgres                | cannot read the URL
            postgres://guarded:secret/x@SERVER/postgres                 | cannot read the URL
            postgres://guarded:secret@SERVER/postgres                   | user and password
            postgres://guarded@SERVER/postgres                          | password is an empty string
            postgres://test:secret@SERVER/postgres?sslmode=require      | does not support SSL
            jdbc:postgresql://SERVER/postgres?user=test;password=secret | SQL state 28000
            jdbc:postgresql://SERVER/db&password=secret?user=test       | no database of that name
            """)
    void aBadUrlGetsItsCauseAndTheFormsAndNoPartOfItIsRepeated(String url, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Database.connect(url.replace("SERVER", server)))
                .withMessageContainingAll(cause, "jdbc:sqlite:FILE", "postgres://NAME:PASSWORD@HOST/DATABASE")
                .withMessageNotContaining("secret")
                .withNoCause();
    }
}
