package dev.bridgegame.benchmarks;

/** The baseline for the console: the least that a JVM can be started for. */
public final class HelloWorld {
    private HelloWorld() {}

    public static void main(String[] args) {
        System.out.println("Hello, world");
    }
}
