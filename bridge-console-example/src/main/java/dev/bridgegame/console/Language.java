package dev.bridgegame.console;

/** The languages of the game. The default locale plays no part. */
enum Language {
    KO,
    EN
}
