// N=100 node rapier_bench.mjs: Rapier's KinematicCharacterController on the course, in CPU µs per character-tick.
// The bots share one collider and the world is never stepped again, which is the cheapest way to use it.
import { readFileSync } from "node:fs";
import R from "@dimforge/rapier2d-compat";

await R.init();
const BOTS = Number(process.env.N), WARM_UP = 300, TICKS = 600;
const PX = 16; // to the metre; y points up
const RUN = 150 / PX, GRAVITY = 1200 / PX, JUMP = 330 / PX, DT = 1 / 60, SLOPE = (46 * Math.PI) / 180;
const SOLID = 0x0001_0002, BOT = 0x0002_0001; // bots meet only solids
const course = JSON.parse(readFileSync("course.json", "utf8"));

const world = new R.World({ x: 0, y: 0 });
for (const polygon of course.merged) {
  const points = new Float32Array(polygon.flatMap(([x, y]) => [x / PX, -y / PX]));
  world.createCollider(R.ColliderDesc.convexHull(points).setCollisionGroups(SOLID));
}
const controller = world.createCharacterController(0.16 / PX);
controller.setMaxSlopeClimbAngle(SLOPE);
controller.setMinSlopeSlideAngle(SLOPE);
controller.enableSnapToGround(8 / PX);
const box = world.createCollider(R.ColliderDesc.cuboid(6 / PX, 12 / PX).setCollisionGroups(BOT).setTranslation(0, 1000));
world.step();

const bots = course.spawns.slice(0, BOTS).map(([x, y, direction], index) => (
  { x: x / PX, y: -y / PX, vy: 0, direction, nextJump: index % 50, grounded: false, path: 0 }
));
const hit = new R.CharacterCollision(), wish = { x: 0, y: 0 };

function step(bot, tick) {
  if (bot.grounded && tick >= bot.nextJump) {
    bot.nextJump = tick + 50;
    bot.vy = JUMP;
    bot.grounded = false;
  }
  if (!bot.grounded) bot.vy -= GRAVITY * DT; // gravity on the ground makes it stall now and then
  wish.x = RUN * bot.direction * DT;
  wish.y = bot.vy * DT;
  box.setTranslation(bot);
  controller.computeColliderMovement(box, wish, undefined, BOT);
  const moved = controller.computedMovement();
  bot.x += moved.x;
  bot.y += moved.y;
  bot.path += Math.abs(moved.x);
  bot.grounded = controller.computedGrounded() && bot.vy <= 0;
  if (bot.grounded) bot.vy = 0;
  // Reading collisions is dear, so only a move that was cut short does it.
  if (Math.abs(moved.x) < 0.99 * Math.abs(wish.x) || (wish.y > 0 && moved.y < 0.99 * wish.y)) {
    for (let index = 0, count = controller.numComputedCollisions(); index < count; index++) {
      const normal = controller.computedCollision(index, hit).normal1;
      if (normal.y < -0.7) bot.vy = Math.min(bot.vy, 0);
      else if (normal.y < Math.cos(SLOPE) && normal.x * wish.x < 0) bot.direction = -Math.sign(wish.x);
    }
  }
}

function run(from, to) {
  for (let tick = from; tick < to; tick++) for (const bot of bots) step(bot, tick);
}

run(0, WARM_UP);
const started = process.cpuUsage();
run(WARM_UP, WARM_UP + TICKS);
const used = process.cpuUsage(started);
if (bots.some((bot) => bot.path < (RUN / 3) * (WARM_UP + TICKS) * DT || -bot.y * PX > 448)) {
  throw new Error("a bot stuck or fell through, so the time means nothing");
}
console.log(`rapier ${R.version()} us_per_char_tick=${((used.user + used.system) / (BOTS * TICKS)).toFixed(2)}`);
