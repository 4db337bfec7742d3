package dev.bridgegame.examples.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.AriaRole;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A visitor is in one game at a time, and every address shows it to them. */
class OneGameTest extends InChromium {
    private static final String HOME = "One panel holds. The other breaks.";
    private static final String INVITED = "Xan invites you to a race.";

    /** The visitor joins, and then leaves the site. */
    private Person joinedAndGone(String lobby) {
        Person red = visit(site.addressOf(lobby), 360, 560);
        red.click("Join");
        assertThat(red.button("Leave")).isVisible();
        red.page().navigate("about:blank");
        return red;
    }

    @Test
    void homeShowsTheGameAndBackLeadsOffTheSite() {
        Person red = visit("about:blank");
        red.page().navigate(site.address());
        create(red, "Play alone", "Red").giveUp();
        red.click("Play again");
        red.walk(0, "R");
        String game = red.page().url();
        red.page().goBack();
        assertThat(red.page()).hasURL("about:blank");

        red.page().navigate(site.address());
        red.sees("Left or right?", "You stood firm");
        assertThat(red.page()).hasURL(game);
        assertThat(red.button("Go there")).isHidden();
        red.page().goBack();
        assertThat(red.page()).hasURL("about:blank");
    }

    @Test
    void aTabOfHomeOrOfAnOldResultShowsTheGameWhenTheVisitorReturnsToIt() {
        Person oldResult = create("Play alone", "Red");
        oldResult.giveUp();
        oldResult.setHidden(true);
        await().pollInSameThread()
                .until(() -> site.ownGameOf(oldResult.secret(), "unseen").equals("/"));
        Person home = oldResult.openTab(site.address());
        home.sees(HOME);
        home.setHidden(true);
        Person playing = oldResult.openTab(site.address());
        playing.click("Play alone");
        playing.walk(0, "R");

        for (Person tab : List.of(home, oldResult)) {
            tab.setHidden(false);
            tab.sees("Left or right?", "You stood firm");
            assertThat(tab.button("Go there")).isHidden();
        }
    }

    @Test
    void aPressOnAHomeThatIsOutOfDateShowsTheGameAndGivesNothingUp() throws Exception {
        Person red = visit(site.address());
        red.sees(HOME);
        red.setHidden(true);
        String solo =
                site.post(red.secret(), "", "{'mode': 'SOLO', 'name': 'Red'}").round();
        red.click("Race");

        red.sees("Left or right?");
        assertThat(red.round()).isEqualTo(solo);
    }

    @Test
    void aPressOnAHomeThatIsOutOfDateShowsAResultThatWasNotSeen() throws Exception {
        Person red = visit(site.address());
        red.sees(HOME);
        red.setHidden(true);
        site.giveUp(
                site.post(red.secret(), "", "{'mode': 'SOLO', 'name': 'Red'}").round(), red.secret());
        red.click("Play alone");

        red.sees("You gave up.");
    }

    @ParameterizedTest
    @CsvSource({
        "Play alone, Keep playing, Give up and go, 360, 560",
        "Play alone, Keep playing, Give up and go, 640, 360",
        "Take turns, Stay here, Leave and go, 1000, 720"
    })
    void aFriendsLinkShowsTheGameWithAnInvitationWhoseButtonAsksFirst(
            String mode, String no, String yes, int width, int height) throws Exception {
        Person red = create(visit(site.address(), width, height), mode, "Red");
        String heading = red.heading().textContent();
        String own = red.page().url();
        String link = site.addressOf(site.lobby(Mode.RACE, "Xan"));
        red.openTab(link).sees(heading, INVITED);
        red.page().navigate(link);
        red.sees(heading, INVITED);
        red.page().reload();
        red.sees(heading, INVITED);
        assertThat(red.page()).hasURL(own);
        assertThat(red.button("Go there")).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
        red.check("invitation-" + width);

        red.click("Go there");
        red.click(no);
        assertThat(site.ownGameOf(red.secret(), "games")).isEqualTo(red.round());
        red.click("Go there");
        red.check("leaving-" + width);
        red.click(yes);
        red.sees("Join this race.");
        assertThat(red.button("Go there")).isHidden();
        red.click("Join");
        red.sees("Ready to start.");
    }

