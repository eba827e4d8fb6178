# Ways in which players word orders. A language model wrote and labelled them, and the parser has been fitted to them.
# They are not a sample of real chat, and new wordings are read less often than these.
#
# Steve whispers each line to a crew of Alice, Bob and Charlie. He stands at 10 64 10 and looks at a chest at 12 64 10.
# Each key is the order in its plainest words, after `NAME:` if it is for certain bots. A key that starts with `!` is
# a chat command. The lines under `unreadable` must start nothing and stop nothing.

64 logs:
  - a stack of wood
  - get me 64 wood
  - can you guys get a stack of logs
  - i need 64 logs of any kind
  - chop 64 logs please
  - 64 wood pls
  - go cut down a stack of logs for me thx
  - 1 stack any wood
  - logs x64
  - could somebody fetch like 64 logs for me? ty
  - go punch some trees, i need 64 logs
  - '64 logs would be nice :)'
  - ayo get 64 logs for the house real quick <3
  - 1 stakc of logs
  - im building a barn, get me 64 logs
  - we're out of wood, go chop a stack
  - 64 logs please, im making a bridge
  - need a stack of logs to finish the roof
  - get 64 logs while i dig the basement
  - could really use 64 logs right about now
  - wood! a stack of it
  - how about you get me 64 logs
  - head out and chop 64 logs
  - 64 logs, any type is fine
  - 'new task: chop 64 logs'
  - bring back a stack of logs
16 logs:
  - some wood
  - get some wood
  - could you fetch me some logs?
  - hey, we need some wood
  - go chop some trees
  - grab some wood for me would ya
  - need sum wood
20 food:
  - 20 food
  - bring me 20 pieces of food
  - twenty food please
16 food:
  - some food
  - i'm hungry, get me some food
  - get me something to eat
  - im starving bring some food
  - can we get some food over here
  - fetch us something to eat please
  - some food would be awesome
  - im starving, bring food
  - we need food
  - can i get some food over here
  - food pls
  - got no food, can you get some
32 planks:
  - half a stack of planks
  - 32 wooden planks
  - make 32 planks, any kind
3 wool:
  - 3 wool, any colour
  - three wool
1 bed:
  - make me a bed
  - i need a bed!!!
  - can somebody make me a bed
  - i need a bed before it gets dark
iron helmet, iron chestplate, iron leggings, iron boots:
  - a set of iron armor
  - a full set of iron armor
  - full iron armour
  - make me iron armor
  - can i get a full set of iron armour please
  - iron armor set
  - full iron
  - a suit of iron armor
  - full iron armor pls
  - Please make me a complete set of iron armour.
  - get me an iron armor set
  - i need iron armor, im going to the nether
  - make me a full iron armor set
  - kit me out in iron armor
  - can i have a complete set of iron armor
2 leather helmets, 2 leather chestplates, 2 leather leggings, 2 leather boots:
  - 2 sets of leather armor
  - two full sets of leather armour
stone pickaxe, stone axe, stone shovel, stone sword, stone hoe:
  - stone tools
  - a set of stone tools
  - craft me some stone tools
  - i'd like a full set of stone tools
  - make me a set of stone tools
  - need stone tools guys
wooden pickaxe, wooden axe, wooden shovel, wooden sword, wooden hoe, 8 torches:
  - wood tools and 8 torches
1 bookshelf:
  - bookshlef
  - yo can u make a bookshelf
  - would you mind making me a bookshelf?
  - I WANT A BOOKCASE
  - build me a bookshelf
  - one bookshelf, thanks a lot
3 diamonds:
  - 3 dimonds
  - find me 3 diamonds
  - go mine 3 diamonds plz
  - gimme 3 diamonds
  - go find 3 dias bro
  - can i pls have 3 diamonds 🙏
64 cobblestone:
  - a stack of cobbelstone
  - 64 cobble stone
  - dig up a stack of cobble
  - when you get a chance, grab 64 cobblestone
  - gimme a stack of cobble
  - i need 64 cobbelstone for the wall
1 iron pickaxe:
  - an iron pick
  - iron pickax
  - i could use a new iron pickaxe
  - iron pickaxe x1
  - my pick broke, make me an iron pickaxe
  - need a iron pick
  - one iron pickaxe when you get a chance
  - i need a pickaxe, an iron one
  - iron pickaxe for me please
  - craft an iron pick cuz mine is almost dead
  - can somebody make me another iron pickaxe
  - one iron pickaxe to go mining with
  - i lost my stuff, can you make an iron pickaxe
8 cooked beef:
  - cook 8 steaks
  - 8 steak please and thank you
  - cook 8 beef
  - 8 steak plz im hungry
