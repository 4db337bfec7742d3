# A JSON library finds a view's keys, and the names of enum constants, by reflection.
-keep class dev.bridgegame.view.* { *; }
-keep enum dev.bridgegame.** { *; }

# No code reads this field. It makes Gson refuse a game, which it would write without the bridge.
-keepclassmembers class dev.bridgegame.game.Course { java.lang.Class notForJson; }
-keepnames class dev.bridgegame.game.Course$*
