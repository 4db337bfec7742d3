package dev.bridgegame.examples.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ReducedMotion;
import dev.bridgegame.examples.store.Engine;
import dev.bridgegame.examples.store.TestClock;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives a test a server of its own, and people who visit it in real Chromium. No page may have a script error. */
abstract class InChromium {
    /** Each person's window would start processes for these, which cost more than the game's page does. */
    private static final String UNUSED_FEATURES =
            "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,"
                    + "SpareRendererForSitePerProcess,RenderDocument,PaintHolding,MediaRouter,OptimizationHints,Translate";

    private static Browser browser;

    final List<String> scriptErrors = new ArrayList<>();
    String database;
    Site site;

    @BeforeAll
    static void launchOnceForAll() {
        if (browser != null) {
            return;
        }
        Path chromium = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder).resolve(System.getenv().getOrDefault("CHROMIUM", "chromium")))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(
                        () -> new AssertionError("These tests need chromium on the PATH, or its path in CHROMIUM."));
        Playwright playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(chromium)
                        .setArgs(List.of("--disable-quic", "--disable-gpu", "--disable-features=" + UNUSED_FEATURES)));
        PlaywrightAssertions.setDefaultAssertionTimeout(20_000);
        Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
    }

    @BeforeEach
    void start(@TempDir Path folder) throws Exception {
        database = Engine.SQLITE.newDatabase(folder);
        site = new Site(database, new TestClock());
    }

    @AfterEach
    void stop() {
        List.copyOf(browser.contexts()).forEach(BrowserContext::close);
        site.close();
        assertThat(scriptErrors).isEmpty();
    }

    /** Each person has a browser of their own, whose clock a test can move. A small one has a touch screen. */
    Person visit(String address, int width, int height) {
        Page page = browser.newContext(new Browser.NewContextOptions()
                        .setViewportSize(width, height)
                        .setReducedMotion(ReducedMotion.REDUCE)
                        .setHasTouch(width < 720))
                .newPage();
        page.onPageError(scriptErrors::add);
        page.clock().install();
        page.navigate(address);
        return new Person(page);
    }

    Person visit(String address) {
        return visit(address, 1000, 720);
    }

    Person create(String mode, String name) {
        return create(visit(site.address()), mode, name);
    }

    Person create(Person person, String mode, String name) {
        person.typeName(name);
        person.click(mode);
        assertThat(person.ownRow()).isVisible();
        return person;
    }

    Person join(Person host, String name) {
        Person friend = visit(host.page().url());
        friend.typeName(name);
        friend.look();
        friend.press("Enter");
        assertThat(friend.button("Leave")).isVisible();
        return friend;
    }

    /** Returns these people, the one whose turn it is first. */
    static List<Person> inTurn(Person... people) {
        Stream.of(people)
                .forEach(person -> assertThat(person.heading()).containsText(Pattern.compile("Your turn|to step|won")));
        return Stream.of(people)
                .sorted(Comparator.comparing(
                        person -> !person.heading().textContent().startsWith("Your turn")))
                .toList();
    }
}