16 iron ingots:
  - smelt 16 iron
  - we're going to need 16 iron ingots
  - smelt 16 raw iron
4 light gray wool:
  - 4 light grey wool
1 light blue dye:
  - light blue dye
1 lightning rod:
  - lightning rod
1 chest:
  - a chest
  - make a chest
1 stone:
  - stone
2 chests and 1 furnace:
  - 2 chests and a furnace
96 cobblestone:
  - one and a half stacks cobble
  - 1.5 stx of cobble
  - a stack of cobble, also half a stack o cobble
3 golden apples:
  - 3 gapples
  - give me three gaps

64 cobblestone into chest at 12 64 10:
  - 64 cobblestone into this chest
  - put a stack of cobble in this chest
  - get 64 cobblestone and put it in this chest
  - bring 64 cobblestone to the chest at 12, 64, 10
  - deliver 64 cobble into the chest at x=12 y=64 z=10
  - mine 64 cobble and dump it in the chest im looking at
  - chuck 64 cobble in this dub
  - 64 cobble -> this chest
  - take a stack of cobble to the chest @ X 12 / Y 64 / Z 10
  - mine a stack of cobble, put it in this chest
  - this chest needs 64 cobblestone
  - get 64 cobble then drop it off in this chest
  - stick 64 cobble in here
  - load this chest with 64 cobble
32 logs into chest at -5 70 200:
  - 32 logs into chest at -5 70 200
  - 32 wood in the chest at (-5, 70, 200)
  - drop off 32 logs in the chest at -5/70/200
64 logs into chest at 12 64 10:
  - throw 64 logs in this chest for me
  - put a stack of logs in this chest
  - get 64 wood and drop it in this chest
  - chop a stack of wood into this chest pls
16 iron ingots into chest at 40 66 -18:
  - deliver 16 iron ingots to the chest at 40 66 -18
  - 16 iron ingots in the chest at 40, 66, -18
32 coal into chest at 12 64 10:
  - mine 32 coal and put it in that chest
128 cobblestone into chest at 12 64 10:
  - fill this chest with 2 stacks of cobblestone
  - i want 128 cobble in this chest
20 bread into chest at 12 64 10:
  - make 20 bread and leave it in the chest im looking at
  - add 20 bread to this chest
64 sand into chest at -102 68 7:
  - bring a stack of sand to chest -102 68 7
  - 64 sand into the chest at (-102, 68, 7) thanks
32 sand into chest at 12 64 10:
  - dig 32 sand and store it in this chest
  - 32 sand, in this chest please
  - drop 32 sand into the chest in front of me
  - i need 32 sand put in this chest

keep 64 logs in chest at 12 64 10:
  - keep 64 logs in this chest
  - keep this chest stocked with 64 logs
  - keep a stack of wood in this chest please
  - make sure this chest always has 64 logs
  - always keep 64 logs in the chest at 12 64 10
  - keep this chest topped up with a stack of logs
  - maintain 64 logs in this chest
  - restock this chest with 64 logs whenever it runs low
  - this chest should always have 64 logs
keep 32 bread and 16 torches in chest at 0 65 -3:
  - keep 32 bread and 16 torches in the chest at 0 65 -3
keep 64 torches in chest at 12 64 10:
  - keep this chest stocked with 64 torches
  - make sure theres always a stack of torches in this chest
  - keep this chest full of 64 torches
  - there should always be 64 torches in this chest
  - always have a stack of torches in this chest
  - keep 64 torches in this chest so i can go caving
  - keep at least 64 torches in that chest
keep 32 bread in chest at 12 64 10:
  - always keep 32 bread in this chest
  - keep 32 bread in here at all times
  - i always want 32 bread in this chest
  - make sure there's always 32 bread in this chest
  - keep this chest at 32 bread
  - never let this chest go below 32 bread
  - make sure this chest stays stocked with 32 bread
keep 128 cobblestone in chest at -14 63 55:
  - keep 2 stacks of cobble in the chest at -14 63 55
keep 64 coal in chest at 12 64 10:
  - keep this chest topped up with a stack of coal
  - from now on keep 64 coal in this chest
keep 20 food in chest at 12 64 10:
  - this chest should always have 20 food in it
keep 32 arrows in chest at 3 71 -60:
  - keep 32 arrows stocked in chest at 3 71 -60

store:
  - store
  - put your stuff away
  - unload
  - empty your pockets
  - store everything
  - go deposit your items
  - dump your inventory in the chests
  - your inventories are full, go unload
  - clear out ur inventory
  - go unload your inventories
  - go drop off your stuff in storage
  - empty your pockets into the chests
  - stash your loot
  - put away your stuff
  - go empty your inventories
  - dump everything in the chests
  - put everything in the chests
  - unload what you're carrying
  - store all that junk
  - put your things back in storage
  - put all your items away
  - go unload your stuff
  - drop your stuff in the chests
  - deposit everything you have
  - empty out your inventory
  - store your loot, it's getting dark
