package dev.bridgegame.game;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.internal.PayloadReader;
import dev.bridgegame.internal.PayloadWriter;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * An immutable set of panels, each a bit at its number {@code space * lanes + lane}.
 *
 * <p>The bits are in 64-bit words. The highest word with a panel in it is a field, and only those below it are in an
 * array. Play moves forward, so a step nearly always changes that field alone and shares the array, however long the
 * bridge is.
 */
final class PanelSet {
    private static final long[] NO_WORDS = {};
    private static final Mark[] UNSAFE_OR_SAFE = {Mark.UNSAFE, Mark.SAFE};

    static final PanelSet NONE = new PanelSet(NO_WORDS, 0);

    private final long[] lowerWords;

    /** Zero only in the empty set, so that equal sets have equal fields. */
    private final long topWord;

    private PanelSet(long[] lowerWords, long topWord) {
        this.lowerWords = lowerWords;
        this.topWord = topWord;
    }

    /** Returns those of the first {@code panels} panels that pass a test. */
    static PanelSet where(int panels, IntPredicate test) {
        long[] words = new long[panels / Long.SIZE + 1];
        for (int panel = 0; panel < panels; panel++) {
            words[wordOf(panel)] |= test.test(panel) ? bit(panel) : 0;
        }
        return ofWords(words);
    }

    /** Reads the set from the save of a bridge with so many panels. */
    static PanelSet read(PayloadReader in, int panels) {
        if (panels <= Long.SIZE) {
            return new PanelSet(NO_WORDS, in.bits(panels));
        }
        long[] words = new long[wordOf(panels - 1) + 1];
        Arrays.setAll(words, index -> in.bits(panelsInWord(index, panels)));
        return ofWords(words);
    }

    void write(PayloadWriter out, int panels) {
        for (int index = 0; index <= wordOf(panels - 1); index++) {
            out.bits(panelsInWord(index, panels), word(index));
        }
    }

    private static int panelsInWord(int index, int panels) {
        return Math.min(Long.SIZE, panels - index * Long.SIZE);
    }

    private static PanelSet ofWords(long[] words) {
        int top = words.length - 1;
        while (top > 0 && words[top] == 0) {
            top--;
        }
        return new PanelSet(top == 0 ? NO_WORDS : Arrays.copyOf(words, top), words[top]);
    }

    boolean contains(int panel) {
        return oneIfContains(panel) == 1;
    }

    /** Returns 1 or 0, for a caller who adds up answers: a processor often mispredicts a branch on a random panel. */
    int oneIfContains(int panel) {
        return (int) (word(wordOf(panel)) >>> panel) & 1;
    }

    boolean containsAll(PanelSet other) {
        return other.intersect(this).equals(other);
    }

    int size() {
        int size = Long.bitCount(topWord);
        for (long word : lowerWords) {
            size += Long.bitCount(word);
        }
        return size;
    }

    /** Returns the highest panel, or -1 if there is none. */
    int last() {
        return highestIn(lowerWords.length, topWord);
    }

    /** Returns the number of spaces up to and including that of the highest panel. */
    int spacesReached(int lanes) {
        return (last() + lanes) / lanes;
    }

    /** Returns the highest panel below {@code panel}, or -1 if there is none. */
    int lastBefore(int panel) {
        int index = wordOf(panel);
        long word = word(index) & (bit(panel) - 1);
        while (word == 0 && index > 0) {
            word = word(--index);
        }
        return highestIn(index, word);
    }

    /** Visits each panel of this set in order, as safe if it is in the other set too. */
    void visit(PanelSet safe, int lanes, BridgeMap.Visitor visitor) {
        for (int index = 0; index <= lowerWords.length; index++) {
            long safeBits = safe.word(index);
            for (long bits = word(index); bits != 0; bits &= bits - 1) {
                int panel = index * Long.SIZE + Long.numberOfTrailingZeros(bits);
                int space = lanes == 2 ? panel >>> 1 : panel / lanes; // Dividing costs a drawn game a tenth more.
                visitor.visit(space, Lane.of(panel - space * lanes), UNSAFE_OR_SAFE[(int) (safeBits >>> panel) & 1]);
            }
        }
    }

    /** Returns the set with a panel in it: this very one, if it is there already. */
    PanelSet with(int panel) {
        if (contains(panel)) {
            return this;
        }
        int index = wordOf(panel);
        if (index == lowerWords.length) {
            return new PanelSet(lowerWords, topWord | bit(panel));
        }
        long[] words = Arrays.copyOf(lowerWords, Math.max(index, lowerWords.length) + 1);
        words[lowerWords.length] = topWord;
        words[index] |= bit(panel);
        return ofWords(words);
    }

    /** Returns the set with {@code count} panels from {@code first} on: this very one, if they are there already. */
    PanelSet withRange(int first, int count) {
        PanelSet panels = this;
        for (int panel = first; panel < first + count; panel++) {
            panels = panels.with(panel);
        }
        return panels;
    }

    PanelSet intersect(PanelSet other) {
        if (lowerWords.length == 0) {
            return new PanelSet(NO_WORDS, topWord & other.word(0));
        }
        long[] words = new long[lowerWords.length + 1];
        for (int index = 0; index < words.length; index++) {
            words[index] = word(index) & other.word(index);
        }
        return ofWords(words);
    }

    private long word(int index) {
        if (index == lowerWords.length) {
            return topWord;
        }
        return index < lowerWords.length ? lowerWords[index] : 0;
    }

    private static int wordOf(int panel) {
        return panel >>> 6;
    }

    /** A shift of a long counts modulo 64, so this is the panel's bit within its word. */
    private static long bit(int panel) {
        return 1L << panel;
    }

    private static int highestIn(int index, long word) {
        return (index + 1) * Long.SIZE - 1 - Long.numberOfLeadingZeros(word);
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof PanelSet)) {
            return false;
        }
        PanelSet that = (PanelSet) other;
        return topWord == that.topWord && Arrays.equals(lowerWords, that.lowerWords);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(lowerWords) + Long.hashCode(topWord);
    }
}
