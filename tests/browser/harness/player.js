/** One page, driven as a player drives it. Its state is only read, to know what to expect. */

import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { inspect } from 'node:util';

/** Generous, since it only matters when a test fails or the machine is overloaded. */
export const TIMEOUT_MS = 60_000;
const POLL_MS = 40;

export const MOVE_KEYS = { North: 'KeyW', West: 'KeyA', South: 'KeyS', East: 'KeyD' };

export const WALL_KEYS = {
  North: 'ArrowUp',
  West: 'ArrowLeft',
  South: 'ArrowDown',
  East: 'ArrowRight',
};

/** Runs in the page. */
function readState({ screen }) {
  const { view, room, seat, own, catalogue, report } = screen.session ?? {};
  const bodyOf = (hero) => view.actors.find(({ id }) => id === hero.actor);
  const heroes =
    view?.heroes.map((hero) => ({ ...hero, ...bodyOf(hero), life: hero.life.kind })) ?? [];
  return {
    phase: room?.phase,
    members: room?.members ?? [],
    options: room?.options,
    seat,
    tick: view?.tick,
    stage: view?.run.stage.kind,
    depth: view?.run.depth,
    bossHealth: view?.gauges.bossHealth,
    heroes,
    hero: heroes.find((hero) => hero.seat === seat),
    vitals: own?.vitals,
    sheet: own?.sheet,
    walls: view?.terrain.tiles.flatMap((tile, at) => (tile === catalogue.builtTile ? [at] : [])),
    followed: screen.play?.viewport.followed,
    report,
  };
}

export class Player {
  /** Console errors and uncaught exceptions: any that are left at the end fail the test. */
  errors = [];
  /** Most tests skip the antechamber, as a player can in the settings. */
  wantsLessons = false;
  #devtools;

  /** @param {import('playwright-core').Page} page */
  constructor(page) {
    this.page = page;
    this.keys = page.keyboard;
    page.setDefaultTimeout(TIMEOUT_MS);
    page.on('pageerror', (error) => this.errors.push(error.stack));
    page.on('console', (line) => line.type() === 'error' && this.errors.push(line.text()));
  }

  /** Accepts the errors that the browser itself logs when a test breaks the network. */
  ignoreErrors(pattern) {
    this.errors = this.errors.filter((error) => !pattern.test(error));
  }

  /** Calls `read(app, argument)` in the page. */
  peek(read, argument) {
    const app = `(await import(new URL('src/main.js', location))).app`;
    return this.page.evaluate(`(async () => (${read})(${app}, ${JSON.stringify(argument)}))()`);
  }

  state() {
    return this.peek(readState);
  }

  /** Waits for a state that `holds`, and returns it. */
  async until(holds) {
    const deadline = Date.now() + TIMEOUT_MS;
    for (;;) {
      const state = await this.state();
      if (await holds(state)) return state;
      assert.deepEqual(
        this.errors.filter((error) => !/WebSocket|Failed to load/.test(error)),
        [],
      );
      if (Date.now() > deadline) {
        assert.fail(
          `never true: ${holds}\n${inspect({ ...state, sheet: undefined }, { depth: 3 })}`,
        );
      }
      await pause(POLL_MS);
    }
  }

  /** Lets the game run on, by its own clock. */
  async ticks(count) {
    const { tick } = await this.state();
    return this.until((state) => state.tick >= tick + count);
  }

  /** Waits until the hero has stood on one tile for longer than any step takes. */
  async standsStill() {
    let since = await this.state();
    return this.until((state) => {
      if (state.vitals.ack !== since.vitals.ack) since = state;
      return state.tick - since.tick > 20;
    });
  }

  button(name) {
    return this.page.getByRole('button', { name });
  }

  sees(text) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** From the main menu or an invite into the room, by the button that `choice` matches. */
  async enter(url, name, choice) {
    await this.page.goto(url);
    await this.page.getByLabel('Your name').fill(name);
    if (!this.wantsLessons) await this.peek((app) => app.prefer({ lessons: false }));
    await this.button(choice).click();
    await this.until(({ phase }) => phase);
  }

  /** The seed is fixed, so that the level and the offers are the same each time. @returns The invite. */
  async createRoom(url, name, options = {}) {
    await this.enter(url, name, /^Create a room/);
    await this.changeRun({ Seed: 'Chosen', ...options });
    return this.page.getByRole('textbox', { name: 'Invite link' }).inputValue();
  }

  /** Sets the host's options by their labels. */
  async changeRun(options) {
    await this.button('Change the run').click();
    for (const [name, label] of Object.entries(options)) {
      await this.page.getByRole('combobox', { name }).selectOption({ label });
    }
    await this.button('Done').click();
  }