store in chest at 12 64 10:
  - put everything in this chest
  - unload into this chest
  - throw all your stuff in this chest
  - store your stuff in the chest at 12 64 10
  - dump your stuff in this chest
  - store everything in this chest please
  - deposit your items in that chest
  - dump it all in here
  - empty your inventory into this chest
  - put what you have in this chest
store 20 cobblestone:
  - store 20 cobblestone
  - put away 20 cobble
  - stash 20 cobblestone
store all dirt:
  - store the dirt
  - put all your dirt away
store all cobblestone:
  - put away all the cobble
store 30 dirt:
  - put away 30 dirt
store in chest at 8 64 25:
  - unload at the chest at 8 64 25

sort at 10 64 10:
  - sort
  - sort the chests
  - sort my chests please
  - organize these chests
  - can you organise the storage
  - tidy up the chests
  - srot the chests
  - my chests are a mess, sort them
  - plz organize the chest room
  - can you organize my chests
  - these chests are a mess, sort them out
  - tidy up the chests please
  - sort my storage
  - the storage is a disaster, sort it out
  - sort these chests out for me
  - organize my stuff, i cant find anything
  - chests need sorting
  - get the chests sorted
  - clean up my storage room
  - can you sort through the chests
  - the chests could use some organizing
  - i want my storage sorted
  - sort everything in the chests
  - these chests are chaos, organize them
  - sort out the storage please, its driving me crazy
sort at 10 64 10 radius 5:
  - sort the chests within 5 blocks
  - sort radius 5
sort at 100 64 -20 radius 12:
  - sort chests at 100, 64, -20 radius 12
  - sort r=12 at 100 64 -20
sort at 10 64 10 radius 8:
  - organise all chests within 8 blocks

farm at 10 64 10:
  - farm
  - harvest the crops
  - harvest and replant
  - harvest my farm please
  - do the farming
  - tend the field here
  - havest the crops
  - harvest all the crops and replant them
  - go collect the crops
  - harvest and replant pls
  - could you do the farm here
  - harvst the farm
  - crops are ready, go harvest them
  - Please pick the ripe crops and plant them again.
  - the crops look ready, harvest them
  - time to harvest
  - harvest the farm and replant it
  - crops need harvesting
  - bring in the harvest
  - go do some farming
  - harvest, then replant
  - go harvest
  - harvest everything and replant please
  - can someone get the crops
  - reap the fields
  - get the crops harvested
  - replant the farm
farm at 30 63 30 radius 9:
  - farm at 30 63 30 radius 9
  - harvest the field at 30 63 30 within 9 blocks
  - harvest everything within 9 blocks of 30 63 30
farm at -25 63 48:
  - harvest the field at -25 63 48
keep farming at 10 64 10:
  - keep farming
  - keep the farm harvested
  - keep harvesting and replanting the crops
  - look after my farm
  - keep farming here
  - farm forever
  - just keep on farming til i say stop
  - dont stop farming
  - keep this farm harvested
  - just keep farming here ok
  - keep harvesting and replanting these crops
  - look after this farm from now on
  - keep the farm going while im away
  - take care of the crops for me
  - keep harvesting whenever it's ripe
  - run the farm from now on
  - farm this field continuously
  - keep the crops harvested and replanted
  - you're in charge of the farm
  - always harvest the crops
  - tend the farm until i say stop
  - keep working the fields
20 wheat:
  - harvest 20 wheat
  - farm 20 wheat
128 logs:
  - time to chop trees, i want 128 logs
  - yo can i get 2 stacks of wood
  - We need two stacks of logs, any tree will do.
  - 128 wood asap
32 oak logs:
  - half stack of oak logs pls
  - chop down 32 oak logs
64 spruce planks:
  - could you make a stack of spruce planks
  - 64 spruce plancks
192 cobblestone:
  - 3 stacks cobble
  - go mine three stacks of cobblestone please
24 iron ingots:
  - smelt me 24 iron ingots
  - 24x iron ingot
  - Would you be able to get 24 iron ingots? Thanks!
5 diamonds:
  - find me 5 diamonds
  - can u get 5 dimonds plz
32 coal:
  - half a stack of coal would help
  - go mining for 32 coal
  - we're out of coal, get 32
  - furnaces are empty, need 32 coal
  - 32 coal for smelting
  - go mining and get 32 coal
  - coal is running low, grab 32
  - i need coal. 32 should do
  - half a stack of coal if you would
  - get 32 coal so i can cook
  - mind grabbing 32 coal?
  - let's get 32 coal
  - 32 pieces of coal thanks guys
