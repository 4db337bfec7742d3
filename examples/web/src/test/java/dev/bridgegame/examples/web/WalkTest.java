package dev.bridgegame.examples.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Three people press whatever is on offer, in an order that a seed draws. Choose another with -Dwalk.seed. */
class WalkTest extends InChromium {
    private static final List<String> KEYS = List.of("ArrowLeft", "ArrowRight", "Enter", "Tab", "Escape", "a");
    private static final String WAYS_ON = "\\|(Play alone|Join|Start|Give up|Keep playing|Play again|Stay here)";
    private static final String WAITS_FOR_OTHERS = "(play again when|play the next one|go Home).*\\|Home";

    /** Reads a whole screen in one call, so that it cannot change halfway. */
    private static final String READ_SCREEN = """
            () => {
              const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
              const texts = (selector) => all(selector).map((each) => each.textContent);
              const buttons = 'button:not([aria-disabled="true"])';
              return JSON.stringify({
                address: location.href, heading: texts("#status").join(),
                offer: [document.getElementById("hint").textContent, ...texts(buttons)].join("|"),
                news: texts("#news li"), players: all("#players li").length, known: all(".safe, .broken").length,
                spots: all(buttons).map((each) => each.getBoundingClientRect()).map(({ x, y }) => [x + 20, y + 20]),
              });
            }""";

    private record Screen(
            String address,
            String heading,
            String offer,
            List<String> news,
            int players,
            int known,
            List<List<Double>> spots) {
        static Screen of(Person person) throws IOException {
            return Site.JSON.readValue((String) person.page().evaluate(READ_SCREEN), Screen.class);
        }
    }

    private final Random random = new Random(Long.getLong("walk.seed", 1));
    private final Set<String> headings = new HashSet<>();

    @Test
    void afterEachActThereIsNoScriptErrorAWayOnAndOneGameForAll() throws SQLException {
        Person red = create("Race", "Red");
        List<Person> people = List.of(red, join(red, "Blue"), visit(red.page().url(), 360, 560));
        for (int act = 0; act < Integer.getInteger("walk.acts", 150); act++) {
            // A screen may change while a person reaches for one of its buttons. They then look again.
            await("act " + act)
                    .pollInSameThread()
                    .pollDelay(Duration.ZERO)
                    .atMost(Duration.ofSeconds(60))
                    .ignoreExceptionsInstanceOf(PlaywrightException.class)
                    .until(() -> act(any(people), any(people)));
            await("the check after act " + act)
                    .pollInSameThread()
                    .pollDelay(Duration.ofMillis(50))
                    .atMost(Duration.ofSeconds(30))
                    .ignoreExceptions()
                    .untilAsserted(() -> check(people));
            assertThat(scriptErrors).isEmpty();
        }
        assertThat(headings).as("the walk got somewhere").hasSizeGreaterThan(5).contains("Left or right?");
    }

    private <T> T any(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    /** Returns false if there was nothing to press. */
    private boolean act(Person person, Person friend) throws SQLException, IOException {
        Page page = person.page();
        switch (random.nextInt(20)) {
            case 0 -> page.evaluate("location.reload()");
            case 1 -> page.evaluate("history.back()");
            case 2, 3, 4 ->
                page.evaluate("address => { location = address }", friend.page().url());
            case 5 -> site.pass(Duration.ofSeconds(any(List.of(10, 20, 150))));
            case 6, 7, 8, 9, 10 -> person.press(any(KEYS));
            default -> {
                List<List<Double>> spots = Screen.of(person).spots();
                if (spots.isEmpty()) {
                    return false;
                }
                List<Double> spot = any(spots);
                int clicks = random.nextInt(5) == 0 ? 2 : 1;
                page.mouse().click(spot.get(0), spot.get(1), new Mouse.ClickOptions().setClickCount(clicks));
            }
        }
        return true;
    }

    private void check(List<Person> people) throws IOException {
        Map<String, List<String>> newsAt = new HashMap<>();
        for (Person person : people) {
            if (!person.page().url().startsWith(site.address())) { // They went back beyond their first page.
                person.page().navigate(site.address());
            }
            Screen screen = Screen.of(person);
            if (screen.spots().isEmpty()) { // The buttons of a new screen wait.
                person.look();
            }
            assertThat(screen.offer()).as(screen.address()).containsPattern(WAYS_ON + "|" + WAITS_FOR_OTHERS);
            assertThat(screen.news()).isEqualTo(newsAt.computeIfAbsent(screen.address(), first -> screen.news()));
            headings.add(screen.heading());
            if (screen.address().contains("round=")) {
                JsonNode stored = site.get("judge", person.round()).json();
                assertThat(stored.get("news")).hasSameSizeAs(screen.news());
                assertThat(stored.at("/round/players")).hasSize(screen.players());
                assertThat(stored.at("/round/discovered").asText().replaceAll("[^OX]", ""))
                        .hasSize(screen.known());
            }
        }
    }
}
