/**
 * The rules of the bridge-crossing game: each space of a bridge has safe and unsafe panels, and a player steps, falls,
 * and retries or quits.
 *
 * <p>Begin with {@link dev.bridgegame.game.BridgeGame} for one player with no clock, or with
 * {@link dev.bridgegame.round.Round} for a game with a lobby, timeouts and results, as in a chat bot or on a server. In
 * this documentation, the <em>host</em> is the program that uses the library, and the <em>solution</em> is the secret
 * of which panels are safe.
 *
 * <p>The whole module follows these rules.
 *
 * <ul>
 *   <li><b>Pure.</b> There is no I/O, clock, logging, locale or thread. Time is an argument. A random bridge comes from
 *       the {@link dev.bridgegame.bridge.BridgeNumberGenerator} that you pass. The one impure step is the opening
 *       of a round with {@link dev.bridgegame.round.RoundRules#withShuffle()}, which draws a secret seed.
 *   <li><b>Immutable.</b> Every value is safe to share between threads. A method that changes something returns the new
 *       state, which the caller must keep.
 *   <li><b>Checked.</b> An invalid argument throws {@link java.lang.IllegalArgumentException}, and arguments are
 *       validated before the state. A call that the status forbids throws {@link java.lang.IllegalStateException}. A
 *       {@code null} throws {@link java.lang.NullPointerException}.
 *   <li><b>Secret.</b> No exception message and no {@code toString} shows a panel that was not stepped on or revealed.
 *       A game, a match, a round or a result keeps the bridge in {@code transient} fields, so no serializer writes it.
 *       To store a game, a match or a round, use its {@code save()}. Gson and Jackson throw if they are asked to write
 *       one.
 * </ul>
 */
module dev.bridgegame.core {
    exports dev.bridgegame.bridge;
    exports dev.bridgegame.game;
    exports dev.bridgegame.odds;
    exports dev.bridgegame.render;
    exports dev.bridgegame.round;
    exports dev.bridgegame.turns;
    exports dev.bridgegame.view;

    // Gson reads private fields.
    opens dev.bridgegame.view;
}