32 torches:
  - sorry to bother you, can I get 32 torches
  - craft 32 torches
  - i could use 32 torchs
  - going caving, need 32 torches
  - make torches, 32
  - out of torches. craft 32 more
  - 32 torches and make it quick
  - torches x 32
  - help me get 32 torches
12 bread:
  - 12 bread plss
  - bake a dozen bread
  - 12 loaves of bread please
10 cooked beef:
  - cook me 10 steaks
  - 10 steak ty
30 food:
  - 30 food, dont care what kind
1 diamond sword:
  - i want a diamond sword!!
  - craft me a diamond sword bro
  - forge me a diamond sword
  - a diamond sword would be sick
  - i wanna diamond sword
  - make a diamond sword so i can fight the dragon
  - i need you to craft me one diamond sword
  - craft diamond sword
48 glass:
  - ok now get 48 glass
  - 48 glass blocks for the windows
64 sand:
  - i need like 64 sand
  - dig up a stack of sand
6 wool:
  - six wool any color
1 bow and 32 arrows:
  - a bow and 32 arrows please
  - make me a bow + 32 arrows
1 crafting table and 2 furnaces:
  - i need a crafting table and two furnaces
20 ladders:
  - go make twenty ladders
  - hey guys 20 ladders
40 logs:
  - lookin for 40 logs, can someone get em
  - Hello crew, kindly collect forty logs.
  - gather about 40 wood
  - next job is 40 logs
64 birch logs:
  - birch logs, 1 stack
  - lemme get 64 birch logs
128 planks:
  - saw up 128 planks
  - i'm gonna need 2 stacks of planks
  - planks x128 thx
256 cobblestone:
  - 'big order: 256 cobble'
  - 4 stacks of cobbles lol
  - someone go get 256 cobblestone
96 stone bricks:
  - a stack and a half of stone bricks
  - can i have 96 stone briks
64 dirt:
  - shovel up 64 dirt for me
  - just bring a stack of dirt
  - dirt 64
10 iron ingots:
  - ten iron ingots would be great
  - pls pls get me 10 iron ingots
8 gold ingots:
  - do me a favor and get 8 gold ingots
  - 8 gold ignots
2 diamonds:
  - i only need two diamonds
  - go dig for 2 diamonds :D
20 redstone:
  - i need 20 red stone
  - mine 20 redstone dust
10 obsidian:
  - get 10 obsidian for a portal
  - 10 obsidain please and thank you
64 torches:
  - more torches please, 64
  - running low on torches, make a stack
  - whip up 64 torches
16 cooked porkchops:
  - 16 cooked porkchops if you can
  - bring 16 cooked pork chops
64 food:
  - we need a stack of food for the trip
1 diamond pickaxe:
  - can you craft a diamond pickax
  - diamond pick pls
1 iron axe:
  - Could I please have an iron axe?
  - make me a new iron axe
3 buckets:
  - can one of you make 3 buckets
  - three buckets, cheers
4 chests:
  - 4 chests pretty please
  - craft 4 chests for me
  - i need 4 more chests
15 bookshelves:
  - 15 bookshelves for my enchanting room
  - make 15 bookshelfs
24 oak fences:
  - 24 oak fence for the sheep pen
  - um can you make 24 oak fences
diamond helmet, diamond chestplate, diamond leggings, diamond boots:
  - i want full diamond armor
  - hook me up with a set of diamond armour
iron pickaxe, iron axe, iron shovel, iron sword, iron hoe:
  - iron tools please, the whole set
  - can yall craft a full set of iron tools
leather helmet, leather chestplate, leather leggings, leather boots:
  - one set of leather armor
1 iron sword and 1 shield:
  - get me an iron sword n a shield
16 sticks and 8 coal:
  - 16 sticks & 8 coal
32 sand, 32 gravel:
  - collect 32 sand, 32 gravel
16 bread:
  - bake me 16 bread im starving
  - 16 loaves of bread for the road
  - bread please, 16 of them
  - make 16 bread, we have a long trip ahead
  - could i trouble you for 16 bread
  - i'd appreciate 16 bread
64 glass:
  - a stack of glass for the greenhouse
  - smelt up a stack of glass
  - i want to make windows, get me 64 glass
  - glass, one stack
  - 64 glass blocks needed
  - good morning! 64 glass please
48 logs:
  - hey team we need 48 logs for the new dock
  - chop me 48 logs would ya
  - grab 48 wood, i'm starting on the roof
  - 48 logs when ur free
  - can i get like 48 logs
  - go get wood, 48 pieces
  - i could do with 48 logs
  - we're short on logs, bring 48
  - cut down trees until you have 48 logs
  - collect me up 48 logs
