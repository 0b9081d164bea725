// What the peers' crowds share: the arcade's own level, pictures, sizes and speeds, on a canvas of the same size.

/** From src/games/arena/tuning.rs, in the units of a field that is 1280 wide. */
const BOUNCER = { radius: 21, speed: 220 };
const SUB_RADIUS = 30;
/** From src/web/arena/paint. */
const GLOW_ROOM = 1.45;
const TURNS = 64;

const { things, art, width, height } = window.crowd;
const scale = width / 1280;

async function load(svg) {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  return image;
}

/** A picture with its glow baked in. One that faces left is mirrored, so that it is not upside down. */
function bake(image, radius, glow, angle = 0) {
  const [size, canvas] = [2 * radius * scale, document.createElement("canvas")];
  canvas.width = canvas.height = 2 * Math.round((size * GLOW_ROOM) / 2);
  const pen = Object.assign(canvas.getContext("2d"), { shadowColor: glow, shadowBlur: size * 0.22 });
  pen.translate(canvas.width / 2, canvas.height / 2);
  pen.rotate(angle);
  pen.scale(1, Math.cos(angle) < 0 ? -1 : 1);
  pen.drawImage(image, -size / 2, -size / 2, size, size);
  return canvas;
}

const [bouncer, sub] = await Promise.all([load(art.bouncer), load(art.sub)]);
const start = things.find(({ kind }) => kind === "start");

export { width, height };
export const radius = BOUNCER.radius * scale;
export const player = { x: start.x * scale, y: start.y * scale, sprite: bake(sub, SUB_RADIUS, "#f2fbfc") };
/** The bouncer facing each way, from the right round clockwise. */
export const sprites = Array.from({ length: TURNS }, (_, turn) =>
  bake(bouncer, BOUNCER.radius, "#ff4f8b", (2 * Math.PI * turn) / TURNS),
);
export const turnOf = (x, y) => (Math.round((Math.atan2(y, x) * TURNS) / (2 * Math.PI)) + TURNS) % TURNS;
export const hazards = things
  .filter(({ kind }) => kind === "fast_bouncer")
  .map(({ x, y, angle }) => ({
    x: x * scale,
    y: y * scale,
    dx: Math.cos((angle * Math.PI) / 180) * BOUNCER.speed * scale,
    dy: Math.sin((angle * Math.PI) / 180) * BOUNCER.speed * scale,
  }));

export function showBackdrop(canvas) {
  const picture = `url("data:image/svg+xml,${encodeURIComponent(art.look)}")`;
  canvas.parentElement.style.cssText = `width: ${width}px; background: ${picture} center bottom / cover`;
  canvas.style.display = "block";
  document.documentElement.setAttribute("data-ready", "");
}
