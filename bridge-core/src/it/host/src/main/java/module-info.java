module host {
    requires dev.bridgegame.core;
}
