import type { Oven, RuleBook } from '../../rules/rule-book.js';
import { carriedSlots, Menu, type Destination, type MenuUser } from './menu.js';
import { emptyCells, resized, stackLimit, stackOf, type Stack } from './stack.js';

const INPUT = 0;
export const FUEL = 1;
const OUTPUT = 2;

/** The inside of a furnace, smoker or blast furnace. */
export class Firebox {
  readonly cells = emptyCells(3);
  burnLeft = 0;
  burnTotal = 0;
  cooked = 0;
  cookTotal = 0;
  private cooking: string | undefined;

  constructor(
    readonly kind: Oven,
    private readonly rules: RuleBook,
  ) {}

  tick(): void {
    const [input, fuel, output] = this.cells;
    if (this.burnLeft > 0) this.burnLeft -= 1;
    const recipe = input ? this.rules.cookingOf(input.item, this.kind) : null;
    if (input?.item !== this.cooking) {
      this.cooking = input?.item;
      this.cooked = 0;
      this.cookTotal = recipe?.ticks ?? 200;
    }
    if (this.burnLeft === 0 && !(input && fuel)) {
      this.cooked = Math.max(0, this.cooked - 2);
      return;
    }
    const fits = recipe && (!output || (output.item === recipe.result && output.count < stackLimit(output)));
    if (fits && fuel && this.burnLeft === 0) this.light(fuel);
    this.cooked = fits && this.burnLeft > 0 ? this.cooked + 1 : 0;
    if (!input || !recipe || this.cooked < recipe.ticks) return;
    this.cooked = 0;
    this.cells[INPUT] = resized(input, input.count - 1);
    this.cells[OUTPUT] = stackOf(recipe.result, (output?.count ?? 0) + 1);
  }

  private light(fuel: Stack): void {
    this.burnTotal = Math.floor(this.rules.fuelTicks(fuel.item) / (this.kind === 'furnace' ? 1 : 2));
    this.burnLeft = this.burnTotal;
    if (this.burnLeft === 0) return;
    const remainder = this.rules.remainder(fuel.item);
    this.cells[FUEL] = resized(fuel, fuel.count - 1) ?? (remainder === null ? null : stackOf(remainder, 1));
  }
}

export class OvenMenu extends Menu {
  constructor(
    id: number,
    user: MenuUser,
    private readonly firebox: Firebox,
  ) {
    const { cells } = firebox;
    const fuelCapacity = (stack: Stack): number => {
      if (stack.item === 'bucket') return 1;
      return user.rules.fuelTicks(stack.item) > 0 ? stackLimit(stack) : 0;
    };
    super(id, user, [
      { cells, index: INPUT },
      { cells, index: FUEL, capacity: fuelCapacity },
      { cells, index: OUTPUT, capacity: () => 0 },
      ...carriedSlots(user),
    ]);
  }

  destinations(slot: number, { item }: Stack): Destination[] {
    if (slot <= OUTPUT) return [{ from: OUTPUT + 1, to: this.slots.length, backwards: slot === OUTPUT }];
    if (this.user.rules.cookingOf(item, this.firebox.kind)) return [{ from: INPUT, to: INPUT + 1 }];
    if (this.user.rules.fuelTicks(item) > 0) return [{ from: FUEL, to: FUEL + 1 }];
    return [this.otherRows(slot, OUTPUT + 1)];
  }

  protected override progress(): readonly number[] {
    const { burnLeft, burnTotal, cooked, cookTotal } = this.firebox;
    return [burnLeft, burnTotal, cooked, cookTotal];
  }
}
