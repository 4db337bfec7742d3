# A JSON library finds a view's keys, and the names of enum constants, by reflection.
-keep class dev.bridgegame.view.* { *; }
-keep enum dev.bridgegame.** { *; }

# No code reads these fields. They make Gson refuse a game, which it would write without the bridge.
-keepclassmembers class dev.bridgegame.game.Course { *** notForJson; }
-keep class dev.bridgegame.game.Course$* { <fields>; }

# No code calls this getter. It makes Jackson refuse a game, which it would write as an empty object.
-keepclassmembers class dev.bridgegame.** { public *** getNotForJson(); }
