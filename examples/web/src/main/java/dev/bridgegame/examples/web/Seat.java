package dev.bridgegame.examples.web;

import dev.bridgegame.examples.web.Games.Wish;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How a player is told apart from the others in a group.
 *
 * @param number 1 for the first of this name, and 2 for the one who is shown as "Sam 2"
 * @param animal an index into the page's list
 */
record Seat(String name, int number, int animal) {
    /** Spaces, format characters, variation selectors, and the few marks and letters that are drawn blank. */
    private static final String UNSEEN = "[\\p{Z}\\p{Cf}\\uFE00-\\uFE0F\\x{E0100}-\\x{E01EF}\\u180B-\\u180F"
            + "\\u034F\\u17B4\\u17B5\\u115F\\u1160\\u3164\\uFFA0\\u2800]";

    private static final String TURNS_TEXT_AROUND = "[\\u202A-\\u202E\\u2066-\\u2069]";

    /**
     * Returns the visitor's own seat, unless they have typed another name. No name looks like that of another in the
     * group, or like the page's "You". If no animal is free, a newcomer shares that of whoever joined longest ago.
     */
    static Seat of(Wish wish, Optional<Seat> own, List<Seat> group) {
        String name = look(wish.name()).isEmpty()
                ? "Guest"
                : wish.name()
                        .replaceAll(TURNS_TEXT_AROUND, "")
                        .replaceAll("\\p{Z}+", " ")
                        .strip();
        List<Integer> held = group.stream().map(Seat::animal).toList();
        int leastInUse = IntStream.concat(IntStream.of(wish.animal()), IntStream.range(0, Mode.MOST_PLAYERS))
                .boxed()
                .min(Comparator.comparing(held::lastIndexOf))
                .orElseThrow();
        int animal = own.map(Seat::animal).orElse(leastInUse);
        Set<String> taken = new HashSet<>(Set.of("you"));
        group.forEach(other -> taken.add(other.look()));
        int number =
                own.filter(seat -> seat.name.equals(name)).map(Seat::number).orElse(1);
        String stem = name.replaceFirst(" [1-9]$", ""); // A second "Sam 2" is "Sam 3", and not "Sam 2 2".
        return Stream.iterate(new Seat(name, number, animal), seat -> new Seat(stem, seat.number + 1, animal))
                .filter(seat -> !taken.contains(seat.look()))
                .findFirst()
                .orElseThrow();
    }

    private String look() {
        return look(number == 1 ? name : name + number);
    }

    private static String look(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replaceAll(UNSEEN, "")
                .toLowerCase(Locale.ROOT);
    }
}
