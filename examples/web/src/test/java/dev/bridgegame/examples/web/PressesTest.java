package dev.bridgegame.examples.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ReducedMotion;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing moves under a finger, and each press counts once. */
class PressesTest extends InChromium {
    private static final String IGNORED = "was ignored";

    /** Returns a racer at the start, whose friend has found the first three safe panels: right, left and left. */
    private Person behindAFriend() {
        Person red = create("Race", "Red");
        Person blue = join(red, "Blue");
        red.click("Start");
        blue.walk(0, "RLL");
        assertThat(red.pictures("safe")).hasCount(3);
        return red;
    }

    private static Locator ownSteps(Person red) {
        return red.news().filter(new Locator.FilterOptions().setHasText(Pattern.compile("Red (stood|fell)")));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void quickPressesAllCountOnKnownGroundAndStopAtTheUnknownThoughTheServerKeepsUp(boolean byKey) {
        Person red = behindAFriend();
        red.hurry();
        List<String> sides = List.of("Right", "Left", "Left", "Left");
        for (int made = 0; made < sides.size(); made++) {
            assertThat(ownSteps(red)).hasCount(made);
            red.stepAtOnce(sides.get(made), byKey);
        }

        red.sees("Left or right?", IGNORED);
        red.walk(3, "R");
        assertThat(ownSteps(red)).hasCount(4);
    }

    @Test
    void pressesThatOutrunASlowServerCountOnKnownGroundAlone() {
        Person red = behindAFriend();
        red.hurry();
        List<Route> held = new ArrayList<>();
        red.page().route("**/move", held::add, new Page.RouteOptions().setTimes(1));
        Stream.of("ArrowRight", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowRight")
                .forEach(red::press);
        red.page().waitForCondition(() -> !held.isEmpty());
        held.get(0).resume();

        red.sees("Left or right?", IGNORED);
        assertThat(ownSteps(red)).hasCount(3);
    }

    @Test
    void aDoubleClickOrADoubleTapMakesOneStepOntoUnknownGlass() {
        Person mouse = create("Play alone", "Red");
        mouse.clickInARow("Right", 2);
        Person finger = create(visit(site.address(), 360, 560), "Play alone", "Red");
        finger.hurry();
        BoundingBox right = finger.button("Right").boundingBox();
        finger.page().touchscreen().tap(right.x + 20, right.y + 20);
        finger.page().touchscreen().tap(right.x + 22, right.y + 21);

        for (Person red : List.of(mouse, finger)) {
            red.sees("Left or right?", "You stood firm", IGNORED);
            assertThat(red.error()).isEmpty();
            assertThat(ownSteps(red)).hasCount(1);
        }
    }

    @Test
    void aHoleAndAnArrowWithAModifierAreNoStepsButAClickOnAPanelIs() {
        Person red = create("Play alone", "Red");
        red.page().emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.NO_PREFERENCE));
        red.walk(0, "L"); // The shards that fall must not catch a click.
        assertThat(red.button("Left")).isDisabled();
        red.look();
        red.pictures("Step 1, left").click();
        red.press("ArrowLeft");
        assertThat(red.error()).containsText("cannot hold");
        Stream.of("Shift", "Control", "Meta", "Alt").forEach(key -> red.press(key + "+ArrowRight"));

        assertThat(red.button("Right")).isEnabled();
        red.pictures("Step 1, right").click();
        assertThat(red.pictures("Step 1, right: safe")).isVisible();
        red.walk(1, "L");
        assertThat(ownSteps(red)).hasCount(3);
        assertThat(red.ownRow()).containsText("♥♥♥");
    }

    @Test
    void thePanelBesideOneThatIsKnownToHoldIsNotOffered() {
        Person red = behindAFriend();
        red.sees("Go right.");
        red.look();
        assertThat(red.button("Right")).isEnabled();
        assertThat(red.button("Left")).isDisabled();
        red.press("ArrowLeft");

        assertThat(red.error()).containsText("That panel cannot hold.");
        assertThat(ownSteps(red)).hasCount(0);
    }

    @ParameterizedTest
    @CsvSource({"360, 560", "640, 360", "1000, 720"})
    void aSecondPressOnLeaveJoinOrStartDoesNoHarm(int width, int height) throws IOException {
        Person red = visit(site.addressOf(site.lobby(Mode.RACE, "Ann")), width, height);
        red.click("Join");
        red.button("Leave").focus();
        for (int press = 0; press < 2; press++) {
            red.look();
            red.press("Enter");
            red.sees("Join this race.");
        }
        red.check("invited-" + width);

        pressTwice(red, "Join", "Ready to start.");
        red.sees("Ready to start.", "The link is copied.");
        red.check("lobby-" + width);
        pressTwice(red, "Start", "Left or right?");
        red.walk(0, "R");
        assertThat(red.news()).hasCount(5);
    }

    /** The second press comes once the next screen takes presses, both by Enter and on the button's far end. */
    private static void pressTwice(Person person, String label, String nextHeading) {
        BoundingBox box = person.button(label).boundingBox();
        person.click(label);
        person.sees(nextHeading);
        person.look();
        person.press("Enter");
        person.page().mouse().click(box.x + box.width - 5, box.y + box.height / 2);
    }