20 iron ingots:
  - i need 20 iron to make rails
  - mine and smelt 20 iron
  - 20 iron ingots, thanks in advance
  - get 20 iron, we're making an anvil
  - 'iron ingots: 20'
  - any chance of 20 iron ingots?
  - need iron. like 20
  - your next task is to get 20 iron ingots
128 cobblestone:
  - two stacks of cobble for the castle wall
  - i ran out of cobble, get me 2 more stacks
  - 128 cobblestone would be amazing
  - start mining 128 cobble
  - i want 128 cobblestone mined
  - pls 2 stacks cobble
12 cooked beef:
  - cook up 12 steaks
  - im almost dead, bring 12 steak
  - a dozen steaks please
  - 12 cooked beef for dinner
  - would love 12 steaks
3 white wool:
  - shear 3 white wool for a bed
  - 3 white wool is all i need
  - all i need is 3 white wool
32 oak planks:
  - make 32 oak planks for the floor
  - 32 oak planks, then bring them to me
  - oak planks, half a stack

clear 0 64 0 to 15 69 15:
  - clear 0 64 0 to 15 69 15
  - clear from 0,64,0 to 15,69,15
  - dig out 0 64 0 to 15 69 15
  - clear the area between 0 64 0 and 15 69 15
  - excavate (0, 64, 0) to (15, 69, 15) please
  - clear 0 64 0 15 69 15
  - remove all blocks from 0 64 0 to 15 69 15
clear 20 64 20 to 30 70 30:
  - clear out 20 64 20 to 30 70 30
  - dig out everything from 20 64 20 to 30 70 30
  - clear the area between 20,64,20 and 30,70,30
clear -8 60 -8 to 8 66 8:
  - excavate -8 60 -8 to 8 66 8
  - remove all the blocks from -8 60 -8 to 8 66 8
clear 100 65 40 to 110 72 52:
  - can u clear 100 65 40 - 110 72 52
clear 0 64 0 to 9 68 9:
  - clear out everything between 0 64 0 and 9 68 9
  - dig out 0 64 0 to 9 68 9 for my basement
  - i need 0 64 0 to 9 68 9 cleared
  - clear the region from 0 64 0 to 9 68 9
clear 5 60 5 to 12 65 12:
  - clear out 5 60 5 to 12 65 12, im making a pond
  - dig a hole from 5 60 5 to 12 65 12
  - mine everything from 5,60,5 to 12,65,12
  - get rid of all the blocks between 5 60 5 and 12 65 12

light at 10 64 10:
  - light
  - light up the area
  - light this place up
  - put torches around here
  - its too dark, light it up
  - place some torches so mobs dont spawn
  - we need some light around here
  - light up this area
  - put torches around here so mobs dont spawn
  - its too dark here, light it up
  - torch this area up pls
  - mobs keep spawning, light this area up
  - light up the base so nothing spawns
  - put down some torches here
  - it's pitch black, light the place up
  - get this area lit up
  - this place needs torches
  - light up around here
  - put some torches down, creepers keep spawning
  - place torches around the base
  - can you light this area
  - make it brighter here
  - the yard needs lighting up
light at 10 64 10 radius 20:
  - light up 20 blocks around me
  - light radius 20
  - mob proof a 20 block radius
light at 10 64 10 radius 15:
  - light up everything within 15 blocks
light at 10 64 10 radius 25:
  - spawn proof the place, radius 25
light at 10 64 10 radius 10:
  - light up everything within 10 blocks
  - torch the area in a 10 block radius

build cottage at 10 64 10:
  - build cottage
  - build a cottage here
  - can you build me a cottage please
  - biuld the cottage
  - can u make a cottage right where im standing
  - biuld a cotage
  - start building a cottage PLZZZ
  - ok go ahead and build the cottage
  - build me a cottage
  - can you guys build the cottage right here
  - biuld a cottage here
  - I'd like a cottage built where I'm standing, please.
  - lets build a cottage on this spot
  - cottage here pls
  - start building the cottage
  - we need a cotage, can u bild one
  - i need somewhere to sleep, build a cottage
  - put a cottage here
  - build us a little cottage
  - this is a nice spot, build a cottage here
  - cottage here please
  - i'd love a cottage right here
  - build a cottage for me right here
  - i want a cottage built here
  - make me a cottage, i have nowhere to live
  - let's get a cottage going here
  - could you put up a cottage
  - build the cottage blueprint
build cottage at 20 64 20 facing east:
  - build a cottage at 20 64 20 facing east
  - build cottage facing east at 20, 64, 20
  - at 20, 64, 20 build an east facing cottage
