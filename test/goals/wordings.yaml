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
16 logs:
  - some wood
  - get some wood
  - could you fetch me some logs?
  - hey, we need some wood
  - go chop some trees
20 food:
  - 20 food
  - bring me 20 pieces of food
  - twenty food please
16 food:
  - some food
  - i'm hungry, get me some food
  - get me something to eat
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
iron helmet, iron chestplate, iron leggings, iron boots:
  - a set of iron armor
  - a full set of iron armor
  - full iron armour
  - make me iron armor
  - can i get a full set of iron armour please
  - iron armor set
  - full iron
  - a suit of iron armor
2 leather helmets, 2 leather chestplates, 2 leather leggings, 2 leather boots:
  - 2 sets of leather armor
  - two full sets of leather armour
stone pickaxe, stone axe, stone shovel, stone sword, stone hoe:
  - stone tools
  - a set of stone tools
  - craft me some stone tools
  - i'd like a full set of stone tools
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
1 iron pickaxe:
  - an iron pick
  - iron pickax
  - i could use a new iron pickaxe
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
32 logs into chest at -5 70 200:
  - 32 logs into chest at -5 70 200
  - 32 wood in the chest at (-5, 70, 200)
  - drop off 32 logs in the chest at -5/70/200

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
store in chest at 12 64 10:
  - put everything in this chest
  - unload into this chest
  - throw all your stuff in this chest
  - store your stuff in the chest at 12 64 10
store 20 cobblestone:
  - store 20 cobblestone
  - put away 20 cobble
  - stash 20 cobblestone
store all dirt:
  - store the dirt
  - put all your dirt away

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
sort at 10 64 10 radius 5:
  - sort the chests within 5 blocks
  - sort radius 5
sort at 100 64 -20 radius 12:
  - sort chests at 100, 64, -20 radius 12
  - sort r=12 at 100 64 -20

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
farm at 30 63 30 radius 9:
  - farm at 30 63 30 radius 9
  - harvest the field at 30 63 30 within 9 blocks
  - harvest everything within 9 blocks of 30 63 30
keep farming at 10 64 10:
  - keep farming
  - keep the farm harvested
  - keep harvesting and replanting the crops
  - look after my farm
  - keep farming here
  - farm forever
  - just keep on farming til i say stop
  - dont stop farming
20 wheat:
  - harvest 20 wheat
  - farm 20 wheat

clear 0 64 0 to 15 69 15:
  - clear 0 64 0 to 15 69 15
  - clear from 0,64,0 to 15,69,15
  - dig out 0 64 0 to 15 69 15
  - clear the area between 0 64 0 and 15 69 15
  - excavate (0, 64, 0) to (15, 69, 15) please
  - clear 0 64 0 15 69 15
  - remove all blocks from 0 64 0 to 15 69 15

light at 10 64 10:
  - light
  - light up the area
  - light this place up
  - put torches around here
  - its too dark, light it up
  - place some torches so mobs dont spawn
  - we need some light around here
light at 10 64 10 radius 20:
  - light up 20 blocks around me
  - light radius 20
  - mob proof a 20 block radius

build cottage at 10 64 10:
  - build cottage
  - build a cottage here
  - can you build me a cottage please
  - biuld the cottage
  - can u make a cottage right where im standing
  - biuld a cotage
  - start building a cottage PLZZZ
build cottage at 20 64 20 facing east:
  - build a cottage at 20 64 20 facing east
  - build cottage facing east at 20, 64, 20
  - at 20, 64, 20 build an east facing cottage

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
go home:
  - go home
  - head home
  - go back to base
  - return home
  - everybody go home now
  - come home
follow Steve:
  - follow
  - follow me
  - folow me
  - come with me
  - stay with me
  - stick with me guys
  - follow steve
  - cmon keep following me
follow Alex:
  - follow Alex
  - go with Alex please
guard Steve:
  - guard me
  - protect me
  - defend me please
  - watch my back
  - guard me while i mine
  - keep the mobs off me
guard Alex:
  - guard Alex
  - protect Alex from mobs
stay:
  - stay
  - stay here
  - wait here
  - stay put
  - don't move
  - hold your position
  - wait here a sec
  - stop moving

'Alice: follow Steve':
  - Alice, follow me
  - alice follow me
  - '@Alice follow me'
  - 'Alice: !follow'
  - hey Alice, can you follow me?
  - follow me, Alice
  - follow me alice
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

'!status':
  - status
  - what are you doing?
  - how's it going
  - where are you
'!queue':
  - queue
  - what's in the queue
  - list orders
'!stop':
  - stop
  - STOP!!!
  - stop everything
  - cancel all
  - everyone stop please
  - STOP STOP STOP
  - ok thats enough, stop what ur doing
'!cancel 2':
  - cancel 2
  - 'cancel #2'
  - cancel order 2
  - stop 2
'!first 3':
  - first 3
  - do 3 first
  - 'prioritize #3'
'!pause':
  - pause
  - take a break
  - stop for a sec
'!resume':
  - resume
  - carry on
  - back to work
'!give all':
  - give all
  - give me everything
  - hand over everything you have
  - gimme all ur stuff
'!where iron ingot':
  - where is the iron
  - where are my iron ingots?
  - do we have any iron ingots
'!inv':
  - inventory
  - what do you have?
'!sethome':
  - set home
  - this is home
'!help':
  - help
  - what can you do?
'!allow':
  - u can use these chests
'!forget 1':
  - 'remove area #1'
'!blueprints':
  - what can u build
'!chat quiet':
  - stop spamming
  - be quiet pls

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
