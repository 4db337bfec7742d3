/** What the exported packages share. Nothing here is API. */
package dev.bridgegame.internal;
