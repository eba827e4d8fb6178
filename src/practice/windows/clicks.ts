import { HOTBAR, OFF_HAND, range } from './inventory.js';
import type { Destination, Menu } from './menu.js';
import { alike, resized, stackLimit, type Stack } from './stack.js';

const OUTSIDE = -999;
const OFF_HAND_BUTTON = 40;
const DRAG = 5;

/** Carries out one click as vanilla does. `mode` and `button` are the protocol's. */
export function click(menu: Menu, slot: number, button: number, mode: number): void {
  if (mode === DRAG) return drag(menu, slot, button);
  if (menu.drag) {
    menu.drag = null;
    return;
  }
  const leftOrRight = button === 0 || button === 1;
  if (slot === OUTSIDE && mode <= 1 && leftOrRight) return dropCursor(menu, button === 0);
  if (slot < 0) return;
  if (mode === 0 && leftOrRight) pickUp(menu, slot, button === 0);
  else if (mode === 1 && leftOrRight) repeat(menu, slot, () => quickMove(menu, slot));
  else if (mode === 2) swap(menu, slot, button);
  else if (mode === 4 && !menu.cursor) throwOut(menu, slot, button !== 0);
  else if (mode === 6) collectAll(menu, slot, button !== 0);
}

function dropCursor(menu: Menu, all: boolean): void {
  const { cursor } = menu;
  if (!cursor) return;
  const count = all ? cursor.count : 1;
  menu.cursor = resized(cursor, cursor.count - count);
  menu.user.toss({ ...cursor, count });
}

function pickUp(menu: Menu, slot: number, all: boolean): void {
  const { cursor } = menu;
  const present = menu.get(slot);
  if (!cursor) {
    if (present) menu.cursor = menu.take(slot, all ? present.count : Math.ceil(present.count / 2));
  } else if (!present || (alike(present, cursor) && menu.capacity(slot, cursor) > 0)) {
    menu.cursor = menu.insert(slot, cursor, all ? cursor.count : 1);
  } else if (cursor.count <= menu.capacity(slot, cursor)) {
    menu.set(slot, cursor);
    menu.cursor = present;
  } else if (alike(present, cursor) && cursor.count + present.count <= stackLimit(cursor)) {
    menu.take(slot, present.count);
    menu.cursor = resized(cursor, cursor.count + present.count);
  }
}

/** Does `action` for as long as it has an effect and the slot shows the same item, as a result slot may. */
function repeat(menu: Menu, slot: number, action: () => boolean): void {
  const item = menu.get(slot)?.item;
  let going = item !== undefined;
  while (going) going = action() && menu.get(slot)?.item === item;
}

function quickMove(menu: Menu, slot: number): boolean {
  const stack = menu.get(slot);
  if (!stack) return false;
  for (const destination of menu.destinations(slot, stack)) {
    const left = spread(menu, stack, destination);
    if (left?.count === stack.count) continue;
    menu.take(slot, stack.count - (left?.count ?? 0));
    if (left && menu.isPreview(slot)) menu.user.toss(left);
    return true;
  }
  return false;
}

/** Tops up like stacks, then uses one empty slot. Returns the rest. */
function spread(menu: Menu, stack: Stack, { from, to, backwards }: Destination): Stack | null {
  const slots = backwards ? range(from, to).toReversed() : range(from, to);
  let left: Stack | null = stack;
  for (const slot of slots) if (left && menu.get(slot)) left = menu.insert(slot, left);
  const empty = slots.find((slot) => !menu.get(slot) && menu.capacity(slot, stack) > 0);
  return left && empty !== undefined ? menu.insert(empty, left) : left;
}

function swap(menu: Menu, slot: number, button: number): void {
  if (button !== OFF_HAND_BUTTON && (button < 0 || button > 8)) return;
  const { inventory } = menu.user;
  const cell = button === OFF_HAND_BUTTON ? OFF_HAND : HOTBAR + button;
  const held = inventory.cells[cell];
  const present = menu.get(slot);
  if (!held) {
    if (!present) return;
    // The cell is filled first, so that a recipe's remainder cannot land in it.
    inventory.cells[cell] = present;
    menu.take(slot, present.count);
    return;
  }
  const count = Math.min(held.count, menu.capacity(slot, held));
  if (count === 0) return;
  inventory.cells[cell] = resized(held, held.count - count) ?? present;
  menu.set(slot, resized(held, count));
  const left = count < held.count && present ? inventory.add(present) : null;
  if (left) menu.user.toss(left);
}

function throwOut(menu: Menu, slot: number, all: boolean): void {
  repeat(menu, slot, () => {
    const taken = menu.take(slot, all ? Infinity : 1);
    if (taken) menu.user.toss(taken);
    return all;
  });
}

/** A double click: gathers part stacks first, then full ones. */
function collectAll(menu: Menu, clicked: number, backwards: boolean): void {
  const { cursor } = menu;
  if (!cursor || menu.get(clicked)) return;
  const limit = stackLimit(cursor);
  const slots = backwards ? range(0, menu.slots.length).toReversed() : range(0, menu.slots.length);
  let { count } = cursor;
  for (const fullToo of [false, true]) {
    for (const slot of slots) {
      const present = menu.get(slot);
      if (!present || !alike(present, cursor) || menu.isPreview(slot)) continue;
      const cannotSplit = menu.capacity(slot, present) === 0 && present.count > limit - count;
      if (!cannotSplit && (fullToo || present.count < limit))
        count += menu.take(slot, limit - count)?.count ?? 0;
    }
  }
  menu.cursor = resized(cursor, count);
}

/** The button's low bits say start, add a slot or end; the next say to share evenly (0) or put one in each (1). */
function drag(menu: Menu, slot: number, code: number): void {
  const [stage, button] = [code & 3, (code >> 2) & 3];
  const { cursor, drag: current } = menu;
  menu.drag = null;
  if (!cursor) return;
  if (!current) {
    if (stage === 0 && button <= 1) menu.drag = { button, slots: new Set() };
  } else if (stage === 1) {
    const present = menu.get(slot);
    const fits = (!present || alike(present, cursor)) && menu.capacity(slot, cursor) > 0;
    if (fits && cursor.count > current.slots.size) current.slots.add(slot);
    menu.drag = current;
  } else if (stage === 2) {
    const share = current.button === 0 ? Math.floor(cursor.count / current.slots.size) : 1;
    for (const target of current.slots) {
      if (current.slots.size === 1) pickUp(menu, target, current.button === 0);
      else if (menu.cursor) menu.cursor = menu.insert(target, menu.cursor, share);
    }
  }
}
