package dev.bridgegame.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/** The files that {@code mvn install} installs. */
class PackageIT {
    @Test
    void theJarIsUnder64Kilobytes() throws IOException {
        assertThat(Files.size(artifact(".jar"))).isLessThan(64_000);
    }

    @Test
    void theJarHoldsNoTimeOfItsBuild() throws IOException {
        OffsetDateTime fixed = OffsetDateTime.parse(System.getProperty("timestamp"));

        assertThat(entries(".jar")).extracting(ZipEntry::getTimeLocal).containsOnly(fixed.toLocalDateTime());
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
                .containsExactlyInAnyOrderElementsOf(Api.PACKAGES);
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

    private static Path artifact(String ending) {
        return Path.of(System.getProperty("artifact") + ending);
    }

    private static List<ZipEntry> entries(String ending) throws IOException {
        try (ZipFile jar = new ZipFile(artifact(ending).toFile())) {
            return jar.stream().map(ZipEntry.class::cast).toList();
        }
    }
}
