package dev.bridgegame.release;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/** The files that {@code mvn install} installs. */
class PackageIT {
    @Test
    void theJarHoldsNoTimeOfItsBuild() throws IOException {
        OffsetDateTime fixed = OffsetDateTime.parse(System.getProperty("timestamp"));

        assertThat(entries(".jar")).extracting(ZipEntry::getTimeLocal).containsOnly(fixed.toLocalDateTime());
    }

    @Test
    void everyClassIsForJava8AndTheModuleDescriptorIsOutOfItsWay() throws IOException {
        Map<String, String> classes = classFiles();

        assertThat(classes.remove("META-INF/versions/9/module-info.class")).isNotNull();
        assertThat(classes).isNotEmpty().allSatisfy((name, bytes) -> {
            assertThat(name).startsWith("dev/bridgegame/");
            assertThat((int) bytes.charAt(7))
                    .as("the class file version of " + name)
                    .isEqualTo(52);
        });
    }

    /** TeaVM cannot compile a StringJoiner, which joining() uses too, and a regular expression adds 120 KB. */
    @Test
    void noClassCallsWhatABrowserBuildCannotAfford() throws IOException {
        assertThat(calls())
                .contains("java/lang/String.charAt")
                .noneMatch(call -> call.startsWith("java/util/regex/") || call.startsWith("java/util/StringJoiner."))
                .doesNotContain(
                        "java/util/stream/Collectors.joining",
                        "java/lang/String.split",
                        "java/lang/String.matches",
                        "java/lang/String.replaceAll",
                        "java/lang/String.replaceFirst");
    }

    @Test
    void theModuleNeedsOnlyJavaBaseAndHidesItsInternals() {
        ModuleDescriptor module = ModuleFinder.of(artifact(".jar"))
                .find("dev.bridgegame.core")
                .orElseThrow()
                .descriptor();

        assertThat(module.requires())
                .extracting(ModuleDescriptor.Requires::name)
                .containsExactly("java.base");
        assertThat(module.exports())
                .extracting(ModuleDescriptor.Exports::source)
                .containsExactlyInAnyOrderElementsOf(ApiTest.PACKAGES);
        assertThat(module.opens()).extracting(ModuleDescriptor.Opens::source).containsExactly("dev.bridgegame.view");
    }

    @Test
    void theOsgiBundleExportsTheSamePackagesAndNeedsOnlyJava8() throws IOException {
        try (JarFile jar = new JarFile(artifact(".jar").toFile())) {
            Attributes headers = jar.getManifest().getMainAttributes();
            String withoutQuotedValues = headers.getValue("Export-Package").replaceAll("\"[^\"]*\"", "");

            assertThat(withoutQuotedValues.split(","))
                    .extracting(export -> export.substring(0, export.indexOf(';')))
                    .containsExactlyInAnyOrderElementsOf(ApiTest.PACKAGES);
            assertThat(headers.getValue("Bundle-SymbolicName")).isEqualTo("dev.bridgegame.core");
            assertThat(headers.getValue("Import-Package")).isNull();
            assertThat(headers.getValue("Require-Capability")).contains("(osgi.ee=JavaSE)(version=1.8)");
            assertThat(headers.getValue("Bnd-LastModified"))
                    .as("the time of the build")
                    .isNull();
        }
    }

    @Test
    void thePomNamesTheLicenceAndNeedsNothingElse() {
        assertThat(artifact(".pom"))
                .content()
                .contains("<groupId>dev.bridgegame</groupId>", "<name>MIT</name>")
                .doesNotContain("<parent>", "<dependency>", "${");
    }

    @Test
    void theLicenceTheSourcesAndTheJavadocComeAlong() throws IOException {
        assertThat(entries(".jar")).extracting(ZipEntry::getName).contains("META-INF/LICENSE");
        assertThat(entries("-sources.jar"))
                .extracting(ZipEntry::getName)
                .contains("dev/bridgegame/game/BridgeGame.java");
        assertThat(entries("-javadoc.jar"))
                .extracting(ZipEntry::getName)
                .contains("dev.bridgegame.core/dev/bridgegame/game/BridgeGame.html")
                .noneMatch(name -> name.contains("/internal/"));
    }

    /** Returns each method that a class of the jar calls or refers to, as in {@code java/lang/String.charAt}. */
    private static Set<String> calls() throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-verbose"));
        classFiles()
                .keySet()
                .forEach(name -> arguments.add("jar:" + artifact(".jar").toUri() + "!/" + name));
        StringWriter listing = new StringWriter();
        PrintWriter out = new PrintWriter(listing);

        assertThat(ToolProvider.findFirst("javap").orElseThrow().run(out, out, arguments.toArray(String[]::new)))
                .isZero();
        return Pattern.compile("Methodref .*// (.*):")
                .matcher(listing.toString())
                .results()
                .map(call -> call.group(1))
                .collect(Collectors.toSet());
    }

    /** Returns the bytes of each class as a text, a char for a byte. */
    private static Map<String, String> classFiles() throws IOException {
        Map<String, String> classes = new HashMap<>();
        try (ZipFile jar = new ZipFile(artifact(".jar").toFile())) {
            for (ZipEntry entry : entries(".jar")) {
                if (entry.getName().endsWith(".class")) {
                    classes.put(
                            entry.getName(),
                            new String(jar.getInputStream(entry).readAllBytes(), ISO_8859_1));
                }
            }
        }
        return classes;
    }

    static Path artifact(String ending) {
        return Path.of(System.getProperty("artifact") + ending);
    }

    private static List<ZipEntry> entries(String ending) throws IOException {
        try (ZipFile jar = new ZipFile(artifact(ending).toFile())) {
            return jar.stream().map(ZipEntry.class::cast).toList();
        }
    }
}