build cottage at 45 65 -30:
  - build a cottage at 45 65 -30
  - put up the cottage at x45 y65 z-30
build cottage at 10 64 10 facing south:
  - make a cottage here facing south
build cottage at -60 70 15 facing west:
  - construct a cottage at -60 70 15, facing west
  - i want the cottage at -60, 70, 15 facing west
build cottage at 10 64 10 facing north:
  - build cottage where i am, face it north
build cottage at 30 64 30 facing south:
  - cottage at 30 64 30 facing south
  - build a cottage at 30 64 30 with the door facing south

come 10 64 10:
  - come to 10 64 10
  - go to 10, 64, 10
  - goto 10 64 10
  - meet me at x:10 y:64 z:10
come:
  - come
  - come here
  - come to me
  - everyone get over here
  - c'mere
  - come back
  - over here guys!
  - COME HEREEEE
  - can yall come 2 me
  - come here guys
  - get over here
  - everyone come to me
  - cmere
  - i need you all to come here
  - can you all come over
  - come back to me
  - com here quick
  - come here, i want to show you something
  - everyone to me
  - get back here
  - come find me
  - i need you here
  - come over here for a sec
  - group up on me
  - come to where i am
  - guys come here real quick
  - come to my position
  - get over here, i found something
  - here please
  - everybody come on over
  - come here i need help
  - meet me here
come 120 70 -45:
  - meet me at 120 70 -45
come -30 64 88:
  - come to -30 64 88 please
go home:
  - go home
  - head home
  - go back to base
  - return home
  - everybody go home now
  - come home
  - ok everybody go home
  - head back to base
  - time to go home guys
  - you can all go home now
  - back to the base everyone
  - it's getting late, head home
  - night is coming, go home
  - get back to base
  - we're done here, go home
  - head back home for the night
  - ok go back home
  - head back to the base, it's raining
  - everyone back home
  - go home and wait
  - let's head home
  - return to base immediately
follow Steve:
  - follow
  - follow me
  - folow me
  - come with me
  - stay with me
  - stick with me guys
  - follow steve
  - cmon keep following me
  - follow me guys
  - alright, everyone follow me please
  - stick with me
  - this way, follow me
  - walk with me
  - just follow me around for a bit
  - follow me, we're going exploring
  - come with me, i found a village
  - follow my lead
  - let's go, follow me
  - stay behind me
  - come follow me
  - keep up with me
  - follow me guys we're going on an adventure
  - come on, follow me
  - you're coming with me
  - follow me please, i know the way
  - stick close to me
  - start following me
follow Alex:
  - follow Alex
  - go with Alex please
  - go follow Alex
  - tag along with Alex
  - follow alex around
  - stay with Alex for now
guard Steve:
  - guard me
  - protect me
  - defend me please
  - watch my back
  - guard me while i mine
  - keep the mobs off me
  - gaurd me pls
  - defend me!!
  - be my bodyguard
  - zombies everywhere, protect me
  - guard me, im going caving
  - help, protect me!
  - cover me im going in
  - i need a bodyguard
  - keep me safe while i build the wall
  - protect me from the skeletons
  - guard me while i work
  - there's a creeper, defend me
  - keep me alive
  - watch over me
  - i need protection
guard Alex:
  - guard Alex
  - protect Alex from mobs
  - keep Alex safe
  - go protect Alex please
stay:
  - stay
  - stay here
  - wait here
  - stay put
  - don't move
  - hold your position
  - wait here a sec
  - stop moving
  - stay right there
  - stay put guys
  - dont move
  - Stay where you are, please.
  - hold position
  - stay here, i'll be right back
  - wait here, dont move
  - stay right where you are
  - wait for me here
  - stand by
  - stay there until i come back
  - stay here for now
  - wait right here, i'm going to look around
  - don't go anywhere
  - just stand there
  - hold still
  - everybody freeze

'Alice: follow Steve':
  - Alice, follow me
  - alice follow me
  - '@Alice follow me'
  - 'Alice: !follow'
  - hey Alice, can you follow me?
  - follow me, Alice
  - follow me alice
  - alice follow me pls
  - hey Alice, come along with me
'Bob: 8 torches':
  - '@Bob !goal 8 torches'
  - Bob make 8 torches
  - bob, i need eight torches
  - make 8 torches bob
'Alice, Bob: go home':
  - Alice and Bob, go home
  - alice, bob go home
'Charlie: stay':
  - Charlie stay
  - Charlie, wait here please
'Bob: 32 cobblestone':
  - bob get 32 cobble
  - Bob, could you mine half a stack of cobblestone?
'Charlie: guard Steve':
  - '@Charlie protect me'
'Charlie: 1 shield':
  - charlie make me a shield
