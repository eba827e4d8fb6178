import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.minestom.server.MinecraftServer;
import net.minestom.server.event.inventory.InventoryCloseEvent;
import net.minestom.server.event.inventory.InventoryItemChangeEvent;
import net.minestom.server.event.inventory.InventoryPreClickEvent;
import net.minestom.server.inventory.AbstractInventory;
import net.minestom.server.inventory.Inventory;
import net.minestom.server.inventory.InventoryType;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.inventory.click.Click;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.utils.inventory.PlayerInventoryUtils;

/** The grids of the inventory and of a table, with the recipes of a first day. */
final class Crafting {
  private static final Map<Material, Character> LETTERS = Map.of(
      Material.AIR, ' ', Material.OAK_LOG, 'L', Material.OAK_PLANKS, 'P', Material.STICK, 'S',
      Material.COBBLESTONE, 'C', Material.COAL, 'K', Material.CHARCOAL, 'K');

  private static final Map<String, ItemStack> RECIPES = Map.ofEntries(
      Map.entry("L", ItemStack.of(Material.OAK_PLANKS, 4)),
      Map.entry("P/P", ItemStack.of(Material.STICK, 4)),
      Map.entry("K/S", ItemStack.of(Material.TORCH, 4)),
      Map.entry("PP/PP", ItemStack.of(Material.CRAFTING_TABLE)),
      Map.entry("PPP/P P/PPP", ItemStack.of(Material.CHEST)),
      Map.entry("CCC/C C/CCC", ItemStack.of(Material.FURNACE)),
      Map.entry("PPP/ S / S ", ItemStack.of(Material.WOODEN_PICKAXE)),
      Map.entry("CCC/ S / S ", ItemStack.of(Material.STONE_PICKAXE)),
      Map.entry("PP/PS/ S", ItemStack.of(Material.WOODEN_AXE)),
      Map.entry("CC/CS/ S", ItemStack.of(Material.STONE_AXE)),
      Map.entry("P/P/S", ItemStack.of(Material.WOODEN_SWORD)),
      Map.entry("C/C/S", ItemStack.of(Material.STONE_SWORD)),
      Map.entry("P/S/S", ItemStack.of(Material.WOODEN_SHOVEL)),
      Map.entry("C/S/S", ItemStack.of(Material.STONE_SHOVEL)));

  /** The cells follow the result's slot. */
  private record Grid(AbstractInventory slots, int result, int side) {
    static Grid of(AbstractInventory slots) {
      if (slots instanceof PlayerInventory) return new Grid(slots, PlayerInventoryUtils.CRAFT_RESULT, 2);
      return ((Inventory) slots).getInventoryType() == InventoryType.CRAFTING ? new Grid(slots, 0, 3) : null;
    }

    int last() {
      return result + side * side;
    }

    ItemStack product() {
      int top = side, bottom = -1, left = side, right = -1;
      for (int cell = 0; cell < side * side; cell++) {
        if (slots.getItemStack(result + 1 + cell).isAir()) continue;
        top = Math.min(top, cell / side);
        bottom = cell / side;
        left = Math.min(left, cell % side);
        right = Math.max(right, cell % side);
      }
      List<String> rows = new ArrayList<>();
      for (int row = top; row <= bottom; row++) {
        var letters = new StringBuilder();
        for (int column = left; column <= right; column++)
          letters.append(LETTERS.getOrDefault(slots.getItemStack(result + 1 + row * side + column).material(), '?'));
        rows.add(letters.toString());
      }
      return RECIPES.getOrDefault(String.join("/", rows), ItemStack.AIR);
    }

    void useOneOfEach() {
      for (int slot = result + 1; slot <= last(); slot++) slots.replaceItemStack(slot, stack -> stack.consume(1));
    }
  }

  static void install() {
    var events = MinecraftServer.getGlobalEventHandler();
    events.addListener(InventoryItemChangeEvent.class, event -> {
      Grid grid = Grid.of(event.getInventory());
      if (grid != null && event.getSlot() > grid.result && event.getSlot() <= grid.last())
        grid.slots.setItemStack(grid.result, grid.product());
    });
    events.addListener(InventoryPreClickEvent.class, event -> {
      Grid grid = Grid.of(event.getInventory());
      if (grid == null || event.getSlot() != grid.result) return;
      event.setCancelled(true);
      PlayerInventory own = event.getPlayer().getInventory();
      ItemStack product = grid.product();
      if (product.isAir()) return;
      if (event.getClick() instanceof Click.LeftShift) {
        while (grid.product().equals(product) && own.addItemStack(product)) grid.useOneOfEach();
      } else if (own.getCursorItem().isAir()) {
        own.setCursorItem(product);
        grid.useOneOfEach();
      }
    });
    events.addListener(InventoryCloseEvent.class, event -> {
      Grid grid = Grid.of(event.getInventory());
      for (int slot = grid == null ? 0 : grid.last(); grid != null && slot > grid.result; slot--) {
        ItemStack stack = grid.slots.getItemStack(slot);
        grid.slots.setItemStack(slot, ItemStack.AIR);
        if (!stack.isAir() && !event.getPlayer().getInventory().addItemStack(stack)) event.getPlayer().dropItem(stack);
      }
    });
  }
}
