import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Point;
import net.minestom.server.event.player.PlayerBlockBreakEvent;
import net.minestom.server.event.player.PlayerBlockInteractEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.inventory.Inventory;
import net.minestom.server.inventory.InventoryType;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.timer.TaskSchedule;

/** Tables, chests and furnaces. A furnace makes only charcoal. */
final class Stations {
  private static final int INPUT = 0, FUEL = 1, OUTPUT = 2, COOK_TICKS = 200;
  private static final Map<Material, Integer> BURN_TICKS = Map.of(
      Material.COAL, 1600, Material.CHARCOAL, 1600, Material.OAK_LOG, 300, Material.OAK_PLANKS, 300,
      Material.STICK, 100, Material.WOODEN_PICKAXE, 200);
  private static final Map<Point, Inventory> contents = new ConcurrentHashMap<>();

  static void install() {
    var events = MinecraftServer.getGlobalEventHandler();
    events.addListener(PlayerBlockInteractEvent.class, event -> {
      Instance world = event.getPlayer().getInstance();
      Point block = event.getBlockPosition();
      Inventory window = switch (event.getPlayer().isSneaking() ? "" : event.getBlock().key().value()) {
        case "crafting_table" -> new Inventory(InventoryType.CRAFTING, "Crafting");
        case "chest" -> contents.computeIfAbsent(block, at -> new Inventory(InventoryType.CHEST_3_ROW, "Chest"));
        case "furnace" -> contents.computeIfAbsent(block, at -> new Furnace(world, at).slots);
        default -> null;
      };
      if (window == null) return;
      event.setBlockingItemUse(true);
      event.getPlayer().openInventory(window);
    });
    events.addListener(PlayerBlockBreakEvent.class, event -> {
      Inventory spilt = contents.remove(event.getBlockPosition());
      if (spilt == null) return;
      for (ItemStack stack : spilt.getItemStacks())
        if (!stack.isAir()) Drops.pop(event.getPlayer().getInstance(), event.getBlockPosition().asVec().add(0.5), stack);
    });
  }

  private static final class Furnace {
    final Inventory slots = new Inventory(InventoryType.FURNACE, "Furnace");
    private int fire, cooked;

    Furnace(Instance world, Point at) {
      world.scheduler().submitTask(() -> {
        Block block = world.getBlock(at);
        if (!block.compare(Block.FURNACE)) return TaskSchedule.stop();
        tick();
        Block shown = block.withProperty("lit", String.valueOf(fire > 0));
        if (shown.stateId() != block.stateId()) world.setBlock(at, shown);
        return TaskSchedule.nextTick();
      });
    }

    private void tick() {
      ItemStack output = slots.getItemStack(OUTPUT);
      boolean loaded = slots.getItemStack(INPUT).material() == Material.OAK_LOG && output.amount() < 64;
      if (fire > 0) fire--;
      if (fire == 0 && loaded) {
        fire = BURN_TICKS.getOrDefault(slots.getItemStack(FUEL).material(), 0);
        if (fire > 0) slots.replaceItemStack(FUEL, fuel -> fuel.consume(1));
      }
      cooked = loaded && fire > 0 ? cooked + 1 : 0;
      if (cooked < COOK_TICKS) return;
      cooked = 0;
      slots.replaceItemStack(INPUT, input -> input.consume(1));
      slots.setItemStack(OUTPUT, ItemStack.of(Material.CHARCOAL, output.isAir() ? 1 : output.amount() + 1));
    }
  }
}