'Bob: come':
  - bob come here
'Alice: stay':
  - Alice wait there
'Alice: farm at 10 64 10':
  - 'alice: harvest the farm'
'Bob, Charlie: 64 logs':
  - bob and charlie go get a stack of wood
'Charlie: go home':
  - Charlie go back home
'Bob: follow Steve':
  - bob ur with me, follow me
  - Bob, stay close and follow
'Alice: 16 glass':
  - Alice can you smelt 16 glass
  - '@alice 16 glass thx'
'Charlie: 20 coal':
  - yo charlie, grab 20 coal
'Alice, Charlie: guard Steve':
  - Alice and Charlie, guard me
'Charlie: come':
  - charlie get over here pls
'Bob: stay':
  - Bob, you stay here
'Bob: sort at 10 64 10':
  - ok bob sort these chests
'Alice: go home':
  - alice head home
'Charlie: build cottage at 10 64 10':
  - Charlie please build a cottage
'Bob: 16 sand':
  - Bob, your job is to get 16 sand
  - bob i need 16 sand for glass
  - 16 sand please bob
'Alice: 8 bread':
  - alice could you bake 8 bread for the trip
  - hey alice, 8 bread pls
  - alice, im hungry, make 8 bread
'Bob: guard Steve':
  - bob you guard me
  - Bob, you're my bodyguard

'!status':
  - status
  - what are you doing?
  - how's it going
  - where are you
  - what are you guys doing
  - hows it going
  - status?
  - are you done yet
  - whats everyone working on
  - any progress?
  - give me an update
  - how far along are you
  - how are things going
  - status update please
  - are you almost done?
  - whats taking so long
  - where is everyone
  - hows the work coming along
  - what's everyone up to
  - how's progress
  - what are you guys working on right now
  - hows my order going
  - sitrep
'!queue':
  - queue
  - what's in the queue
  - list orders
  - whats in the queue
  - show me the orders
  - list the jobs
  - what orders do you have
  - show me the queue
  - what jobs are left
  - whats on the to do list
  - what's queued up
  - what's the queue look like
  - show all orders
  - what do you have queued
'!stop':
  - stop
  - STOP!!!
  - stop everything
  - cancel all
  - everyone stop please
  - STOP STOP STOP
  - ok thats enough, stop what ur doing
  - nvm stop
  - ok stop what ur doing
  - cancel everything
  - everyone stop now please
  - stop all work
  - cancel all my orders
  - stop right there
  - cancel all jobs
  - everybody stop what you're doing
'!cancel 2':
  - cancel 2
  - 'cancel #2'
  - cancel order 2
  - stop 2
  - forget order 2
  - never mind order 2
  - scratch job 2
'!first 3':
  - first 3
  - do 3 first
  - 'prioritize #3'
  - do order 3 next
  - make 3 top priority
'!pause':
  - pause
  - take a break
  - stop for a sec
  - pause for a sec
  - pause everything pls
  - take a break guys
  - put everything on hold
  - pause for a minute
  - take a rest
  - hold up
  - pause everything
  - hold on a minute
  - wait a sec
'!resume':
  - resume
  - carry on
  - back to work
  - ok carry on
  - unpause
  - you can continue now
  - ok im back, carry on
  - keep working
  - as you were
  - resume work
  - ok continue
  - you can go back to work
  - unpause please
'!give all':
  - give all
  - give me everything
  - hand over everything you have
  - gimme all ur stuff
  - give me everything you have
  - hand over all your stuff
  - gimme all ur items
  - give me whatever you've collected
  - hand over the loot
  - give me what you have
  - give me everything you've mined
  - give me all you got
  - hand me everything you collected
'!where iron ingot':
  - where is the iron
  - where are my iron ingots?
  - do we have any iron ingots
'!inv':
  - inventory
  - what do you have?
  - what are you carrying
  - show me your inventory
  - what are you holding
  - what's in your pockets
  - what do you guys have on you
  - show inventory
  - what items do you have
'!sethome':
  - set home
  - this is home
  - set home here
  - this is our home now
  - make this your home
  - we live here now
'!help':
  - help
  - what can you do?
  - what commands are there
  - how do i use you
  - what can i ask you
'!allow':
  - u can use these chests
  - you can use the chests here
'!forget 1':
  - 'remove area #1'
'!blueprints':
  - what can u build
  - what can you build
  - what buildings can you make
  - list blueprints
'!chat quiet':
  - stop spamming
  - be quiet pls
  - be quiet please
  - stop talking
  - talk less
'!cancel 3':
  - cancel order 3
  - 'cancel #3 please'
'!first 2':
  - do number 2 first
  - bump order 2 to the front
