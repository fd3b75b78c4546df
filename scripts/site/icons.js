// The app's icons: the four starting discs on green, clear of the edges that launchers may crop.
import { PNG } from "pngjs";

const CLOTH = [0x27, 0x80, 0x5a];
const WHITE = [0xf4, 0xf3, 0xef];
const BLACK = [0x14, 0x18, 0x1b];
/** As shares of the icon's side. */
const DISC_OFFSET = 0.16;
const DISC_RADIUS = 0.145;

/** @param {number} side in pixels */
export function makeIcon(side) {
  const icon = new PNG({ width: side, height: side });
  for (let row = 0; row < side; ++row) {
    for (let column = 0; column < side; ++column) {
      const [x, y] = [column, row].map((pixel) => (pixel + 0.5) / side - 0.5);
      const distance = Math.hypot(Math.abs(x) - DISC_OFFSET, Math.abs(y) - DISC_OFFSET);
      const cover = Math.min(1, Math.max(0, (DISC_RADIUS - distance) * side + 0.5));
      const disc = x * y > 0 ? WHITE : BLACK;
      icon.data.set([...CLOTH.map((cloth, i) => cloth + (disc[i] - cloth) * cover), 255], (row * side + column) * 4);
    }
  }
  return PNG.sync.write(icon);
}
