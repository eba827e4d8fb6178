# The kitchen, with a chest of the ingredients that nothing there yields.
extends: kitchen
sites:
  pantry:
    distance: [4, 8]
    radius: 1
    containers: [{ at: [0, 0], items: { bowl: 16, egg: 16, gold_ingot: 16, cocoa_beans: 16, dandelion: 16 } }]
