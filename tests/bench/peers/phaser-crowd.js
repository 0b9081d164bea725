// The crowd in Phaser's canvas renderer with Arcade Physics, and without the search tree, as its docs advise for many
// bodies. Images turn to face their way. With `?turned` it borrows the arcade's ready-turned sprites instead, which
// lets it use a Blitter, its fastest way to draw.

/* global Phaser */

import { hazards, height, player, radius, showBackdrop, sprites, turnOf, width } from "./scene.js";

const turned = location.search === "?turned";
const side = sprites[0].width;

function addImages(scene) {
  scene.textures.addCanvas("bouncer", sprites[0]);
  const group = scene.physics.add.group({ classType: Phaser.Physics.Arcade.Image });
  const margin = side / 2 - radius;
  return {
    targets: group,
    bodies: hazards.map(({ x, y }) => group.create(x, y, "bouncer").setCircle(radius, margin, margin).body),
    face: ({ gameObject, velocity }) => gameObject.setRotation(velocity.angle()).setFlipY(velocity.x < 0),
  };
}

function addBlitter(scene) {
  const sheet = scene.textures.createCanvas("bouncers", side * sprites.length, side);
  sprites.forEach((sprite, turn) => {
    sheet.context.drawImage(sprite, turn * side, 0);
    sheet.add(`turn-${turn}`, 0, turn * side, 0, side, side);
  });
  const blitter = scene.add.blitter(0, 0, "bouncers");
  const bodies = hazards.map(({ x, y }) =>
    Object.assign(scene.physics.add.body(x - radius, y - radius).setCircle(radius), { bob: blitter.create(x, y) }),
  );
  scene.events.on("postupdate", () => {
    for (const { bob, center } of bodies)
      bob.setPosition(Math.round(center.x - side / 2), Math.round(center.y - side / 2));
  });
  return {
    targets: bodies,
    bodies,
    face: ({ bob, velocity }) => bob.setFrame(`turn-${turnOf(velocity.x, velocity.y)}`),
  };
}

function create() {
  const { targets, bodies, face } = (turned ? addBlitter : addImages)(this);
  bodies.forEach((body, index) => {
    body.setVelocity(hazards[index].dx, hazards[index].dy).setCollideWorldBounds(true, 1, 1, true);
    face(body);
  });
  this.physics.world.on("worldbounds", face);
  this.textures.addCanvas("sub", player.sprite);
  const sub = this.physics.add.image(player.x, player.y, "sub").setCircle(radius);
  this.physics.add.overlap(sub, targets, () => window.hits++);
  showBackdrop(this.game.canvas);
}

window.hits = 0;
new Phaser.Game({
  type: Phaser.CANVAS,
  canvas: document.querySelector("canvas"),
  width,
  height,
  transparent: true,
  audio: { noAudio: true },
  physics: { default: "arcade", arcade: { useTree: false } },
  scene: { create },
});
