package dev.bridgegame.examples.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.microsoft.playwright.Route;
import dev.bridgegame.examples.store.Engine;
import dev.bridgegame.examples.store.Engine.Trouble;
import java.io.IOException;
import java.net.http.WebSocket;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The page when the network, the server or the browser lets it down. */
class TroubleTest extends InChromium {
    @Test
    void afterARestartALostConnectionOrAReloadAllSeeTheSameGameAndTheSameList() throws SQLException {
        Person red = create("Race", "Red");
        Person blue = join(red, "Blue");
        red.click("Start");
        red.walk(0, "RR");

        site.close();
        assertThat(blue.error()).containsText("connection is lost");
        assertThat(blue.clock()).isHidden();
        blue.look();
        blue.press("ArrowLeft");
        assertThat(blue.error()).containsText("connection is lost");
        assertThat(red.error()).containsText("connection is lost");
        blue.page().context().setOffline(true);
        site.clock.away(Duration.ofMinutes(10));
        site.start();
        assertThat(red.error()).isEmpty();
        red.walk(1, "L");
        assertThat(blue.pictures("safe")).hasCount(1);
        blue.page().context().setOffline(false);
        red.page().reload();

        for (Person person : List.of(red, blue)) {
            assertThat(person.news()).hasText(new String[] {
                "Red stood firm on the left of step 2.",
                "Red fell on the right of step 2.",
                "Red stood firm on the right of step 1.",
                "Blue joined.",
                "Red joined."
            });
            assertThat(person.error()).isEmpty();
        }
        assertThat(red.pictures("^3 lives$").first()).isVisible();
    }

    @Test
    void aStepWhoseReplyIsLostIsShownWithNoErrorAndOneWithNoSignOfItSaysThatNoAnswerCame() {
        Person red = visit(site.address());
        red.page().routeWebSocket("**/live", socket -> {});
        create(red, "Play alone", "Red");
        AtomicInteger moves = new AtomicInteger();
        red.page().route("**/move", route -> {
            int move = moves.incrementAndGet();
            if (move == 1) {
                route.fetch();
            }
            if (move <= 2) {
                route.abort();
            } else {
                route.resume();
            }
        });
        red.walk(0, "L");
        red.sees("Go right.", "You fell on the left of step 1");
        assertThat(red.error()).isEmpty();

        red.press("ArrowRight");
        assertThat(red.error()).containsText("No answer came");
        red.walk(0, "R");
        assertThat(red.error()).isEmpty();
    }

    @Test
    void aPressThatArrivesAfterThePageGaveUpOnItDoesNotCountEvenTheFirstAtHome() throws SQLException {
        Person red = visit(site.address());
        pressTooSlowly(red, "Play alone");
        red.page().reload();
        red.click("Play alone");
        red.sees("Left or right?");
        pressTooSlowly(red, "Left");

        assertThat(red.news()).hasCount(1);
    }

    private void pressTooSlowly(Person person, String label) throws SQLException {
        List<Route> held = new ArrayList<>();
        person.page().route("**/api/**", route -> {
            if (route.request().method().equals("POST")) {
                held.add(route);
            } else {
                route.resume();
            }
        });
        person.click(label);
        person.page().waitForCondition(() -> !held.isEmpty());
        site.pass(Duration.ofMinutes(1));
        held.get(0).resume();
        assertThat(person.error()).containsText("took too long");
        person.page().unrouteAll();
    }

    @Test
    void aPressInATabThatIsBehindSaysThatTheGameHasMovedOn() {
        Person red = visit("about:blank");
        red.page().routeWebSocket("**/live", socket -> {});
        red.page().navigate(site.address());
        create(red, "Play alone", "Red").hurry();
        red.openTab(red.page().url()).walk(0, "R");
        red.press("ArrowLeft");

        red.sees("Left or right?", "You stood firm", "has moved on");
    }

    @Test
    void whileTheDatabaseIsAwayThePageSaysSoAndThenGoesOn() throws Exception {
        Person red = create("Play alone", "Red");
        Trouble outage = Engine.SQLITE.takeAway(database);
        site.clock.away(Duration.ofMinutes(10));
        red.click("Left");
        assertThat(red.error()).containsText("database");
        outage.end();

        assertThat(red.error()).isEmpty();
        red.walk(0, "R");
    }

    @Test
    void anErrorAtHomeGoesOnceTheServerIsBack() throws SQLException {
        Person red = visit(site.address());
        red.typeName("Red");
        site.close();
        red.click("Play alone");
        assertThat(red.error()).containsText("did not answer");
        site.start();

        assertThat(red.error()).isEmpty();
        red.click("Play alone");
        red.sees("Left or right?");
    }

    @Test
    void aDamagedGameSaysSoAndLeadsHome() throws SQLException {
        Person red = create("Play alone", "Red");
        site.change("UPDATE rounds SET save = 'br1.cut'");
        assertThat(red.error()).containsText("damaged");

        red.page().reload();
        red.sees("The game cannot be shown.", "damaged");
        red.check("unreachable");
        red.click("Home");
        red.click("Play alone");
        red.walk(0, "R");
    }

    @Test
    void beyondTheLimitOfViewersThePageSaysSoAndStillWorks() throws IOException {
        String crowded = site.lobby(Mode.RACE, "Star");
        List<WebSocket> crowd = Stream.generate(() -> site.watch("fan", crowded, text -> {}))
                .limit(Viewers.MOST_VIEWERS)
                .toList();
        assertThatThrownBy(() -> site.watch("fan", crowded, text -> {})).hasStackTraceContaining("429");

        Person red = create("Play alone", "Red");
        assertThat(red.error()).containsText("Too many are watching");
        red.walk(0, "R");
        crowd.forEach(WebSocket::abort);
        assertThat(red.error()).isEmpty();
    }

    @Test
    void withStorageBlockedTheGameWorksAndWithNoCookieItSaysWhatItNeeds() {
        Person red = visit("about:blank");
        red.page()
                .addInitScript(
                        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('blocked', 'SecurityError'); } })");
        red.page().navigate(site.address());
        create(red, "Play alone", "Red").giveUp();
        red.click("Play again");
        red.sees("Left or right?", "Red joined.");

        red.page().route("**/api/**", route -> {
            red.page().context().clearCookies();
            route.fulfill(new Route.FulfillOptions()
                    .setResponse(route.fetch(new Route.FetchOptions().setHeaders(Map.of("Cookie", "none=1")))));
        });
        red.page().reload();
        red.sees("The game cannot be shown.", "cookie");
        red.click("Home");
        red.click("Play alone");
        assertThat(red.error()).containsText("cookie");
    }
}
