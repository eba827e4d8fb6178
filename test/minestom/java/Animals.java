import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.entity.metadata.animal.SheepMeta;
import net.minestom.server.event.entity.EntityAttackEvent;
import net.minestom.server.event.entity.EntityDeathEvent;
import net.minestom.server.event.player.PlayerEntityInteractEvent;
import net.minestom.server.event.player.PlayerUseItemEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;

/** Pigs, a cow and a sheep, which stand still, and what shears and buckets do. */
final class Animals {
  static void install(Instance world) {
    add(world, EntityType.COW, 8, -6);
    add(world, EntityType.SHEEP, -8, -6);
    for (int z = 4; z <= 8; z += 2) add(world, EntityType.PIG, 8, z);

    var events = MinecraftServer.getGlobalEventHandler();
    events.addListener(EntityAttackEvent.class, event -> {
      if (event.getTarget() instanceof EntityCreature animal) animal.damage(Damage.fromEntity(event.getEntity(), 2));
    });
    events.addListener(EntityDeathEvent.class, event -> {
      Entity dead = event.getEntity();
      if (dead.getEntityType() == EntityType.PIG) Drops.pop(world, dead.getPosition(), ItemStack.of(Material.PORKCHOP));
    });
    events.addListener(PlayerEntityInteractEvent.class, event -> {
      Entity animal = event.getTarget();
      Material held = event.getPlayer().getItemInMainHand().material();
      if (held == Material.BUCKET && animal.getEntityType() == EntityType.COW) fill(event.getPlayer(), Material.MILK_BUCKET);
      if (held == Material.SHEARS && animal.getEntityMeta() instanceof SheepMeta sheep && !sheep.isSheared()) {
        sheep.setSheared(true);
        Drops.pop(world, animal.getPosition().add(0, 1, 0), ItemStack.of(Material.WHITE_WOOL));
      }
    });
    events.addListener(PlayerUseItemEvent.class, event -> {
      if (event.getItemStack().material() != Material.BUCKET) return;
      Pos eyes = event.getPlayer().getPosition().add(0, event.getPlayer().getEyeHeight(), 0);
      Block seen = Block.AIR;
      for (double reach = 0; reach < 4.5 && seen.isAir(); reach += 0.05) seen = world.getBlock(eyes.add(eyes.direction().mul(reach)));
      if (seen.compare(Block.WATER)) fill(event.getPlayer(), Material.WATER_BUCKET);
    });
  }

  private static void add(Instance world, EntityType type, int x, int z) {
    var animal = new EntityCreature(type);
    animal.setHealth(10);
    animal.setInstance(world, new Pos(x + 0.5, Land.SURFACE, z + 0.5));
  }

  private static void fill(Player player, Material full) {
    player.setItemInMainHand(player.getItemInMainHand().consume(1));
    player.getInventory().addItemStack(ItemStack.of(full));
  }
}
