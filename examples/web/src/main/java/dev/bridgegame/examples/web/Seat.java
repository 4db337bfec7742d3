package dev.bridgegame.examples.web;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How a player is told apart from the others in a round.
 *
 * @param number 1 for the first of this name, and 2 for the one who is shown as "Sam 2"
 * @param animal an index into the page's list
 */
record Seat(String name, int number, int animal) {
    /**
     * What someone who joins may have.
     *
     * @param own their seat in the last round
     * @param kept the others' seats in that round, which are kept for them
     */
    record Claim(int animal, Optional<Seat> own, List<Seat> kept) {
        static Claim ofAnimal(int animal) {
            return new Claim(animal, Optional.empty(), List.of());
        }
    }

    /** Spaces, format characters and joining marks, and the letters of Hangul and Braille that are drawn blank. */
    private static final String UNSEEN = "[\\p{Z}\\p{Cf}\\p{Mn}\\p{Me}\\u115F\\u1160\\u3164\\uFFA0\\u2800]";

    private static final String TURNS_TEXT_AROUND = "[\\u202A-\\u202E\\u2066-\\u2069]";

    /** Returns a seat whose name looks like none of these or of those that are kept, nor like the page's "You". */
    static Seat named(String typed, Claim claim, Collection<Seat> others) {
        String name = look(typed).isEmpty()
                ? "Guest"
                : typed.replaceAll(TURNS_TEXT_AROUND, "")
                        .replaceAll("\\p{Z}+", " ")
                        .strip();
        Set<String> taken = new HashSet<>(Set.of("you"));
        Stream.concat(others.stream(), claim.kept.stream()).forEach(other -> taken.add(other.look()));
        Seat wished = claim.own.filter(own -> own.name.equals(name)).orElse(new Seat(name, 1, 0));
        String stem = name.replaceFirst(" [1-9]$", ""); // A second "Sam 2" is "Sam 3", and not "Sam 2 2".
        return Stream.iterate(wished, seat -> new Seat(stem, seat.number + 1, 0))
                .filter(seat -> !taken.contains(seat.look()))
                .findFirst()
                .orElseThrow();
    }

    /** Returns this seat with a free animal. It is one that is kept for another only if no other is left. */
    Seat withAnimal(Claim claim, Set<Integer> taken) {
        int wish = claim.own.map(Seat::animal).orElse(claim.animal);
        List<Integer> kept = claim.kept.stream().map(Seat::animal).toList();
        int free = IntStream.concat(IntStream.of(wish), IntStream.range(0, Mode.MOST_PLAYERS))
                .boxed()
                .filter(each -> !taken.contains(each))
                .min(Comparator.comparing(kept::contains))
                .orElse(wish);
        return new Seat(name, number, free);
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