  async chooseRace(name) {
    await this.button('Race and more').click();
    await this.button(name).click();
    await this.button('Done').click();
  }

  async addBots(count) {
    const { members: before } = await this.state();
    for (let added = 1; added <= count; added++) {
      await this.button('Add a bot').click();
      await this.until(({ members }) => members.length === before.length + added);
    }
  }

  join(invite, name) {
    return this.enter(invite, name, /^Join Take/);
  }

  ready() {
    return this.button(/^(Ready|Rematch|Continue at)/).click();
  }

  /** Takes the first choice of the offer, by its letter. An offer that has folded away is opened. */
  async pick() {
    const { serial } = (await this.until(({ sheet }) => sheet?.offer)).sheet.offer;
    await this.until(async ({ sheet }) => {
      if (sheet.offer?.serial !== serial) return true;
      const isFolded = await this.page.locator('.hud .waiting').isVisible();
      await this.keys.press(isFolded ? 'KeyT' : 'KeyZ');
      await pause(isFolded ? 400 : 0);
      return false;
    });
  }

  /** The straight direction in which the hero can walk furthest, and how far. */
  async openWay() {
    return (await this.#ways())[0];
  }

  #ways() {
    return this.peek(({ screen: { session } }) => {
      const { pos } = session.frame(performance.now()).own;
      const ways = Object.entries({ North: [0, -1], West: [-1, 0], South: [0, 1], East: [1, 0] });
      const runs = ways.map(([dir, [dx, dy]]) => {
        let tiles = 0;
        while (
          session.tileAt({ x: pos.x + dx * (tiles + 1), y: pos.y + dy * (tiles + 1) }).buildable
        )
          tiles++;
        return { dir, dx, dy, tiles };
      });
      return runs.sort((a, b) => b.tiles - a.tiles);
    });
  }

  /** Leaves the cave's edge, so that there is room on every side. */
  async walkFromEdge(keys = MOVE_KEYS) {
    await this.until(async () => {
      const ways = await this.#ways();
      const least = ways.at(-1);
      const away = ways.find(({ dx, dy }) => dx === -least.dx && dy === -least.dy);
      if (least.tiles < 3) await this.keys.press(keys[away.dir]);
      return least.tiles >= 3;
    });
    await this.standsStill();
  }

  /** Brings the touch controls back after the harness has used keys. */
  async useTouch() {
    await this.page.dispatchEvent('body', 'pointerdown', { pointerType: 'touch' });
    await this.page.locator('.stick').waitFor();
  }

  /** Fingers on a touch screen. Each call lists all that are down, as `{x, y, id}`. */
  async touch(type, ...touchPoints) {
    this.#devtools ??= await this.page.context().newCDPSession(this.page);
    await this.#devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  /** The middle of an element, as a finger for `touch`. */
  async fingerOn(selector, id = 0) {
    const { x, y, width, height } = await this.page.locator(selector).first().boundingBox();
    return { x: x + width / 2, y: y + height / 2, id };
  }

  /** Where a tile is in the window. */
  pointOf(pos) {
    return this.peek((app, pos) => app.screen.play.viewport.renderer.clientPointOf(pos), pos);
  }
}

/** Readies everybody and waits until each sees the level. */
export async function startRun(...players) {
  for (const player of players) await player.ready();
  for (const player of players) {
    await player.until(({ hero }) => hero);
    await player.page.getByRole('region', { name: 'Actions' }).waitFor();
  }
}

/** Everybody holds the attack, closes in on the boss and takes what is offered, until the end. */
export async function fightToTheEnd(...players) {
  const fight = async (player) => {
    await player.keys.down('Space');
    await player.until(async ({ phase, stage, sheet }) => {
      if (sheet?.offer && ['Choosing', 'Lull'].includes(stage)) await player.keys.press('KeyZ');
      const dir = await player.peek(wayToBoss);
      if (dir) await player.keys.press(MOVE_KEYS[dir]);
      return phase === 'Ended';
    });
    await player.keys.up('Space');
    await player.page.getByRole('region', { name: 'Result' }).waitFor();
  };
  await Promise.all(players.map(fight));
}

/** Runs in the page. Out of sight, the boss is left to come by itself. */
function wayToBoss({ screen: { session } }) {
  const boss = session.view?.actors.find(({ id }) => id === session.view.run.boss?.actor);
  const own = session.frame(performance.now())?.own;
  if (!boss || !own) return null;
  const [dx, dy] = [boss.pos.x + 1 - own.pos.x, boss.pos.y + 1 - own.pos.y];
  const ways = [dx > 1 && 'East', dx < -1 && 'West', dy > 1 && 'South', dy < -1 && 'North'];
  return ways.find((dir) => dir && session.canStep(dir));
}
