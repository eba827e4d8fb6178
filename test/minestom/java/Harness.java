import com.google.gson.Gson;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import net.kyori.adventure.resource.ResourcePackInfo;
import net.kyori.adventure.resource.ResourcePackRequest;
import net.kyori.adventure.text.Component;
import net.minestom.server.MinecraftServer;
import net.minestom.server.ServerFlag;
import net.minestom.server.command.builder.Command;
import net.minestom.server.command.builder.arguments.ArgumentType;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Player;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;
import net.minestom.server.event.player.PlayerDisconnectEvent;
import net.minestom.server.event.player.PlayerSpawnEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.network.packet.server.play.SetTickStatePacket;

/**
 * A survival server on Minestom, which does the login, configuration, chat, digging, placing, pick-ups and window
 * clicks. Takes PORT SEED SPREAD HASTY, answers each line of its input with one of JSON, and ends with its input.
 */
public final class Harness {
  private static final Map<String, ItemStack[]> saved = new ConcurrentHashMap<>();
  private static final Map<String, Integer> packsLoaded = new ConcurrentHashMap<>();

  public static void main(String[] args) throws Exception {
    var server = MinecraftServer.init();
    var random = new Random(Long.parseLong(args[1]));
    Instance world = Land.create(random);
    admitPlayers(world, random, Double.parseDouble(args[2]));
    addWhispers();
    Drops.install(Boolean.parseBoolean(args[3]));
    Crafting.install();
    Stations.install();
    Animals.install(world);
    server.start("127.0.0.1", Integer.parseInt(args[0]));
    System.out.println("\"ready\"");

    var input = new BufferedReader(new InputStreamReader(System.in));
    for (String line; (line = input.readLine()) != null; ) {
      String[] words = line.split(" ");
      MinecraftServer.getSchedulerManager()
          .scheduleNextTick(() -> System.out.println(new Gson().toJson(obey(words))));
    }
    Runtime.getRuntime().halt(0);
  }

  /** `look NAME`, `give NAME ITEM COUNT` or `push NAME X Y Z`, in blocks a tick. Each tells of that player. */
  private static Object obey(String[] words) {
    Player player = playerNamed(words[1]);
    if (player == null) return null;
    if (words[0].equals("give"))
      player.getInventory().addItemStack(ItemStack.of(Material.fromKey(words[2]), Integer.parseInt(words[3])));
    if (words[0].equals("push"))
      player.setVelocity(
          Drops.perTick(
              new Vec(Double.parseDouble(words[2]), Double.parseDouble(words[3]), Double.parseDouble(words[4]))));
    Map<String, Integer> inventory = new HashMap<>();
    for (ItemStack stack : player.getInventory().getItemStacks())
      if (!stack.isAir()) inventory.merge(stack.material().key().value(), stack.amount(), Integer::sum);
    Pos at = player.getPosition();
    return Map.of(
        "inventory", inventory,
        "position", Map.of("x", at.x(), "y", at.y(), "z", at.z()),
        "sprinting", player.isSprinting(),
        "packs", packsLoaded.getOrDefault(words[1], 0));
  }

  private static Player playerNamed(String name) {
    return MinecraftServer.getConnectionManager().getOnlinePlayerByUsername(name);
  }

  private static void admitPlayers(Instance world, Random random, double spread) {
    var events = MinecraftServer.getGlobalEventHandler();
    events.addListener(AsyncPlayerConfigurationEvent.class, event -> {
      event.setSpawningInstance(world);
      double x = 0.5 + spread * (2 * random.nextDouble() - 1), z = 0.5 + spread * (2 * random.nextDouble() - 1);
      event.getPlayer().setRespawnPoint(new Pos(x, Land.SURFACE, z));
      requirePack(event.getPlayer());
    });
    events.addListener(PlayerSpawnEvent.class, event -> {
      Player player = event.getPlayer();
      player.sendPacket(new SetTickStatePacket(ServerFlag.SERVER_TICKS_PER_SECOND, false));
      ItemStack[] items = saved.get(player.getUsername());
      if (items != null) player.getInventory().copyContents(items);
      requirePack(player);
    });
    events.addListener(PlayerDisconnectEvent.class, event ->
        saved.put(event.getPlayer().getUsername(), event.getPlayer().getInventory().getItemStacks()));
  }

  /** Minestom holds a login until the pack is answered, and kicks a player who declines. Nothing serves the file. */
  private static void requirePack(Player player) {
    var pack = ResourcePackInfo.resourcePackInfo(UUID.randomUUID(), URI.create("https://pack.invalid/a.zip"), "0".repeat(40));
    player.sendResourcePacks(
        ResourcePackRequest.resourcePackRequest().packs(pack).required(true).callback((id, status, audience) -> {
          if (!status.intermediate()) packsLoaded.merge(player.getUsername(), 1, Integer::sum);
        }).build());
  }

  private static void addWhispers() {
    var target = ArgumentType.Word("target");
    var message = ArgumentType.StringArray("message");
    var command = new Command("msg", "tell", "w");
    command.addSyntax((sender, context) -> {
      Player listener = playerNamed(context.get(target));
      if (listener == null || !(sender instanceof Player speaker)) return;
      listener.sendMessage(Component.translatable(
          "commands.message.display.incoming",
          Component.text(speaker.getUsername()),
          Component.text(String.join(" ", context.get(message)))));
    }, target, message);
    MinecraftServer.getCommandManager().register(command);
  }
}