'!give coal':
  - give me all your coal
  - give me the coal you mined
  - pass me your coal
'!where diamond':
  - where are the diamonds
  - where did you put the diamonds
  - got any diamonds?
  - how many diamonds are left
  - how many diamonds have we got
'!cancel 1':
  - cancel job 1
  - drop order number 1
'!first 4':
  - move 4 to the top of the queue
'!give cobblestone':
  - hand me all the cobblestone you have
'!where coal':
  - which chest has the coal
  - where do we keep the coal
  - is there any coal
  - how much coal is in the chests
  - where can i find coal
'!cancel 4':
  - cancel the order number 4
  - delete task 4
  - remove 4 from the queue

unreadable:
  - hello
  - thanks!
  - nice work guys
  - lol
  - don't get wood
  - do not follow me
  - never mine diamonds
  - no more cobblestone
  - i have 64 logs
  - i already got the iron
  - is the farm ok?
  - the chest is full
  - that cottage looks great
  - build a spaceship
  - clear
  - clear everything
  - clear 0 64 0
  - clear 0 64 0 to 15 69
  - sort of
  - sort the chests by colour
  - farm at 30 63
  - farm radius banana
  - keep
  - keep 64 logs
  - keep out
  - stay away from my house
  - follow the river
  - come 10 64
  - go away
  - store 5 lightsabers
  - store everything except the diamonds
  - 64 logs but not birch
  - 64 logs into chest at 12 64
  - 64 logs for Alex
  - 0 logs
  - -3 bread
  - a set of dirt armor
  - armor
  - kill Alex
  - burn the house down
  - Dave, follow me
  - stop it with the noise
  - cancel banana
  - cancel 99
  - light the tnt
  - 3 bool
  - im hungry
  - we ran out of torches
  - its dark oak logs
  - 3 💎 swords
  - the farm is ready
  - follow me jk
  - follow my friends
  - get 64 logs tomorrow
  - i need a break
  - place 10 torches
  - put out the torches
  - harvest the wheat
  - light up over there
  - walk around the base
  - leave everything in this chest
  - take 5 coal in this chest
  - clean out the chests
  - work
  - get 64 logs, just kidding
  - get 64 logs, i am joking
  - get 64 logs, but not yet
  - get 64 logs, if it stops raining
  - get 64 logs, im fond of birch
  - get 64 logs, its for Alex
  - Alex said, get 64 logs
  - when i say so, follow me
  - come here, i mean Alex
  - 64 logs? thats a lot
  - 3 diamonds, im rich
  - i found a cave, 3 diamonds
  - harvest the crops, the farm is behind the hill
  - light it up, its dark in the cave
  - sort the chests, the ones upstairs
  - follow me, go home
  - go home, i need 3 diamonds
  - get 64 logs, 2 lightsabers
  - get 64 logs, im getting them myself
  - glass for the windows
  - enough iron for a pickaxe
  - 64 logs for my friend
  - 64 logs for the chest
  - 64 logs for the house tomorrow
  - 64 logs for the house and 3 lightsabers
  - 64 logs for each of us
  - dont get 64 logs for the house
  - i used 64 logs for the house
  - is 64 logs for the roof enough?
  - i paid 3 diamonds for a saddle
  - 3 diamonds for a saddle?
  - 8 planks to make a chest?
  - i have torches, 64
  - we are out of torches, dont make a stack
  - we are not low on torches, make a stack
  - low on torches, Alex has 64
  - low on torches, i made 64
  - how many torches, 64?
  - i lost my diamonds, 3 of them
  - out of torches, 0
  - the crops are not ready, harvest them later
  - i need 3 diamonds, burn them
  - out of coal, get 32 tomorrow
  - I already have 40 logs
  - Alex took 3 diamonds
  - i saw 3 diamonds
  - saw 3 diamonds
  - im going to get 40 logs
  - i dont need 40 logs
  - do i need 40 logs?
  - who needs 40 logs
  - the last job was 40 logs
  - the last order is 40 logs
  - burn 40 logs
  - i only have 2 diamonds
  - you owe me 3 diamonds
  - im digging for 3 diamonds
  - get 64 logs, i got this
  - get 64 logs, ill do it
  - go home, i take that back
  - the chests dont need sorting
  - do the chests need sorting?
  - i got the chests sorted
  - the wheat needs harvesting
  - nothing needs sorting
  - Alex needs 3 diamonds
  - no torches needed
  - i dont want the chests sorted
  - nice cottage here
  - no cottage here
  - put a chest here
  - place a torch
  - mining 3 diamonds
  - sort, i want tools on the left
  - build a cottage, its going to be on the hill
  - get 64 logs, it was a test
  - i need 3 diamonds, i have one
