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
    void aLatePlayerWaitsInTheLobbyWhereTheFriendsWillBeAndIsTakenToItsStartFromWatching() throws IOException {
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

        playAgain(slow);
        slow.sees("Your friends are still playing.");
        String lobby = slow.page().url();
        slow.page().setViewportSize(360, 560);
        slow.check("lobby-behind");
        slow.click("Start");
        assertThat(slow.error()).containsText("More players");
        slow.page().clock().fastForward(3100);
        slow.sees("Your friends are still playing.", "watch them");
        site.post("Late", slow.round() + "/join", "{'name': 'Late'}");
        slow.sees("Your friends are still playing.", "start without them");
        slow.page().getByText("watch them").click();
        slow.sees("This round began without you.", "a seat in the next round as Slow", "within 5 min");
        assertThat(slow.nameField()).isHidden();
        slow.check("watching-with-a-seat");
        blue.page().navigate(firstRound);
        blue.click("Play again");
        blue.giveUp();
        red.giveUp();
        red.sees("You gave up.", "Slow and Late are waiting in the next lobby.");
        slow.sees("Nobody crossed.", "a seat in the next round as Slow");
        playAgain(red);
        assertThat(red.page()).hasURL(lobby);
        red.click("Start");
        assertThat(slow.page()).hasURL(lobby);
        slow.walk(0, "R");
    }

    @Test
    void aSecondStartTakesNobodyOutOfARoundWithFriendsUntilTheyHaveFinishedIt() throws IOException {
        String second = site.lobby(Mode.RACE, "Ann");
        Person red = visit(site.address() + "/?round=" + second.substring(1), 360, 560);
        red.click("Join");
        assertThat(red.button("Leave")).isVisible();
        String first = site.lobby(Mode.RACE, "Xan");
        red.page().navigate(site.address() + "/?round=" + first.substring(1));
        red.click("Join");
        red.click("Start");
        red.walk(0, "R");

        site.post("Ann", second + "/start", "");
        red.sees("Left or right?", "another game", "Xan joined.");
        red.check("two-games");
        for (String there : List.of("Ann joined.", "Xan joined.")) {
            red.page().getByText("another game").click();
            red.sees("Left or right?", there);
        }
        red.click("Give up");
        red.click("Yes, give up");
        red.sees("Left or right?", "Ann joined.");
        red.page().getByText("Glass Bridge").click();
        red.sees("Your friends are waiting!", "Game 1: 0 of 8 steps", "Game 2: you have finished");
    }

    @Test
    void aRacerIsToldOfTheirTurnInAnotherGame() throws IOException {
        String turns = site.lobby(Mode.TURNS, "Ann", "Bob");
        Person red = visit(site.address() + "/?round=" + turns.substring(1));
        red.click("Join");
        assertThat(red.button("Leave")).isVisible();
        red.page()
                .navigate(site.address() + "/?round="
                        + site.lobby(Mode.RACE, "Xan").substring(1));
        red.click("Join");
        red.click("Start");
        red.sees("Left or right?");

        site.post("Ann", turns + "/start", "");
        String current = site.get("x", turns).json().at("/round/current").asText();
        for (;
                !Visitor.nameIn(current).equals("Guest");
                current = site.get("x", turns).json().at("/round/current").asText()) {
            site.post(
                    Visitor.nameIn(current),
                    turns + "/move",
                    site.get(Visitor.nameIn(current), turns).move(0));
        }
        red.sees("Left or right?", "It is your turn in");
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
            String player = Visitor.nameIn(
                    site.get("x", round).json().at("/round/current").asText());
            site.post(player, round + "/move", site.get(player, round).move("LR".indexOf(lane)));
        }
        for (String name : names.subList(0, 7)) {
            site.post(name, round + "/again", "{'name': '" + name + "'}");
        }

        String address = site.address() + "/?round=" + round.substring(1);
        for (Person viewer : List.of(visit(address, 360, 560), visit(address))) {
            assertThat(viewer.heading()).containsText(" and 6 others won!");
            assertThat(viewer.page().getByText("and 5 others are waiting"))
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
