package dev.bridgegame.examples.minecraft;

import static dev.bridgegame.examples.minecraft.Geometry.FLOOR;
import static dev.bridgegame.examples.minecraft.Geometry.GATE;
import static dev.bridgegame.examples.minecraft.Geometry.PLATFORM;
import static dev.bridgegame.examples.minecraft.Geometry.SURFACE;

import dev.bridgegame.bridge.Lane;
import dev.bridgegame.examples.minecraft.Geometry.Area;
import dev.bridgegame.examples.minecraft.Geometry.Column;
import dev.bridgegame.examples.minecraft.Geometry.Panel;
import dev.bridgegame.game.BridgeMap;
import dev.bridgegame.game.Mark;
import dev.bridgegame.round.Phase;
import dev.bridgegame.round.Round;
import java.util.List;
import java.util.Optional;
import net.kyori.adventure.sound.Sound;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.network.packet.server.play.ParticlePacket;
import net.minestom.server.particle.Particle;
import net.minestom.server.sound.SoundEvent;

/** The blocks of the world. They are drawn from what the players have discovered, so they cannot give the answer away. */
record Stage(Instance world, Geometry geometry) {
    /** It is above the floor, so that the drop from it makes a client report where it is. */
    static final Pos SPAWN = new Pos(PLATFORM.middleX(), SURFACE + 1, PLATFORM.middleZ());

    void build() {
        fill(PLATFORM, FLOOR, Block.SMOOTH_STONE);
        fill(geometry.areaOf(new Panel(geometry.spaces(), Lane.of(0))), FLOOR, Block.GOLD_BLOCK);
        for (int y = SURFACE; y < SURFACE + 2; y++) {
            fill(PLATFORM, y, Block.STONE_BRICKS);
            fill(new Area(GATE.x(), PLATFORM.z() + 1, GATE.width(), PLATFORM.depth() - 1), y, Block.AIR);
        }
    }

    void draw(Round round) {
        Block gate = round.phase() == Phase.LOBBY ? Block.RED_STAINED_GLASS : Block.AIR;
        fill(GATE, SURFACE, gate);
        fill(GATE, SURFACE + 1, gate);
        BridgeMap known = round.match().discovered();
        for (int space = 0; space < geometry.spaces(); space++) {
            for (Lane lane : List.of(Lane.of(0), Lane.of(1))) {
                fill(
                        geometry.areaOf(new Panel(space, lane)),
                        FLOOR,
                        known.mark(space, lane) == Mark.UNSAFE ? Block.AIR : Block.GLASS);
            }
        }
    }

    void shatter(Panel panel) {
        Pos middle = middleOf(panel);
        world.playSound(Sound.sound(SoundEvent.BLOCK_GLASS_BREAK, Sound.Source.BLOCK, 4, 1), middle);
        world.sendGroupedPacket(
                new ParticlePacket(Particle.BLOCK.withBlock(Block.GLASS), middle, new Vec(0.6, 0.2, 0.6), 0, 60));
    }

    Pos middleOf(Panel panel) {
        Area area = geometry.areaOf(panel);
        return new Pos(area.middleX(), SURFACE, area.middleZ());
    }

    /**
     * The whole panel on which a move ends. A client moves down before it moves sideways, so it may touch a panel, and jump
     * again from it, though the position that it reports is already past the edge.
     */
    Optional<Panel> panelUnder(Pos from, Pos to) {
        return geometry.panelUnder(to.x(), to.y(), to.z())
                .or(() -> geometry.panelUnder(from.x(), to.y(), from.z()))
                .filter(panel -> !world.getBlock(middleOf(panel).withY(FLOOR)).isAir());
    }

    private void fill(Area area, int y, Block block) {
        for (Column column : area.columns()) {
            world.loadChunk(new Vec(column.x(), y, column.z())).join();
            if (!world.getBlock(column.x(), y, column.z()).equals(block)) {
                world.setBlock(column.x(), y, column.z(), block);
            }
        }
    }
}
