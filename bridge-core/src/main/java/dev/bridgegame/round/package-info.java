/**
 * The lifecycle of a game from its lobby to its results: who may join, when it starts, when time is up, who has won,
 * and what just happened.
 *
 * <p>The host, which is the program that uses the library, handles every input in the same way. It loads the
 * {@link dev.bridgegame.round.Round}, calls one method such as {@code join} or {@code move}, stores the new round and
 * acts on the events. It also calls {@code tick} when the round's deadline arrives. Its {@code now} is the play time,
 * which begins at {@code Instant.EPOCH} and advances only while the host is serving.
 *
 * <pre>{@code
 * Instant now = Instant.EPOCH;
 * RoundRules rules = RoundRules.solo(Rules.classic());
 * Round round = Round.openAndStart("round-1", Bridge.parse("U"), rules, Arrays.asList("red"), now).round();
 * RoundChoice button = round.choices("red").get(1);
 * RoundResult result = round.move("red", button, now);
 * System.out.println(result.round().winners());                                     // [red]
 * result.round().move("red", button, now).refusal().ifPresent(System.out::println); // OVER
 * }</pre>
 *
 * @since 1.2.0
 */
package dev.bridgegame.round;
