export const WALL = 0;
export const FLOOR = 1;

/** The cell at (x, y) is cells[y * width + x]. */
export interface Grid {
  width: number;
  height: number;
  cells: Uint8Array;
}

export function solidGrid(width: number, height: number): Grid {
  return { width, height, cells: new Uint8Array(width * height) };
}