    @Test
    void theQuestionFollowsBothGamesAndTheBridgeStaysInItsPlace() throws Exception {
        String own = site.lobby(Mode.RACE, "Ann");
        String other = site.lobby(Mode.TURNS, "Wolfgang Maximilian", "Yan");
        Person red = joinedAndGone(own);
        red.page().setViewportSize(320, 568);
        red.page().navigate(site.addressOf(other));
        red.click("Go there");
        Locator question = red.page().getByRole(AriaRole.DIALOG);
        assertThat(question).containsText("Leave this lobby for the other one?");

        site.post("Ann", own + "/start", "");
        assertThat(question).containsText("Give up this round for the other one?");
        double top = red.page().locator("#stage").boundingBox().y;
        site.post("Yan", other + "/start", "");
        assertThat(question).containsText("Give up this round only to watch?");
        red.click("Keep playing");
        red.sees("Left or right?", "The game at your link has begun.");
        assertThat(red.page().locator("#stage").boundingBox().y).isEqualTo(top);
    }

    @Test
    void aGameThatEndedWhileTheVisitorWasAwayIsShownOnce() throws Exception {
        String race = site.lobby(Mode.RACE, "Guest");
        Person red = joinedAndGone(race);
        site.post("Guest", race + "/start", "");
        for (char lane : Site.PATH.toCharArray()) {
            site.post("Guest", race + "/move", site.get("Guest", race).move("LR".indexOf(lane)));
        }

        red.page().navigate(site.address());
        red.sees("You lost to Guest.");
        red.page().reload();
        red.sees("You lost to Guest.");
        await().pollInSameThread()
                .until(() -> site.ownGameOf(red.secret(), "unseen").equals("/"));
        red.openTab(site.address()).sees(HOME);
        red.click("Home");
        red.sees(HOME);
    }

    @Test
    void aLobbyThatWasCalledOffIsShownBeforeAFriendsLinkAndATabInTheBackgroundDoesNotUseThatUp() throws Exception {
        Person hidden = create("Take turns", "Red");
        hidden.setHidden(true);
        site.pass(Duration.ofMinutes(5));
        hidden.sees("This game was called off.");

        Person red = hidden.openTab(site.addressOf(site.lobby(Mode.RACE, "Xan")));
        red.sees("This game was called off.", INVITED);
        red.check("result-with-invitation");
        red.click("Go there");
        red.sees("Join this race.");
    }

    @Test
    void aTurnThatRanOutWhileTheVisitorWasAwayIsTheFirstThingThatTheyAreTold() throws Exception {
        String turns = site.lobby(Mode.TURNS, "Ann");
        Person red = joinedAndGone(turns);
        site.post("Ann", turns + "/start", "");
        if (site.currentIn(turns).equals("Ann")) {
            site.outwaitATurn(turns);
        }
        site.outwaitATurn(turns);
        for (int lane : List.of(1, 1)) {
            site.post("Ann", turns + "/move", site.get("Ann", turns).move(lane));
        }

        red.page().navigate(site.address());
        assertThat(red.heading()).containsText("Your turn.");
        assertThat(red.page().locator("#hint")).hasText(Pattern.compile("^You took too long, and that cost a life"));
        site.pass(Duration.ofSeconds(20));
        red.sees("You ran out of lives.", "You took too long");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void pressesThatGoOnAsAGameAppearsTakeNoStepUntilTheyPause(boolean byKey) throws Exception {
        Person red = visit(site.address());
        red.sees(HOME);
        red.hurry();
        site.post(red.secret(), "", "{'mode': 'SOLO', 'name': 'Red'}");
        red.setHidden(false);
        red.sees("Left or right?");
        for (int press = 0; press < 6; press++) {
            red.page().clock().fastForward(330);
            red.stepAtOnce("Left", byKey);
            red.sees("Left or right?", "too quick");
        }

        red.walk(0, "R");
        assertThat(red.news()).hasCount(2);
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

        site.pass(Duration.ofMinutes(5));
        assertThat(question).isHidden();
        red.sees("Time is up.");
        assertThat(red.heading()).isFocused();
    }
}
