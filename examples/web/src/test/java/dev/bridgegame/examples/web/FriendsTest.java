package dev.bridgegame.examples.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.BoundingBox;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Friends stay together, and can be told apart. */
class FriendsTest extends InChromium {
    private static void giveUpARace(Person... players) {
        assertThat(players[0].players()).hasCount(players.length);
        players[0].click("Start");
        Stream.of(players).forEach(Person::giveUp);
    }

    private static void playAgain(Person... players) {
        for (Person player : players) {
            player.click("Play again");
            assertThat(player.button("Leave")).isVisible();
        }
    }

    @Test
    void aLatePlayerWaitsInTheLobbyWhereTheFriendsWillBe() throws IOException {
        Person red = create("Race", "Red");
        Person blue = join(red, "Blue");
        Person slow = join(red, "Slow");
        String firstRound = red.page().url();
        giveUpARace(red, blue, slow);
        playAgain(red, blue);
        giveUpARace(red, blue);
        playAgain(red, blue);
        red.click("Start");
        assertThat(red.button("Give up")).isVisible();

        slow.sees("You gave up.", "Another round is being played now.", "Watch it");
        playAgain(slow);
        slow.sees("Your friends are still playing.");
        String lobby = slow.page().url();
        slow.page().setViewportSize(360, 560);
        slow.check("lobby-behind");
        slow.click("Start");
        assertThat(slow.error()).containsText("More players");
        slow.page().clock().fastForward(3100);
        slow.sees("Your friends are still playing.", "They will see you here");
        site.post("Late", slow.round() + "/join", "{'name': 'Late'}");
        slow.sees("Your friends are still playing.", "start without them");
        blue.page().navigate(firstRound);
        blue.sees("Left or right?");
        assertThat(blue.button("Go there")).isHidden();
        blue.giveUp();
        red.giveUp();
        red.sees("You gave up.", "Slow and Late are waiting in the next lobby.");
        playAgain(red);
        assertThat(red.page()).hasURL(lobby);
        red.click("Start");
        slow.sees("Left or right?");
        slow.look();
        slow.walk(0, "R");
    }

    @Test
    void anOldLinkLeadsToTheRoundThatIsBeingPlayed() throws IOException {
        String first = site.lobby(Mode.RACE, "Ann", "Bob");
        site.giveUp(first, "Ann", "Bob");
        site.again("Ann", first, "Ann");
        String second = site.again("Bob", first, "Bob").round();
        site.post("Ann", second + "/start", "");

        Person late = visit(site.addressOf(first), 360, 560);
        late.sees("This round began without you.");
        assertThat(late.page()).hasURL(site.addressOf(second));
    }

    @Test
    void inAnotherGameTheFirstLinkOfOnesOwnGroupIsAnInvitationOnceAFriendWaits() throws IOException {
        Person red = create("Race", "Red");
        String first = red.round();
        site.post("Ann", first + "/join", "{'name': 'Ann'}");
        site.giveUp(first, "Ann", red.secret());
        red.click("Home");
        red.click("Play alone");
        red.sees("Left or right?");
        red.page().navigate(site.addressOf(first));
        red.sees("Left or right?");
        assertThat(red.button("Go there")).isHidden();

        String lobby = site.again("Ann", first, "Ann").round();
        red.sees("Left or right?", "Ann invites you to a race.");
        red.click("Go there");
        red.click("Give up and go");
        red.sees("Join this race.");
        assertThat(red.page()).hasURL(site.addressOf(lobby));
    }

    @Test
    void longNamesThatBeginAlikeAreShownWhole() throws Exception {
        String round = site.lobby(Mode.TURNS, "Alexandra Robertson", "Alexandra Richardson");
        List<Person> viewers = List.of(visit(site.addressOf(round)), visit(site.addressOf(round), 360, 560));
        for (Person viewer : viewers) {
            viewer.click("Join");
            assertThat(viewer.button("Leave")).isVisible();
        }
        site.post("Alexandra Robertson", round + "/start", "");
        while (!site.currentIn(round).startsWith("Alexandra")) {
            site.outwaitATurn(round);
        }

        for (Person viewer : viewers) {
            viewer.sees("Waiting for " + site.currentIn(round) + " to step.");
            assertThat(viewer.overflowing(".name, .name bdi, #message")).isEmpty();
            viewer.check("long-names-" + viewer.page().viewportSize().width);
        }
    }

