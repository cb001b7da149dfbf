export type Matrix = readonly (readonly number[])[];

export function dot(a: readonly number[], b: readonly number[]): number {
  return a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0);
}

/** The x for which `matrix` · x is `right`. A covariance is positive definite, so no row need change place. */
export function solve(matrix: Matrix, right: readonly number[]): number[] {
  let rows = matrix.map((row, index) => [...row, right[index] ?? 0]);
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] ?? [];
    const pivot = row.map((value) => value / (row[at] ?? 1));
    rows = rows.map((other, index) =>
      index === at ? pivot : other.map((value, column) => value - (other[at] ?? 0) * (pivot[column] ?? 0)),
    );
  }
  return rows.map((row) => row.at(-1) ?? 0);
}
