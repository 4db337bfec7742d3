# A JSON library finds a view's keys, and the names of enum constants, by reflection.
-keep class dev.bridgegame.view.* { *; }
-keep enum dev.bridgegame.** { *; }
