package dev.bridgegame.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExamplesTest {
    @ParameterizedTest
    @MethodSource("dev.bridgegame.docs.Example#all")
    void anExamplePrintsWhatItsPageSaysOnAnyBridge(Example example, @TempDir Path folder) throws Exception {
        Class<?> program = example.seeded().compile(folder);
        Set<List<String>> outputs = new HashSet<>();
        for (int seed = 0; seed < (example.source().contains("secure()") ? 200 : 1); seed++) {
            outputs.add(Example.run(program, Integer.toString(seed)));
        }

        assertThat(outputs).allSatisfy(lines -> assertThat(lines).isNotEmpty().hasSameSizeAs(example.output()));
        for (int line = 0; line < example.output().size(); line++) {
            int at = line;
            assertThat(outputs)
                    .map(lines -> lines.get(at))
                    .containsOnly(example.output().get(at).split(" or ", -1));
        }
    }

    /** So the tests in {@code recipes} drive the very code that people copy. */
    @Test
    void theRecipesInTheDocsAreThoseInTheTests() throws IOException {
        List<String> tested = new ArrayList<>();
        for (Path file : Example.files("src/test/java/dev/bridgegame/recipes", ".java")) {
            if (!file.toString().endsWith("Test.java")) {
                tested.add(Files.readString(file).replace("package dev.bridgegame.recipes;\n\n", ""));
            }
        }

        assertThat(Example.all())
                .filteredOn(Example::isRecipe)
                .extracting(Example::source)
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(tested);
    }

    @Test
    void theTutorialsProjectIsTheOneThatTheBuildRuns() throws IOException {
        String pom = Files.readString(Path.of("src/it/tutorial/pom.xml")).replace("@project.version@", version());

        assertThat(Files.readString(Path.of("../docs/tutorial.md"))).contains("```xml\n" + pom + "```");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../README.md", "../docs/guide.ko.md"})
    void aPageGivesTheCoordinatesOfThisVersion(Path page) throws IOException {
        assertThat(Files.readString(page)).contains("dev.bridgegame:bridge-core:" + version());
    }

    private static String version() throws IOException {
        String pom = Files.readString(Path.of("pom.xml"));
        return pom.substring(pom.indexOf("<version>") + "<version>".length(), pom.indexOf("</version>"));
    }
}
