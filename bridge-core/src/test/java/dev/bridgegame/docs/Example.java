package dev.bridgegame.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * A Java example from the README, docs/ or the Javadoc, and the lines that it must print.
 *
 * <p>A recipe is a whole class, followed by a {@code text} block with its output. In anything else the comments are the
 * output. The tutorial has a test of its own, since its steps build on each other.
 */
record Example(Path page, String name, String source, List<String> output) {
    static final Path LIBRARY = Path.of("target/classes");
    private static final Path RECIPES = Path.of("../docs/recipes");
    static final Pattern BLOCK = Pattern.compile("(?ms)^```([^\\n]*)\\n(.*?)^```$");
    private static final Pattern JAVADOC_BLOCK = Pattern.compile("(?s)<pre>\\{@code\\n(.*?)\\}</pre>");
    static final Pattern CLASS = Pattern.compile("(?m)^public class (\\w+)");
    private static final Pattern COMMENT = Pattern.compile("// (.*)");
    private static final Pattern IMPORTS = Pattern.compile("^(import .*\\n)+");

    /** For a snippet that shows no imports of its own. */
    private static final String USUAL_IMPORTS = """
            import dev.bridgegame.bridge.*;
            import dev.bridgegame.game.*;
            import dev.bridgegame.odds.*;
            import dev.bridgegame.render.*;
            import dev.bridgegame.round.*;
            import dev.bridgegame.turns.*;
            import dev.bridgegame.view.*;
            import java.time.*;
            import java.util.*;
            """;

    static List<Example> all() throws IOException {
        List<Example> examples = new ArrayList<>(inMarkdown(Path.of("../README.md")));
        for (Path page : files("../docs", ".md")) {
            if (!page.equals(TutorialTest.PAGE)) {
                examples.addAll(inMarkdown(page));
            }
        }
        for (Path file : files("src/main/java", ".java")) {
            for (MatchResult block :
                    JAVADOC_BLOCK.matcher(Files.readString(file)).results().toList()) {
                examples.add(snippet(file, block.group(1).replaceAll("(?m)^ \\*", "")));
            }
        }
        return examples;
    }

    static List<Path> files(String folder, String suffix) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(folder))) {
            return files.filter(file -> file.toString().endsWith(suffix))
                    .sorted()
                    .toList();
        }
    }

    private static List<Example> inMarkdown(Path page) throws IOException {
        List<Example> examples = new ArrayList<>();
        for (Matcher block = BLOCK.matcher(Files.readString(page)); block.find(); ) {
            if (!block.group(1).equals("java")) {
                continue;
            }
            String source = block.group(2);
            Matcher name = CLASS.matcher(source);
            if (!name.find()) {
                examples.add(snippet(page, source));
            } else if (!page.startsWith(RECIPES)) {
                examples.add(new Example(page, name.group(1), source, comments(source)));
            } else {
                assertThat(block.find() && block.group(1).equals("text"))
                        .as("output of " + name.group())
                        .isTrue();

                examples.add(new Example(
                        page, name.group(1), source, block.group(2).lines().toList()));
            }
        }
        return examples;
    }

    private static List<String> comments(String source) {
        return COMMENT.matcher(source)
                .results()
                .map(comment -> comment.group(1))
                .toList();
    }

    private static Example snippet(Path page, String statements) {
        Matcher imports = IMPORTS.matcher(statements);
        String source = (imports.find() ? imports.group() : USUAL_IMPORTS)
                + "public class Snippet { public static void main(String[] args) {\n"
                + imports.replaceFirst("")
                + "\n}}";
        return new Example(page, "Snippet", source, comments(statements));
    }

    boolean isRecipe() {
        return page.startsWith(RECIPES);
    }

    /**
     * Returns this example with its argument as the seed of each bridge that it would have drawn by chance. The
     * {@code main} of a recipe draws none.
     */
    Example seeded() {
        String seeded = source.replace("secure()", "seeded(Long.parseLong(args[0]))");
        return isRecipe() ? this : new Example(page, name, seeded, output);
    }

    /** An example must compile for Java 8, as the core does. */
    Class<?> compile(Path folder) throws IOException, ClassNotFoundException {
        assertThat(source).doesNotContain("dev.bridgegame.internal");
        compile(List.of(Files.writeString(folder.resolve(name + ".java"), source)), 8, folder);
        return new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader()).loadClass(name);
    }

    /** The library is all that the files can use. */
    static void compile(List<Path> files, int release, Path folder) {
        String options = "-encoding UTF-8 -proc:none -Xlint:all,-options,-path,-classfile -Werror --release " + release;
        List<String> arguments = new ArrayList<>(List.of(options.split(" ")));
        arguments.addAll(List.of("-d", folder.toString(), "-classpath", LIBRARY.toString()));
        files.forEach(file -> arguments.add(file.toString()));
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int status =
                ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments.toArray(String[]::new));

        assertThat(status).as(() -> messages.toString(UTF_8)).isZero();
    }

    static List<String> run(Class<?> program, String... args) throws ReflectiveOperationException {
        PrintStream original = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            program.getMethod("main", String[].class).invoke(null, (Object) args);
        } finally {
            System.setOut(original);
        }
        return printed.toString(UTF_8).lines().toList();
    }

    @Override
    public String toString() {
        return name + " in " + page;
    }
}
