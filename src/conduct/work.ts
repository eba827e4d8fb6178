import { isGathering, roleOf } from '../actions/registry.js';
import type { Task } from '../domain/task.js';

/** Anything but meeting, waiting and passing things on. */
export function isWork(task: Task): boolean {
  return roleOf(task) !== 'move' && !isHandOver(task);
}

export function isProducing(task: Task): boolean {
  return isGathering(task) || roleOf(task) === 'make';
}

export function isHandOver(task: Task): boolean {
  return roleOf(task) === 'give' && task.to !== undefined;
}

/** Work that goes faster with more hands. */
export function isShared(task: Task): boolean {
  return isGathering(task) || roleOf(task) === 'search';
}

/** Whether the tasks have one to the same end, whatever its count or means. */
export function includesLike(tasks: readonly Task[], like: Task): boolean {
  return tasks.some(
    (task) =>
      task.item === like.item &&
      (like.item === undefined ? task.skill === like.skill : isWork(task) === isWork(like)),
  );
}
