package dev.bridgegame.odds;

/** What one space asks of a player: to pick among so many safe panels, and so many unsafe ones not yet ruled out. */
final class Guess {
    final int safe;
    final int unsafe;

    Guess(int safe, int unsafe) {
        this.safe = safe;
        this.unsafe = unsafe;
    }

    /**
     * Returns, at {@code f}, in how many of the possible spaces a player who tries the lanes in turn falls {@code f}
     * times: those where lane {@code f} is the first safe one, and the other safe ones are among the lanes after it.
     */
    long[] spacesByFalls() {
        long[] counts = new long[unsafe + 1];
        for (int falls = 0; falls <= unsafe; falls++) {
            counts[falls] = choose(safe + unsafe - 1 - falls, safe - 1);
        }
        return counts;
    }

    private static long choose(int n, int k) {
        return k == 0 ? 1 : choose(n - 1, k - 1) * n / k;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Guess && safe == ((Guess) other).safe && unsafe == ((Guess) other).unsafe;
    }

    @Override
    public int hashCode() {
        return 31 * safe + unsafe;
    }
}
