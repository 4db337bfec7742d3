package dev.bridgegame.examples.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import dev.bridgegame.bridge.Bridge;
import dev.bridgegame.game.Rules;
import dev.bridgegame.round.Round;
import dev.bridgegame.round.RoundRules;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every screen says what happened to its viewer, and what they can do next. */
class ScreensTest extends InChromium {
    @Test
    void twoPlayersAndALatecomerGoFromTheLobbyToTheVerdictsAndIntoTheNextRound() {
        Person red = visit(site.address());
        red.check("home");
        create(red, "Take turns", "Red");
        red.sees("Waiting for a friend.", "2 lives each, and 20 seconds a step.", "It is called off at 0:00");
        assertThat(red.clock()).containsText("Called off in");
        red.click("Start");
        assertThat(red.error()).containsText("More players");
        Person invited = visit(red.page().url());
        invited.sees("Join, and take turns.", "2 lives each");
        invited.check("invited");
        Person blue = join(red, "Blue");
        red.sees("Ready to start.", "It starts at 0:00");
        assertThat(red.error()).isEmpty();
        assertThat(red.clock()).containsText("Starts within");
        red.check("lobby");
        blue.click("Start");

        Person first = inTurn(red, blue).get(0);
        Person second = inTurn(red, blue).get(1);
        String secondsName = second.equals(red) ? "Red" : "Blue";
        Person late = visit("about:blank");
        List<String> overheard = new ArrayList<>();
        late.page().onWebSocket(socket -> socket.onFrameReceived(frame -> overheard.add(frame.text())));
        late.page().navigate(red.page().url());
        late.sees("This round began without you.", "Type your name");
        late.typeName("Dor");
        late.sees("This round began without you.", "play the next one as Dor");
        late.check("watching");

        assertThat(first.page()).hasTitle("Your turn! · Glass Bridge");
        assertThat(second.page()).hasTitle("Glass Bridge");
        second.look();
        second.press("ArrowLeft");
        assertThat(second.error()).containsText("not your turn");
        first.walk(0, "RLR");
        first.sees("Waiting for " + secondsName + " to step.", "You fell on the right of step 3");
        assertThat(second.error()).isEmpty();
        second.walk(2, "LRR");
        first.walk(4, "LRRR");
        first.sees("You ran out of lives.", "You are out of this round.");
        first.check("out");
        assertThat(late.pictures("broken")).hasCount(3);
        assertThat(overheard)
                .isNotEmpty()
                .allMatch(json -> json.contains("\"solution\":\"\"") && json.contains("\"choices\":[]"));
        second.walk(7, "L");

        second.sees("You won!");
        first.sees("You ran out of lives.", secondsName + " won!");
        late.sees(secondsName + " won!");
        assertThat(late.pictures("weak")).hasCount(5);
        late.check("missed");
        late.press("Enter");
        red.sees(red.heading().textContent(), "Dor is waiting in the next lobby.");
        red.check("result");
        red.click("Play again");
        blue.sees(blue.heading().textContent(), "Dor and Red are waiting in the next lobby.");
    }

    @Test
    void aRaceShowsEveryoneOnTheirPanelAndEndsWithTheFirstAcross() {
        Person red = create("Race", "Red");
        Person blue = join(red, "Blue");
        Person green = join(red, "Green");
        red.sees("Ready to start.", "4 lives each, and 2 minutes. The first across wins.");
        red.click("Start");
        blue.walk(0, "RR");
        assertThat(green.news()).hasCount(5);
        green.walk(0, "RLLL");
        assertThat(red.news()).hasCount(9);
        red.walk(0, "RLLRL");
        assertThat(red.pictures("Step 3, left")).hasText("🐼");
        assertThat(red.ownRow()).containsText("100% chance to cross");
        blue.check("race");

        blue.click("Give up");
        blue.check("asking");
        blue.click("Yes, give up");
        blue.sees("You gave up.", "You are out of this round.");
        red.walk(5, "RRL");
        green.sees("You lost to Red.", "You made 3 of 8 steps.");
        assertThat(green.pictures("Step 3, left")).hasText("🐼");
        assertThat(green.pictures("Step 1, right")).isEmpty();
        assertThat(green.page().locator(".goal")).hasText("🦊");
    }

