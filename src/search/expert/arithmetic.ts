// `Math.exp` and `Math.log` may differ in the last bit between engines, and a move with them.
// These are rough, but use only operations that are exact everywhere.

const HALVINGS = 8;
const PARTS = 1 << HALVINGS;

export function roughExp(power: number): number {
  let value = Math.max(0, 1 + power / PARTS);
  for (let step = 0; step < HALVINGS; step++) value *= value;
  return value;
}

export function roughLog(value: number): number {
  let root = value;
  for (let step = 0; step < HALVINGS; step++) root = Math.sqrt(root);
  return PARTS * (root - 1);
}
