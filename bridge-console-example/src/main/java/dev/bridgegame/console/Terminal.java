package dev.bridgegame.console;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.Properties;

/** The standard streams, in the charsets that the JVM found for them. */
final class Terminal {
    private final InputStream in;
    private final OutputStream out;
    private final OutputStream err;
    private final Charset inputCharset;
    private final Charset outputCharset;

    Terminal(InputStream in, OutputStream out, OutputStream err, Properties system) {
        this.in = in;
        this.out = out;
        this.err = err;
        // As System.out does: with no console and no flag, JDK 17 takes file.encoding, and later ones native.encoding.
        Charset platform = charset(system, "native.encoding", UTF_8);
        if ("17".equals(system.getProperty("java.specification.version"))) {
            platform = charset(system, "file.encoding", platform);
        }
        Charset console = charset(system, "sun.stdout.encoding", platform);
        this.outputCharset = charset(system, "stdout.encoding", console);
        this.inputCharset = charset(system, "stdin.encoding", outputCharset);
    }

    LineReader input() {
        return new LineReader(in, inputCharset);
    }

    Writer output() {
        return new OutputStreamWriter(out, outputCharset);
    }

    Writer errors() {
        return new OutputStreamWriter(err, outputCharset);
    }

    boolean showsKorean() {
        return outputCharset.newEncoder().canEncode('가');
    }

    private static Charset charset(Properties system, String key, Charset fallback) {
        try {
            Charset charset = Charset.forName(system.getProperty(key, fallback.name()));
            // ASCII is what a missing locale (LANG=C) reports, and such a terminal nearly always shows UTF-8.
            return charset.equals(US_ASCII) ? UTF_8 : charset;
        } catch (IllegalArgumentException unknown) {
            return fallback;
        }
    }
}