    @Test
    void aloneTheResultSaysWhyTheGameEndedAndAllOfItWorksByKeyboard() throws SQLException {
        Person solo = visit(site.address());
        solo.typeName("Kim Lee");
        solo.press("Tab");
        assertThat(solo.button("Play alone")).isFocused();
        solo.press("Shift+Tab");
        solo.look();
        solo.press("Enter");
        assertThat(solo.ownRow()).containsText("Kim Lee");
        solo.walk(0, "LRRLRLL");
        solo.sees("You ran out of lives.", "You made 3 of 8 steps.");

        playAgainByKeyboard(solo);
        solo.sees("Left or right?");
        solo.press("Tab");
        enterOn(solo, "Left");
        assertThat(solo.pictures("Step 1, left: broken")).isVisible();
        assertThat(solo.button("Right")).isFocused();
        solo.press("Tab");
        enterOn(solo, "Give up");
        solo.press("Tab");
        enterOn(solo, "Yes, give up");
        solo.sees("You gave up.");

        playAgainByKeyboard(solo);
        assertThat(solo.ownRow()).containsText("♥♥♥♥");
        site.pass(Duration.ofMinutes(5));
        solo.sees("Time is up.");
    }

    /** The focus is on the verdict, where one Enter too many does nothing. */
    private static void playAgainByKeyboard(Person person) {
        assertThat(person.heading()).isFocused();
        person.press("Tab");
        enterOn(person, "Play again");
    }

    private static void enterOn(Person person, String label) {
        assertThat(person.button(label)).isFocused();
        person.look();
        person.press("Enter");
    }

    @Test
    void severalWinnersMakeASentence() {
        Person red = create("Take turns", "Red");
        Person[] all = {red, join(red, "Blue"), join(red, "Green")};
        red.click("Start");
        inTurn(all).get(0).walk(0, Site.PATH);
        for (int winners = 1; winners < 3; winners++) {
            for (Person person : all) {
                assertThat(person.players().getByText("Won")).hasCount(winners);
            }
            inTurn(all).get(0).walk(7, "L");
        }

        assertThat(red.heading()).hasText(Pattern.compile("^You, (Blue and Green|Green and Blue) won!$"));
    }

    @Test
    void aTurnThatRunsOutCostsALifeWithNobodyClicking() throws SQLException {
        Person red = create("Take turns", "Red");
        Person blue = join(red, "Blue");
        red.click("Start");
        List<Person> order = inTurn(red, blue);
        assertThat(order.get(0).clock()).containsText("Your turn 0:");
        assertThat(order.get(1).clock()).containsText("Their turn 0:");

        site.pass(Duration.ofSeconds(20));
        order.get(1).sees("Your turn. Left or right?");
        assertThat(order.get(0).page().getByText("You took too long, and that cost a life."))
                .isVisible();
        assertThat(order.get(0).pictures("^1 life$").first()).isVisible();
    }

    @Test
    void aLobbyThatTooFewStayInIsCalledOff() throws Exception {
        Person red = create("Race", "Red");
        site.post("Eve", red.round() + "/join", "{'name': 'Eve'}");
        site.post("Eve", red.round() + "/leave", "");
        site.pass(Duration.ofMinutes(5));

        red.sees("This game was called off.", "Too few");
        assertThat(red.news()).containsText(new String[] {"Red was still waiting", "Eve left.", "Eve joined."});
    }

    @Test
    void aStrangerOnASoloLinkIsToldWhoseGameItIsAndHowItEnded() throws Exception {
        String round = site.lobby(Mode.SOLO, "Kim");
        Person stranger = visit(site.addressOf(round));
        stranger.sees("Kim is playing alone.", "a game of your own");
        site.post("Kim", round + "/quit", "");
        stranger.sees("Kim gave up.", "one of your own");
        stranger.check("anothers-solo");
        stranger.typeName("Kim");
        stranger.click("Play alone");
        stranger.sees("Left or right?", "Kim joined.");
    }

