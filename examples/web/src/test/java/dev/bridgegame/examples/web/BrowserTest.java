package dev.bridgegame.examples.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ScreenshotAnimations;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page in real Chromium. It leaves screenshots in target/screenshots. */
class BrowserTest {
    private static Playwright playwright;
    private static Browser browser;

    private final List<String> scriptErrors = new ArrayList<>();
    private Site site;

    @BeforeAll
    static void launch() {
        Path chromium = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder).resolve(System.getenv().getOrDefault("CHROMIUM", "chromium")))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(
                        () -> new AssertionError("These tests need chromium on the PATH, or its path in CHROMIUM."));
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(chromium)
                        .setArgs(List.of("--disable-quic")));
        PlaywrightAssertions.setDefaultAssertionTimeout(20_000);
    }

    @AfterAll
    static void exit() {
        playwright.close();
    }

    @BeforeEach
    void start(@TempDir Path folder) throws SQLException {
        site = new Site(folder);
    }

    @AfterEach
    void stop() {
        List.copyOf(browser.contexts()).forEach(BrowserContext::close);
        site.close();
        assertThat(scriptErrors).isEmpty();
    }

    /** Each visitor has a browser of their own. */
    private Page visit(String address, int width, int height) {
        Page page = browser.newContext(new Browser.NewContextOptions().setViewportSize(width, height))
                .newPage();
        page.onPageError(scriptErrors::add);
        page.navigate(address);
        return page;
    }

    private Page create(String mode, String name) {
        Page page = visit(site.address(), 1000, 720);
        page.fill("#name", name);
        page.click("[value=" + mode + "]");
        page.waitForURL(address -> address.contains("round="));
        return page;
    }

    private Page join(Page host, String name) {
        Page page = visit(host.url(), 1000, 720);
        page.fill("#name", name);
        page.press("#name", "Enter");
        assertThat(page.locator("#leave")).isVisible();
        return page;
    }

    private static Locator status(Page page) {
        return page.locator("#status");
    }

    private static Locator ownRow(Page page) {
        return page.locator("#players li:has(.you)");
    }

    /** Steps by keyboard, and waits until the page shows what came of each step. */
    private static void walk(Page page, int from, String lanes) {
        for (int step = 0; step < lanes.length(); step++) {
            int lane = "LR".indexOf(lanes.charAt(step));
            Locator panel = page.locator("[data-space='" + (from + step) + "'][data-lane='" + lane + "']");
            assertThat(panel).containsClass("next");
            page.waitForResponse("**/move", () -> page.keyboard().press(lane == 0 ? "ArrowLeft" : "ArrowRight"))
                    .finished();
            assertThat(panel).containsClass(lanes.charAt(step) == Site.PATH.charAt(from + step) ? "safe" : "broken");
        }
    }

    private static Page whoseTurn(Page... pages) {
        Stream.of(pages).forEach(page -> assertThat(page.locator("#steps")).isVisible());
        return Stream.of(pages)
                .filter(page -> status(page).textContent().startsWith("Your turn"))
                .findAny()
                .orElseThrow();
    }

    private static void shoot(Page page, String name) {
        page.screenshot(new Page.ScreenshotOptions()
                .setAnimations(ScreenshotAnimations.DISABLED)
                .setPath(Path.of("target/screenshots", name + ".png")));
    }

    @Test
    void twoPlayersAndASpectatorGoFromTheLobbyToTheVerdictsAndPlayAgain() {
        Page red = create("TURNS", "Red");
        red.click("#start");
        assertThat(red.locator("#refusal")).hasText("More players are needed. Share the link.");
        Page blue = join(red, "Blue");
        shoot(red, "lobby");
        Page spectator = visit("about:blank", 1000, 720);
        List<String> overheard = new ArrayList<>();
        spectator.onWebSocket(socket -> socket.onFrameReceived(frame -> overheard.add(frame.text())));
        spectator.navigate(red.url());
        blue.click("#start");

        Page first = whoseTurn(red, blue);
        Page second = first.equals(red) ? blue : red;
        second.keyboard().press("ArrowLeft");
        assertThat(second.locator("#refusal")).hasText("It is not your turn.");
        walk(first, 0, "RLR");
        assertThat(spectator.locator(".broken")).hasCount(1);
        assertThat(spectator.locator("#steps")).isHidden();
        walk(second, 2, "LRR");
        walk(first, 4, "LRRR");
        assertThat(ownRow(first)).containsText("Lost");
        assertThat(spectator.locator(".broken")).hasCount(3);
        assertThat(overheard)
                .isNotEmpty()
                .allMatch(json -> json.contains("\"solution\":\"\"") && json.contains("\"choices\":[]"));
        assertThat(overheard).last().asString().contains("\"discovered\":\"?O/O?/OX/?O/OX/?O/?O/?X\"");
        walk(second, 7, "L");

        assertThat(status(second)).hasText("You won!");
        assertThat(status(spectator)).hasText(second.equals(red) ? "Red won!" : "Blue won!");
        assertThat(spectator.locator(".weak")).hasCount(5);
        shoot(spectator, "verdicts");

        red.click("#again");
        blue.click("#again");
        assertThat(red.locator("#leave")).isVisible();
        assertThat(red.locator("#players li")).hasCount(2);
        assertThat(blue).hasURL(red.url());
    }

    @Test
    void aRaceShowsEveryoneOnTheirPanelAndEndsWithTheFirstAcross() {
        Page red = create("RACE", "Red");
        Page blue = join(red, "Blue");
        Page green = join(red, "Green");
        red.click("#start");
        walk(blue, 0, "RR");
        walk(green, 0, "RLLL");
        walk(red, 0, "RLLRL");
        assertThat(red.locator("[data-space='2'][data-lane='0'] .token")).hasCount(1);
        assertThat(ownRow(red)).containsText("100% to cross");
        shoot(blue, "race");

        blue.click("#quit");
        assertThat(ownRow(blue)).containsText("Quit");
        walk(red, 5, "RRL");
        assertThat(ownRow(green)).containsText("Lost");
        assertThat(status(green)).hasText("Red won!");
    }

    @Test
    void aTurnThatRunsOutCostsALifeWithNobodyClicking() {
        Page red = create("TURNS", "Red");
        Page blue = join(red, "Blue");
        red.click("#start");
        Page slow = whoseTurn(red, blue);
        assertThat(slow.locator("#clock")).containsText("Turn 0:");

        site.pass(Duration.ofSeconds(20));
        assertThat(ownRow(slow).locator(".lives")).hasText("♥");
        assertThat(status(slow.equals(red) ? blue : red)).hasText("Your turn. Left or right?");
    }

    @Test
    void aRestartALostConnectionAndAReloadAllComeBackToTheSameGame() throws SQLException {
        Page red = create("RACE", "Red");
        Page blue = join(red, "Blue");
        red.click("#start");
        walk(red, 0, "RR");

        site.close();
        assertThat(blue.locator("#offline")).isVisible();
        red.keyboard().press("ArrowLeft");
        assertThat(red.locator("#refusal")).hasText("The server did not answer. Try again.");
        blue.context().setOffline(true);
        site.start();
        walk(red, 1, "L");
        assertThat(blue.locator(".safe")).hasCount(1);
        blue.context().setOffline(false);
        assertThat(blue.locator(".safe")).hasCount(2);
        assertThat(blue.locator("#offline")).isHidden();

        red.reload();
        assertThat(ownRow(red).locator(".lives")).hasText("♥♥♥");
        walk(red, 2, "L");
    }

    @Test
    void aSlowReplyHoldsBackOnlyTheSameRequestAgain() {
        Page red = create("RACE", "Red");
        join(red, "Blue");
        List<Route> unanswered = new ArrayList<>();
        red.route("**/start", unanswered::add);
        red.press("#start", "Enter");
        red.press("#start", "Enter");
        red.waitForCondition(() -> !unanswered.isEmpty());

        unanswered.get(0).fetch(); // The server starts the game, and only the socket tells the page.
        walk(red, 0, "R");
        assertThat(unanswered).hasSize(1);
    }

    @Test
    void aNameMadeOfHtmlStaysText() {
        String name = "<img src=x><b>&amp;";
        Page red = create("RACE", "Red");
        join(red, name);

        assertThat(red.locator("#players bdi")).hasText(new String[] {"Red", name});
        assertThat(red.locator("img, b")).hasCount(0);
    }

    @Test
    void aloneOnAPhoneTheGameStartsAtOnceFitsTheScreenAndEndsInTime() {
        Page page = visit(site.address(), 360, 640);
        shoot(page, "phone-home");
        page.press("[value=SOLO]", "Enter");
        walk(page, 0, "RR");
        page.dblclick("#steps [value='0']", new Page.DblclickOptions().setDelay(150));
        assertThat(page.locator(".safe")).hasCount(2);
        shoot(page, "phone");

        assertThat(page.locator("#steps")).isInViewport();
        assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(360);
        site.pass(Duration.ofMinutes(5));
        assertThat(status(page)).hasText("Time is up. Nobody crossed.");
        assertThat(page.locator(".safe")).hasCount(2);
        page.click("#again");
        assertThat(ownRow(page).locator(".lives")).hasText("♥♥♥♥");
    }

    @Test
    void aDeadLinkSaysSoAndOffersANewGame() {
        Page page = visit(site.address() + "/?round=gone", 1000, 720);

        assertThat(status(page)).hasText(Games.NO_SUCH_ROUND);
        assertThat(page.locator("#modes")).isVisible();
    }
}