    @ParameterizedTest
    @CsvSource({"360, 320", "412, 360", "320, 256", "568, 320"})
    void aSmallWindowThatIsWiderThanTallShowsTheHeadingAnErrorAndTheSteps(int width, int height) {
        Person red = visit(site.address(), width, height);
        assertThat(red.heading().boundingBox().width).isGreaterThan(width - 50);
        red.check("small-home-" + width);
        create(red, "Play alone", "Red").walk(0, "L");
        red.look();
        red.press("ArrowLeft");

        assertThat(red.error()).containsText("That panel cannot hold.");
        for (Locator part : List.of(red.error(), red.button("Right"), red.clock())) {
            assertThat(part).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
        }
        red.check("small-playing-" + width);
    }

    @Test
    void giveUpAsksFirst() {
        Person red = create("Play alone", "Red");
        red.clickInARow("Give up", 2);
        red.press("ArrowLeft");
        red.click("Keep playing");

        red.walk(0, "R");
        assertThat(red.news()).hasCount(2);
    }

    @Test
    void aSlowReplyHoldsBackOnlyTheSameRequestAgain() {
        Person red = create("Race", "Red");
        join(red, "Blue");
        List<Route> unanswered = new ArrayList<>();
        red.page().route("**/start", unanswered::add);
        red.click("Start");
        red.press("Enter");
        red.page().waitForCondition(() -> !unanswered.isEmpty());

        unanswered.get(0).fetch(); // The server starts the game, and only the socket tells the page.
        red.walk(0, "R");
        assertThat(unanswered).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"360, 640, 32px", "640, 360, 32px", "640, 360, 24px"})
    void withEnlargedTextThePlayerSeesTheClockTheStepsAndWholeNames(int width, int height, String size)
            throws IOException {
        Person red = visit("about:blank", width, height);
        red.page()
                .addInitScript(
                        "addEventListener('load', () => document.documentElement.style.fontSize = '" + size + "')");
        red.page().navigate(site.address());
        create(red, "Take turns", "Alexandra Robertson");
        join(red, "Alexandra Richardson");
        red.click("Start");

        for (Locator part : List.of(red.button("Right"), red.clock())) {
            assertThat(part).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
        }
        assertThat(red.overflowing("#players bdi, #clock")).isEmpty();
        red.check("large-turns-" + width + "-" + size);
        red.page().navigate(site.addressOf(site.lobby(Mode.RACE, "Alexandra Robertson")));
        assertThat(red.button("Go there")).isVisible();
        assertThat(red.button("Right")).isInViewport();
        red.check("large-invitation-" + width + "-" + size);
    }

    @Test
    void withEnlargedTextTheCauseOfARefusedNameComesIntoView() {
        Person red = visit("about:blank", 320, 480);
        red.page().addInitScript("addEventListener('load', () => document.documentElement.style.fontSize = '32px')");
        red.page().navigate(site.address());
        red.typeName("Alexandria Featherbys");
        red.click("Race");

        assertThat(red.error()).containsText("20 characters");
        assertThat(red.error()).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
        red.check("large-name-refused");
    }

    /** A phone enlarges either the text alone, or all that is measured in rem. */
    @ParameterizedTest
    @ValueSource(strings = {"body", "documentElement"})
    void enlargedTextStaysInsideEveryButton(String enlarged) {
        Person red = visit("about:blank", 360, 560);
        red.page().addInitScript("addEventListener('load', () => document." + enlarged + ".style.fontSize = '30px')");
        red.page().navigate(site.address());
        assertThat(red.overflowing("button")).isEmpty();
        create(red, "Race", "Red");
        join(red, "Blue");
        for (String label : List.of("Start", "Give up", "Yes, give up", "Home")) {
            red.button(label).first().waitFor();
            assertThat(red.overflowing("button")).as(label).isEmpty();
            red.check("large-" + enlarged + "-" + label.replaceAll("\\W", ""));
            red.click(label);
        }
    }

    @ParameterizedTest
    @CsvSource({"360, 560", "640, 360", "1000, 720"})
    void theStepsTheLivesAndAnErrorAreInViewAndNothingMovesOrTakesTheirPlace(int width, int height) {
        Person red = visit(site.address(), width, height);
        red.check("home-" + width);
        create(red, "Play alone", "Red");
        List<String> controls = List.of("Left", "Right", "Give up");
        List<String> places = controls.stream().map(red::placeOf).toList();
        BoundingBox left = red.button("Left").boundingBox();
        red.walk(0, "LRR");
        red.look();
        red.press("ArrowRight");
        assertThat(red.error()).containsText("That panel cannot hold.");

        assertThat(controls.stream().map(red::placeOf).toList()).isEqualTo(places);
        for (Locator part : List.of(
                red.button("Left"),
                red.button("Right"),
                red.pictures("^2 lives$").first(),
                red.error(),
                red.pictures("Step 8, left"))) {
            assertThat(part).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
        }
        red.check("playing-" + width);

        red.walk(1, "LRLL");
        red.look();
        assertThat(red.button("Play again")).isEnabled();
        assertThat(red.button("Play again").boundingBox().y).isGreaterThan(left.y + left.height);
        red.check("result-" + width);
    }
}
