module host {
    requires com.google.gson;
    requires dev.bridgegame.core;
}
