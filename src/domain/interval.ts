const Z_95 = 1.959964;

/** Wilson's 95% interval for a share. */
export function wilsonInterval(met: number, total: number): [number, number] {
  const square = Z_95 ** 2;
  const middle = (met + square / 2) / (total + square);
  const reach = (Z_95 * Math.sqrt((met * (total - met)) / total + square / 4)) / (total + square);
  return [Math.max(0, middle - reach), Math.min(1, middle + reach)];
}
