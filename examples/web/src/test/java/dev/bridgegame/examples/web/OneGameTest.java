package dev.bridgegame.examples.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.time.Duration;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A visitor is in one game at a time, and every other screen leads back to it. */
class OneGameTest extends InChromium {
    enum Screen {
        HOME,
        RESULT,
        INVITATION,
        WATCHING
    }

    /** Returns the address of such a screen, in a game of other people. */
    private String addressOf(Screen screen) throws IOException {
        if (screen == Screen.HOME) {
            return site.address() + "/";
        }
        String round = site.lobby(Mode.RACE, "Xan", "Yan");
        if (screen != Screen.INVITATION) {
            site.post("Xan", round + "/start", "");
        }
        if (screen == Screen.RESULT) {
            site.post("Xan", round + "/quit", "");
            site.post("Yan", round + "/quit", "");
        }
        return site.addressOf(round);
    }

    /** Two polls of the page go by, after which it must still be where it is. */
    private static void assertStaysAt(Person person, String address) {
        assertThat(person.wayBack()).isVisible();
        for (int poll = 0; poll < 2; poll++) {
            person.page()
                    .waitForResponse(
                            "**/api/rounds", () -> person.page().clock().fastForward(1000));
        }
        assertThat(person.page()).hasURL(address);
    }

    @ParameterizedTest
    @EnumSource
    void everyScreenShowsTheWayBackAndLeadsThereOnceAtTheStartAndOnceForEachTurn(Screen screen) throws Exception {
        String turns = site.lobby(Mode.TURNS, "Ann", "Bob");
        String elsewhere = addressOf(screen);
        Person red = visit(site.addressOf(turns), 360, 560);
        red.click("Join");
        assertThat(red.button("Leave")).isVisible();
        red.page().navigate(elsewhere);
        assertThat(red.wayBack()).hasText(Pattern.compile("Back to your lobby Starts within [45]:\\d\\d"));
        assertThat(red.wayBack()).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
        red.check("way-back-" + screen);

        site.post("Ann", turns + "/start", "");
        for (int turn = 0; turn < 6; turn++) {
            boolean isOwnTurn = site.currentIn(turns).equals("Guest");
            if (turn == 0 || isOwnTurn) {
                assertThat(red.page()).hasURL(site.addressOf(turns));
                assertThat(red.heading()).containsText(isOwnTurn ? "Your turn" : "Waiting for");
                red.page().goBack();
            }
            assertThat(red.wayBack())
                    .hasText(Pattern.compile(
                            "Back to your game with friends " + (isOwnTurn ? "Your" : "Their") + " turn 0:"));
            assertStaysAt(red, elsewhere);
            if (isOwnTurn && turn >= 3) {
                break;
            }
            site.outwaitATurn(turns);
        }
    }

    @ParameterizedTest
    @CsvSource({"HOME, Race, 1000, 720", "RESULT, Play again, 640, 360", "INVITATION, Join, 360, 560"})
    void aButtonForAnotherGameAsksFirstAndOneMorePressGivesTheFirstUp(
            Screen screen, String button, int width, int height) throws Exception {
        Person red = create(visit(site.address(), width, height), "Play alone", "Red");
        String solo = red.round();
        red.walk(0, "R");
        String elsewhere = addressOf(screen);
        red.page().navigate(elsewhere);
        red.click(button);
        red.click("Cancel");
        assertThat(red.wayBack()).hasText(Pattern.compile("Back to your solo game Time [45]:"));
        red.check("way-back-" + width);
        red.click(button);
        assertThat(red.page().getByText("You are still in a solo game, at 1 of 8 steps."))
                .isVisible();
        red.check("switching-" + width);
        red.click("Go back to it");
        red.walk(1, "L");

        red.page().navigate(elsewhere);
        red.click(button);
        red.click("Give it up and go on");
        assertThat(red.button("Leave")).isVisible();
        assertThat(site.get("judge", solo).json().at("/round/verdicts").toString())
                .contains("QUIT");
    }

    @Test
    void aLobbyIsLeftForAnotherGameAndTheWayBackGoesWhenItsGameEnds() throws Exception {
        Person red = create("Race", "Red");
        String lobby = red.round();
        red.page().getByText("Glass Bridge").click();
        red.click("Play alone");
        red.click("Leave it and go on");
        red.sees("Left or right?");
        assertThat(site.get("judge", lobby).json().at("/round/players")).isEmpty();

        red.page().getByText("Glass Bridge").click();
        red.sees("You are in a game.");
        String place = red.placeOf("Play alone");
        site.pass(Duration.ofMinutes(5));
        red.sees("One panel holds. The other breaks.");
        assertThat(red.wayBack()).isHidden();
        assertThat(red.placeOf("Play alone")).isEqualTo(place);
        red.page().getByText("Your game is over.").click();
        red.sees("Time is up.");
    }

