// The crowd in plain Canvas 2D, with nothing else: the least that this picture can cost.

import { hazards, height, player, radius, showBackdrop, sprites, turnOf, width } from "./scene.js";

const canvas = Object.assign(document.querySelector("canvas"), { width, height });
const pen = canvas.getContext("2d");
const half = sprites[0].width >> 1;
let last;

function frame(now) {
  const seconds = Math.min(now - (last ?? now), 250) / 1000;
  last = now;
  pen.clearRect(0, 0, width, height);
  for (const hazard of hazards) {
    const [x, y] = [(hazard.x += hazard.dx * seconds), (hazard.y += hazard.dy * seconds)];
    const bouncesX = hazard.dx < 0 ? x < radius : x > width - radius;
    const bouncesY = hazard.dy < 0 ? y < radius : y > height - radius;
    if (bouncesX) hazard.dx *= -1;
    if (bouncesY) hazard.dy *= -1;
    if (bouncesX || bouncesY || !hazard.sprite) hazard.sprite = sprites[turnOf(hazard.dx, hazard.dy)];
    if ((x - player.x) ** 2 + (y - player.y) ** 2 < radius ** 2) window.hits++;
    pen.drawImage(hazard.sprite, Math.round(x) - half, Math.round(y) - half);
  }
  pen.drawImage(player.sprite, Math.round(player.x) - half, Math.round(player.y) - half);
  requestAnimationFrame(frame);
}

window.hits = 0;
showBackdrop(canvas);
requestAnimationFrame(frame);
