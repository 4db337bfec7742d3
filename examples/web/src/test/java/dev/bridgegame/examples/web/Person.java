package dev.bridgegame.examples.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ScreenshotAnimations;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Someone at a browser, who has only keys, a mouse or a finger, and finds things by their roles and labels. */
record Person(Page page) {
    Locator button(String label) {
        return page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(label));
    }

    Locator heading() {
        return page.getByRole(AriaRole.HEADING, new Page.GetByRoleOptions().setLevel(2))
                .first();
    }

    Locator error() {
        return page.getByRole(AriaRole.ALERT);
    }

    Locator clock() {
        return page.getByRole(AriaRole.TIMER);
    }

    Locator nameField() {
        return page.getByLabel("Your name");
    }

    Locator players() {
        return itemsOf("Players");
    }

    Locator ownRow() {
        return players().filter(new Locator.FilterOptions().setHasText("(you)"));
    }

    Locator news() {
        return itemsOf("What happened");
    }

    private Locator itemsOf(String list) {
        return page.getByRole(AriaRole.LIST, new Page.GetByRoleOptions().setName(list))
                .getByRole(AriaRole.LISTITEM);
    }

    /** Finds the panels or the hearts whose labels match. */
    Locator pictures(String label) {
        return page.getByRole(AriaRole.IMG, new Page.GetByRoleOptions().setName(Pattern.compile(label)));
    }

    void sees(String heading, String... texts) {
        assertThat(heading()).hasText(heading);
        for (String text : texts) {
            assertThat(page.getByText(text).first()).isVisible();
        }
    }

    void press(String key) {
        page.keyboard().press(key);
    }

    void click(String label) {
        button(label).waitFor();
        look();
        button(label).click();
    }

    /** Presses "Left" or "Right" without waiting for the button to be enabled. */
    void stepAtOnce(String side, boolean byKey) {
        if (byKey) {
            press("Arrow" + side);
        } else {
            button(side).click(new Locator.ClickOptions().setForce(true));
        }
    }

    /** Moves the page's clock on by the time that it takes to see a screen or a step, and to read of it. */
    void look() {
        page.clock().fastForward(900);
    }

    /** Stops the page's clock, so that whatever is pressed next is pressed at once, however slow the machine is. */
    void hurry() {
        page.clock().pauseAt(((Number) page.evaluate("Date.now()")).longValue() + 3000);
    }

    /** Types into the field, which must have the focus already. */
    void typeName(String name) {
        assertThat(nameField()).isFocused();
        page.keyboard().type(name);
        assertThat(nameField()).hasValue(name);
    }

    /** Clicks again and again on one spot, with the counts that a real mouse reports. */
    void clickInARow(String label, int times) {
        button(label).hover();
        hurry();
        assertThat(button(label)).isEnabled();
        for (int count = 1; count <= times; count++) {
            page.mouse().down(new Mouse.DownOptions().setClickCount(count));
            page.mouse().up(new Mouse.UpOptions().setClickCount(count));
        }
    }

    /** Steps by keyboard from a space, and waits until the page shows what came of each step. */
    void walk(int from, String lanes) {
        assertThat(heading()).containsText(Pattern.compile("Left or right|Go (left|right)"));
        int space = from;
        for (int step = 0; step < lanes.length(); step++) {
            char lane = lanes.charAt(step);
            String side = lane == 'L' ? "left" : "right";
            boolean holds = lane == Site.PATH.charAt(space);
            Locator told =
                    news().filter(new Locator.FilterOptions().setHasText("on the " + side + " of step " + (space + 1)));
            int toldBefore = told.count();
            look();
            press(lane == 'L' ? "ArrowLeft" : "ArrowRight");
            assertThat(told).hasCount(toldBefore + 1);
            assertThat(pictures("Step " + (space + 1) + ", " + side + (holds ? ": safe" : ": broken")))
                    .isVisible();
            space += holds ? 1 : 0;
        }
    }

    void giveUp() {
        click("Give up");
        click("Yes, give up");
        assertThat(heading()).hasText("You gave up.");
    }

    /** Returns the path of this page's round under /api/rounds. */
    String round() {
        return "/" + page.url().split("=", -1)[1];
    }

    /** Returns the secret in this browser's cookie, with which a test can act as another of its tabs. */
    String secret() {
        return page.context().cookies().get(0).value;
    }

    /** Opens another tab of the same browser. */
    Person openTab(String address) {
        Page tab = page.context().newPage();
        tab.navigate(address);
        return new Person(tab);
    }

    /** A browser without a window has every tab in the foreground, so this tells the page what a real one would. */
    void setHidden(boolean isHidden) {
        page.evaluate("""
                hidden => {
                  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
                  document.dispatchEvent(new Event("visibilitychange"));
                }""", isHidden);
    }

    /** Returns the texts of the parts that are cut, or that spill out of their box or out of the window. */
    String overflowing(String selector) {
        return (String) page.locator(selector).evaluateAll("""
                parts => parts.filter((part) => part.scrollWidth > part.clientWidth + 1
                  || part.scrollHeight > part.clientHeight + 2
                  || part.getBoundingClientRect().right > innerWidth).map((part) => part.textContent).join()""");
    }

    String placeOf(String label) {
        BoundingBox box = button(label).boundingBox();
        return box.x + " " + box.y + " " + box.width + " " + box.height;
    }

    /** Runs axe-core on the screen, and leaves a picture of it in target/screenshots. */
    void check(String screen) {
        look();
        assertThat(new AxeBuilder(page).setLegacyMode(true).analyze().getViolations())
                .extracting(rule -> screen + ": " + rule.getId() + " "
                        + rule.getNodes().get(0).getHtml())
                .isEmpty();
        page.screenshot(new Page.ScreenshotOptions()
                .setAnimations(ScreenshotAnimations.DISABLED)
                .setPath(Path.of("target/screenshots", screen + ".png")));
    }
}