    @Test
    void aNameThatIsTooLongIsKeptAndThePageSaysSo() {
        Person red = visit(site.address());
        red.typeName("Alexandria Featherby🦊");
        assertThat(red.error()).containsText("20 characters at most, and this one has 21");
        red.click("Play alone");
        red.nameField().press("End");
        red.press("Backspace");
        red.click("Play alone");

        assertThat(red.ownRow()).containsText("Alexandria Featherby");
    }

    @Test
    void playAgainWorksFromAResultThatWasLeftOpenUntilItsRoundWasDeleted() throws Exception {
        Person red = create("Race", "Red");
        Person blue = join(red, "Blue");
        giveUpARace(red, blue);
        site.pass(Duration.ofDays(2));
        red.page().waitForResponse(reply -> reply.status() == 404, () -> {}).finished();

        playAgain(red, blue);
        assertThat(red.players()).hasCount(2);
    }

    @Test
    void namesakesDifferEverywhereAndKeepTheirNamesAndAnimalsIntoTheNextRound() {
        Person sam = create("Race", "Sam");
        Person other = join(sam, "Sam");
        Person nameless = join(sam, "");
        Person blank = join(sam, "\u3164");
        String[] rows = {"🦊Sam", "🐸Sam 2", "🐼Guest", "🐙Guest 2"};
        assertThat(sam.players()).containsText(rows);
        assertThat(sam.news())
                .hasText(new String[] {"Guest 2 joined.", "Guest joined.", "Sam 2 joined.", "Sam joined."});

        giveUpARace(sam, other, nameless, blank);
        Person newcomer = visit(sam.page().url());
        newcomer.sees("Nobody crossed.");
        playAgain(newcomer, blank, other, nameless);
        sam.sees("You gave up.", "Guest 3, Guest 2 and 2 others are waiting in the next lobby.");
        playAgain(sam);
        assertThat(sam.players()).containsText(new String[] {"🐯Guest 3", rows[3], rows[1], rows[2], rows[0]});
    }

    @Test
    void theResultOfEightWinnersWithLongNamesFitsAPhone() throws IOException {
        List<String> names = Stream.of("A", "B", "C", "D", "E", "F", "G", "H")
                .map(letter -> letter + "lexandria-Featherby")
                .toList();
        String round = site.lobby(Mode.TURNS, names.get(0), names.subList(1, 8).toArray(String[]::new));
        for (char lane : (Site.PATH + "L".repeat(7)).toCharArray()) {
            String player = site.currentIn(round);
            site.post(player, round + "/move", site.get(player, round).move("LR".indexOf(lane)));
        }
        String address = site.addressOf(round);
        List<Person> viewers = List.of(visit(address, 360, 560), visit(address));
        viewers.forEach(viewer -> assertThat(viewer.heading()).containsText(" and 7 others won!"));
        for (String name : names.subList(0, 7)) {
            site.again(name, round, name);
        }

        for (Person viewer : viewers) {
            assertThat(viewer.page().getByText("and 6 others are waiting"))
                    .isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
            viewer.check("eight-winners-" + viewer.page().viewportSize().width);
        }
    }

    @Test
    void aNameStaysTextAndStaysInItsPlace() {
        String html = "<img src=x><b>&amp;";
        Person red = create(visit(site.address(), 360, 560), "Race", "Red");
        join(red, html);
        join(red, "\u202Eevil");
        join(red, "\uFDFD".repeat(20));

        assertThat(red.news()).containsText(new String[] {"\uFDFD", "evil joined.", html + " joined.", "Red joined."});
        assertThat(red.news().nth(1).textContent()).isEqualTo("evil joined.");
        BoundingBox longest = red.news().first().getByText("\uFDFD").boundingBox();
        assertThat(longest.x + longest.width).isLessThanOrEqualTo(360);
        red.check("phone-lobby");
    }
}