    /** Returns a player who has joined a lobby and gone Home. Their page's clock is stopped. */
    private Person strayedFrom(String lobby) {
        Person red = visit(site.addressOf(lobby), 360, 560);
        red.click("Join");
        assertThat(red.button("Leave")).isVisible();
        red.page().navigate(site.address());
        assertThat(red.wayBack()).isVisible();
        red.hurry();
        return red;
    }

    private static void idleUntilRedirected(Person red) {
        red.page().waitForCondition(() -> {
            red.page().clock().fastForward(red.page().url().endsWith("/") ? 1000 : 0);
            return !red.page().url().endsWith("/");
        });
        red.sees("Left or right?");
    }

    private Person redirectedToARace() throws IOException {
        String race = site.lobby(Mode.RACE, "Ann");
        Person red = strayedFrom(race);
        site.post("Ann", race + "/start", "");
        idleUntilRedirected(red);
        return red;
    }

    @ParameterizedTest
    @ValueSource(strings = {"s", "ArrowLeft", "a click"})
    void aRedirectWaitsUntilThePlayerStopsTypingOrTapping(String input) throws Exception {
        String race = site.lobby(Mode.RACE, "Ann");
        Person red = strayedFrom(race);
        Runnable keepBusy = () -> {
            if (input.equals("a click")) {
                red.nameField().click();
            } else {
                red.press(input);
            }
            red.page().clock().fastForward(1400);
        };
        keepBusy.run();
        site.post("Ann", race + "/start", "");
        red.page().waitForCondition(() -> {
            keepBusy.run();
            return red.error().textContent().contains("Your game needs you.");
        });
        assertThat(red.wayBack().textContent()).contains("Back to your race Time");
        for (int more = 0; more < 10; more++) {
            keepBusy.run();
        }
        assertThat(red.page()).hasURL(site.address() + "/");
        assertThat(red.overflowing("#message")).isEmpty();

        idleUntilRedirected(red);
        red.page().clock().resume();
        red.look();
        red.walk(0, "R");
        assertThat(red.news()).hasCount(3);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void pressesJustAfterARedirectTakeNoStepAndDoNotProlongTheWait(boolean byKey) throws Exception {
        Person red = redirectedToARace();
        for (int press = 0; press < 4; press++) {
            red.page().clock().fastForward(330);
            red.stepAtOnce("Left", byKey);
            red.sees("Left or right?", "too quick");
        }
        red.page().clock().fastForward(330);
        red.stepAtOnce("Right", byKey);
        red.sees("Left or right?", "You stood firm on the right of step 1");
        assertThat(red.news()).hasCount(3);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aStepOntoGlassThatIsKnownToHoldCountsAtOnceAfterARedirect(boolean byKey) throws Exception {
        Person red = redirectedToARace();
        site.post("Ann", red.round() + "/move", site.get("Ann", red.round()).move(1));
        red.sees("Go right.");
        assertThat(red.button("Right")).isEnabled();
        red.stepAtOnce("Right", byKey);
        red.sees("Left or right?", "You stood firm on the right of step 1");
    }

    @Test
    void keysThatAreNotArrowsTakeNoStepInAGameThatHasJustAppeared() {
        Person red = create("Race", "Red");
        join(red, "Blue").click("Start");
        red.sees("Left or right?");
        red.look();
        red.page().keyboard().type("Jo Smith\n");

        red.walk(0, "R");
        assertThat(red.news()).hasCount(3);
    }

    @Test
    void aQuestionShowsTheClockThatItCoversAndGoesWhenItsGameEnds() throws Exception {
        Person red = create(visit(site.address(), 360, 560), "Play alone", "Red");
        Locator question = red.page().getByRole(AriaRole.DIALOG);
        red.click("Give up");
        assertThat(question).containsText(Pattern.compile("Time [45]:"));
        red.page().navigate(site.address());
        red.click("Race");
        assertThat(question).containsText(Pattern.compile("You are still in a solo game.*Time [45]:", Pattern.DOTALL));

        site.pass(Duration.ofMinutes(5));
        assertThat(question).isHidden();
        red.sees("One panel holds. The other breaks.", "Your game is over.");
        assertThat(red.heading()).isFocused();
    }

    @Test
    void playAgainOnAnOldResultSaysThatTheNextGameIsHalfPlayed() {
        Person red = create("Play alone", "Red");
        red.giveUp();
        red.click("Play again");
        red.walk(0, "RL");
        red.page().goBack();
        red.click("Play again");
        assertThat(red.page().getByText("You are still in a solo game, at 2 of 8 steps."))
                .isVisible();
        red.click("Give it up and go on");

        red.sees("Left or right?");
        assertThat(red.news()).hasCount(1);
    }
}
