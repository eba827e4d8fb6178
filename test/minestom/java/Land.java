import java.util.Random;
import net.minestom.server.MinecraftServer;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;

/** A flat meadow over stone and coal, with a ring of oaks and a pond. */
final class Land {
  /** Where feet are. */
  static final int SURFACE = 64;

  static Instance create(Random random) {
    Instance world = MinecraftServer.getInstanceManager().createInstanceContainer();
    world.setGenerator(unit -> {
      unit.modifier().fillHeight(47, 48, Block.BEDROCK);
      unit.modifier().fillHeight(48, SURFACE - 3, Block.STONE);
      unit.modifier().fillHeight(SURFACE - 3, SURFACE - 1, Block.DIRT);
      unit.modifier().fillHeight(SURFACE - 1, SURFACE, Block.GRASS_BLOCK);
    });
    for (int tree = 0; tree < 12; tree++) {
      double angle = tree * Math.PI / 6, away = 14 + random.nextInt(8);
      plantOak(world, (int) (away * Math.cos(angle)), (int) (away * Math.sin(angle)), 4 + random.nextInt(2));
    }
    for (int vein = 0; vein < 12; vein++) {
      int x = random.nextInt(-24, 24), y = random.nextInt(54, 59), z = random.nextInt(-24, 24);
      fill(world, x, y, z, 2, 2, 2, Block.COAL_ORE);
    }
    fill(world, -9, SURFACE - 1, 6, 2, 1, 2, Block.WATER);
    return world;
  }

  private static void plantOak(Instance world, int x, int z, int height) {
    Block leaves = Block.OAK_LEAVES.withProperty("distance", "2");
    fill(world, x - 2, SURFACE + height - 2, z - 2, 5, 2, 5, leaves);
    fill(world, x - 1, SURFACE + height, z - 1, 3, 1, 3, leaves);
    fill(world, x, SURFACE, z, 1, height, 1, Block.OAK_LOG);
    world.setBlock(x, SURFACE - 1, z, Block.DIRT);
  }

  private static void fill(Instance world, int x, int y, int z, int width, int height, int depth, Block block) {
    for (int dx = 0; dx < width; dx++)
      for (int dy = 0; dy < height; dy++)
        for (int dz = 0; dz < depth; dz++) world.setBlock(x + dx, y + dy, z + dz, block);
  }
}
