import java.util.concurrent.ThreadLocalRandom;
import net.minestom.server.MinecraftServer;
import net.minestom.server.ServerFlag;
import net.minestom.server.component.DataComponents;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.ItemEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.event.item.ItemDropEvent;
import net.minestom.server.event.item.PickupItemEvent;
import net.minestom.server.event.player.PlayerBlockBreakEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.utils.time.TimeUnit;

/** What broken blocks leave and players throw, and the wear on tools. */
final class Drops {
  /** With `hasty`, a thrown item starts higher than vanilla's, has no lift, and can be picked up after 10 ticks, not 40. */
  static void install(boolean hasty) {
    var events = MinecraftServer.getGlobalEventHandler();
    events.addListener(PlayerBlockBreakEvent.class, event -> {
      Player player = event.getPlayer();
      ItemStack tool = player.getItemInMainHand();
      Material loot = lootOf(event.getBlock(), tool.material().key().value().endsWith("_pickaxe"));
      if (loot != null) pop(player.getInstance(), event.getBlockPosition().asVec().add(0.5, 0.4, 0.5), ItemStack.of(loot));
      if (!tool.has(DataComponents.MAX_DAMAGE)) return;
      int damage = tool.get(DataComponents.DAMAGE, 0) + 1;
      player.setItemInMainHand(
          damage < tool.get(DataComponents.MAX_DAMAGE) ? tool.with(DataComponents.DAMAGE, damage) : ItemStack.AIR);
    });
    events.addListener(ItemDropEvent.class, event -> {
      Player player = event.getPlayer();
      Vec speed = player.getPosition().direction().mul(0.3);
      if (!hasty) speed = speed.add(jitter(0.015), 0.1 + jitter(0.05), jitter(0.015));
      Point hand = player.getPosition().add(0, hasty ? 1.5 : 1.32, 0);
      spawn(player.getInstance(), hand, event.getItemStack(), speed, hasty ? 10 : 40);
    });
    events.addListener(PickupItemEvent.class, event -> event.setCancelled(
        !(event.getLivingEntity() instanceof Player player && player.getInventory().addItemStack(event.getItemStack()))));
  }

  private static Material lootOf(Block block, boolean withPickaxe) {
    if (block.registry().requiresTool() && !withPickaxe) return null;
    return switch (block.key().value()) {
      case "oak_leaves" -> null;
      case "grass_block" -> Material.DIRT;
      case "stone" -> Material.COBBLESTONE;
      case "coal_ore" -> Material.COAL;
      default -> block.registry().material();
    };
  }

  static void pop(Instance world, Point at, ItemStack stack) {
    spawn(world, at, stack, new Vec(jitter(0.1), 0.2, jitter(0.1)), 10);
  }

  /** Minestom's speeds are by the second. */
  static Vec perTick(Vec speed) {
    return speed.mul(ServerFlag.SERVER_TICKS_PER_SECOND);
  }

  private static void spawn(Instance world, Point at, ItemStack stack, Vec speed, int delayTicks) {
    var item = new ItemEntity(stack);
    item.setPickupDelay(delayTicks, TimeUnit.SERVER_TICK);
    item.setVelocity(perTick(speed));
    item.setInstance(world, at);
  }

  private static double jitter(double most) {
    return ThreadLocalRandom.current().nextDouble(-most, most);
  }
}
