/** Points as "x,y x,y", in centimetres: x from her middle, and y down from the crown of a figure 170 tall. */
export type Points = string;

type Point = [x: number, y: number];

export function pointsOf(points: Points): Point[] {
  return points
    .trim()
    .split(/\s+/)
    .map((pair) => pair.split(',').map(Number) as Point);
}

/** A right half, carried on round the left. */
export function mirrored(half: Points): Points {
  const left = pointsOf(half).map(([x, y]) => `${-x},${y}`);
  return `${half} ${left.reverse().slice(1).join(' ')}`;
}

/** A Catmull-Rom curve through the points. One given twice is a corner. */
export function curve(through: Points): string {
  const points = pointsOf(through);
  const at = (index: number): Point => points[Math.max(0, Math.min(points.length - 1, index))] ?? [0, 0];
  const handle = (index: number, way: number): string => {
    const [[x, y], [fromX, fromY], [toX, toY]] = [at(index), at(index - 1), at(index + 1)];
    const isCorner = (x === fromX && y === fromY) || (x === toX && y === toY);
    const reach = isCorner ? 0 : way / 6;
    return `${(x + (toX - fromX) * reach).toFixed(2)},${(y + (toY - fromY) * reach).toFixed(2)}`;
  };
  const pieces = points.slice(1).map((to, index) => `C${handle(index, 1)} ${handle(index + 1, -1)} ${to}`);
  return `M${at(0)}${pieces.join('')}`;
}