    @Test
    void aWrongPathLeadsHomeAndHomeLeadsBackToTheRunningGame() {
        Person red = create("Play alone", "Red");
        red.walk(0, "R");
        assertThat(red.page().navigate(site.address() + "/no/such/page").status())
                .isEqualTo(404);
        red.check("wrong-path");
        red.page().getByText("Go to the home page").click();
        assertThat(red.pictures("Step 1, right: safe")).isVisible();
        red.page().navigate(site.address() + "/?round=gone");
        red.sees("Left or right?", "no game");
        red.page().reload();
        red.walk(1, "L");
        assertThat(red.page().evaluate("history.state.invitedTo")).isNull();
        assertThat(red.error()).isEmpty();
    }

    @Test
    void aLinkWorksWithPunctuationAtItsEndAndAWrongOneSaysSo() throws Exception {
        String link = site.addressOf(site.lobby(Mode.RACE, "Ann"));
        Person red = visit("about:blank");
        for (String end : List.of(".", ")", "%5D,", "%E3%80%82")) {
            red.page().navigate(link + end);
            red.sees("Join this race.");
            assertThat(red.page()).hasURL(link);
        }
        for (String id : List.of("gone", ".", "..", "%25", "a/b")) {
            red.page().navigate(site.address() + "/?round=" + id);
            assertThat(red.error()).containsText("no game");
        }
        red.click("Race");
        red.sees("Waiting for a friend.");
    }

    /** A copier changes Mode, and a stored game keeps the bridge and the lives that it had. */
    @ParameterizedTest
    @CsvSource({"1, 1, '1 life, 1 step, 5 minutes', ♥", "24, 12, '12 lives, 24 steps, 5 minutes', ♥ × 12"})
    void anyLengthAndNumberOfLivesAreShown(int spaces, int lives, String offer, String hearts) throws Exception {
        Person red = visit("about:blank", 360, 560);
        red.page()
                .route(
                        "**/api/rounds",
                        route -> route.fulfill(new Route.FulfillOptions()
                                .setBody(route.fetch()
                                        .text()
                                        .replace("\"spaces\":8", "\"spaces\":" + spaces)
                                        .replace("\"lives\":4", "\"lives\":" + lives))));
        red.page().navigate(site.address());
        red.sees("One panel holds. The other breaks.", offer);
        assertThat(red.pictures("^Step")).hasCount(2 * spaces);

        red.page().unrouteAll();
        create(red, "Play alone", "Red");
        Round usual = Round.restore(site.rounds().get(0));
        Bridge bridge = Bridge.parse("U".repeat(spaces));
        RoundRules rules = RoundRules.solo(Rules.classic().withLives(lives));
        Round other = Round.openAndStart(usual.id(), bridge, rules, usual.stillIn(), Instant.EPOCH)
                .round();
        site.change("UPDATE rounds SET save = ?", other.save());
        red.page().reload();
        assertThat(red.ownRow()).containsText(hearts);
        assertThat(red.pictures("^Step")).hasCount(2 * spaces);
        red.check("spaces-" + spaces);
        red.walk(0, "R");
    }

    @Test
    void theScreenIsKeptAwakeWhileThePlayerIsInAGameAndLooksAtIt() {
        Person red = visit("about:blank", 360, 560);
        red.page().addInitScript("""
                window.held = 0;
                addEventListener("touchend", () => (window.tapped = true), { capture: true });
                // As on an iPhone, it takes a tap on this very page.
                navigator.wakeLock.request = async () => (
                  window.tapped ? { release: () => held--, count: ++held } : Promise.reject(new Error()));""");
        red.page().navigate(site.address());
        red.sees("One panel holds. The other breaks.");
        assertThat(red.page().evaluate("held")).isEqualTo(0);
        create(red, "Play alone", "Red").walk(0, "R");
        assertThat(red.page().evaluate("held")).isEqualTo(0);
        red.heading().tap();
        assertThat(red.page().evaluate("held")).isEqualTo(1);
        red.setHidden(true);
        assertThat(red.page().evaluate("held")).isEqualTo(0);
        red.setHidden(false);
        assertThat(red.page().evaluate("held")).isEqualTo(1);
        red.giveUp();
        assertThat(red.page().evaluate("held")).isEqualTo(0);
    }
}
