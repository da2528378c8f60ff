// The canvas and the sound, checked by their pixels and samples on staged scenes.

import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { serveBlankPage } from './art/blank-page.js';
import { launchChromium } from './harness/index.js';

let browser;
let blankPage;

before(async () => {
  [browser, blankPage] = await Promise.all([launchChromium(), serveBlankPage()]);
});

after(async () => {
  blankPage.close();
  await browser.close();
});

/** A blank page, with the test renderer's module as `art`. Any error in it fails the test. */
async function open(t, deviceScaleFactor = 1) {
  const page = await browser.newPage({ viewport: { width: 640, height: 480 }, deviceScaleFactor });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(blankPage.url);
  await page.evaluate(async () => {
    window.art = await import('/tests/browser/art/test-renderer.js');
  });
  return page;
}

async function assertSharpAndAimed(page) {
  const floor = await page.evaluate(() => {
    drawn.draw(400);
    // These tiles lie on both sides of the edges between cached chunks.
    const tiles = [14, 15, 16, 17].flatMap((x) => [15, 16].map((y) => drawn.read(x, y)));
    return { colors: new Set(tiles.flat(2)).size, looks: new Set(tiles.map(String)).size };
  });
  assert.ok(floor.colors <= 3, `the floor is blurred into ${floor.colors} colours`);
  assert.equal(floor.looks, 1, 'a seam makes equal tiles differ');

  const screen = await page.evaluate(
    async (png) => {
      const shown = art.rowsOf(await createImageBitmap(await (await fetch(png)).blob()));
      const painted = art.rowsOf(drawn.canvas);
      const marked = shown.flatMap((row, y) =>
        row.flatMap((color, x) => (color === 0xff00ff ? [{ x, y }] : [])),
      );
      const [x, y] = ['x', 'y'].map(
        (axis) => art.mean(marked.map((it) => it[axis])) / devicePixelRatio,
      );
      return {
        isUnscaled: painted.every((row, y) => row.every((color, x) => color === shown[y]?.[x])),
        x,
        y,
      };
    },
    `data:image/png;base64,${(await page.screenshot()).toString('base64')}`,
  );
  assert.ok(screen.isUnscaled, 'the browser resampled the canvas');

  await page.mouse.click(screen.x, screen.y);
  const clicked = await page.evaluate(() => window.clicks.pop());
  assert.deepEqual([clicked.x >> 4, clicked.y >> 4], [25, 22]);
}

for (const ratio of [1, 1.25, 2, 3]) {
  test(`at pixel ratio ${ratio} tiles are sharp and seamless and clicks hit them, after a resize too`, async (t) => {
    const page = await open(t, ratio);
    await page.setViewportSize({ width: 400, height: 300 });
    await page.evaluate(() => {
      const rows = art.hall(41, 39).split('\n');
      rows[22] = `${rows[22].slice(0, 25)}Z${rows[22].slice(26)}`;
      window.drawn = new art.TestRenderer(rows.join(' '), { skin: 'contrast', tileWidth: 23 });
      window.clicks = [];
      drawn.canvas.onclick = (event) =>
        clicks.push(drawn.renderer.pointAt(event.clientX, event.clientY));
    });
    await assertSharpAndAimed(page);
    await page.setViewportSize({ width: 332, height: 268 });
    await page.evaluate(() => drawn.renderer.resize());
    await assertSharpAndAimed(page);
  });
}

test('zooming mid-fight redraws at the new ratio on the next frame', async (t) => {
  const page = await open(t);
  await page.evaluate(() => {
    window.drawn = new art.TestRenderer(art.hall(41, 39));
  });
  const devtools = await page.context().newCDPSession(page);
  const zoomed = { width: 512, height: 384, deviceScaleFactor: 2.5, mobile: false };
  await devtools.send('Emulation.setDeviceMetricsOverride', zoomed);
  await page.waitForFunction(() => devicePixelRatio === 2.5);
  const seen = await page.evaluate(() => {
    drawn.draw();
    return [
      drawn.canvas.width,
      drawn.read(20, 19).length,
      drawn.renderer.pointAt(256 + 64, 192).x >> 4,
    ];
  });
  assert.deepEqual(seen, [1280, 80, 22]);
});

for (const skin of ['default', 'glyph', 'contrast']) {
  test(`in the ${skin} skin a warning reads in greyscale, over a boss and every effect`, async (t) => {
    const page = await open(t);
    const results = await page.evaluate((skin) => {
      const area = art.rectangle(3, 3, 6, 4);
      const rows = art.hall(13, 11).split('\n');
      rows[2] = '#.T..~~~....#';
      const measure = (ability, isMarked) => {
        const drawn = new art.TestRenderer(rows.join(' '), { skin });
        if (isMarked)
          drawn.view.warnings = [
            { id: 1, source: 1, ability, hostile: true, starts: 0, lands: 60, area },
          ];
        drawn.tick([
          { kind: 'Burst', ability, area },
          { kind: 'Cue', key: 'revive', pos: { x: 6, y: 3 } },
        ]);
        drawn.draw(90);
        // Across the north edge: a light line two pixels thick, with a dark one on each side.
        const [above, line, , below] = drawn
          .read(3.25, 3 - 2 / 32, 5.5, 4 / 32)
          .map((row) => row.map(art.greyOf));
        const outline = Math.min(...line.map((grey, x) => grey - Math.max(above[x], below[x])));
        // Inside: diagonals eight art pixels apart, each brighter than the one beside it.
        const inside = drawn.read(4, 4, 4, 2);
        const diagonal = (offset) =>
          inside.flatMap((row, y) => row.filter((_, x) => ((x >> 1) + (y >> 1)) % 8 === offset));
        const greys = Array.from({ length: 8 }, (_, offset) =>
          art.mean(diagonal(offset).map(art.greyOf)),
        );
        return { outline, hatch: Math.max(...greys) - Math.min(...greys) };
      };
      return art.STYLES.map((style, ability) => ({
        style,
        marked: measure(ability, true),
        bare: measure(ability, false),
      }));
    }, skin);
    for (const { style, marked, bare } of results) {
      const message = `${style}: ${JSON.stringify({ marked, bare })}`;
      assert.ok(marked.outline > 150 && marked.hatch > 50, message);
      assert.ok(bare.outline < 20 && bare.hatch < 25, message);
    }
  });
}

for (const skin of ['default', 'glyph', 'contrast']) {
  test(`in the ${skin} skin each answer has its own pattern in greyscale`, async (t) => {
    const page = await open(t);
    const likeness = await page.evaluate((skin) => {
      // Two blocks of one warning, which lie on different floor.
      const blocks = ['step_off', 'wall', 'share', 'carry'].map((attack) => {
        const drawn = new art.TestRenderer(art.hall(19, 15), { skin });
        art.announce(drawn.view, attack, art.rectangle(1, 1, 16, 4));
        drawn.tick();
        drawn.draw(400);
        return [4, 10].map((x) => drawn.read(x, 2, 4, 2).flat().map(art.greyOf));
      });
      return blocks.map(([one]) => blocks.map(([, other]) => art.correlation(one, other)));
    }, skin);
    likeness.forEach((row, a) => {
      row.forEach((value, b) => {
        assert.ok(a === b ? value > 0.8 : value < 0.4, JSON.stringify(likeness));
      });
    });
  });
}

test('no warning, effect or boss changes a pixel of the hero under it', async (t) => {
  const page = await open(t);
  const looks = await page.evaluate(() => {
    const attacks = ['', 'step_off', 'wall', 'share', 'carry', 'tether', 'pin', 'shelter'];
    return attacks.map((attack) => {
      const drawn = new art.TestRenderer(art.hall(13, 11), { reducedMotion: true });
      const { view } = drawn;
      const [hero] = view.actors;
      const area = art.disc(hero.pos, 2);
      if (attack) {
        view.actors.push({ ...hero, id: 2, kind: 2, pos: { x: 5, y: 6 }, statuses: [] });
        art.announce(view, attack, area, { targets: [hero], source: 2 });
      }
      drawn.tick(attack ? [{ kind: 'Burst', ability: 2, area }] : []);
      drawn.draw(90);
      return String(drawn.read(6.375, 5.25, 0.25, 0.5));
    });
  });
  assert.equal(new Set(looks).size, 1);
});

test('harmful, looming and friendly ground have different borders, and only on the outside', async (t) => {
  const page = await open(t);
  const borders = await page.evaluate(() =>
    ['v', 'e', ';', ','].map((glyph) => {
      const row = `.${glyph.repeat(3)}.`;
      const picture = ['..@..', '.....', row, row, '.....'].join(' ');
      const drawn = new art.TestRenderer(picture, { reducedMotion: true });
      drawn.draw(400);
      // The second row of art pixels from a tile's north side.
      const lightOf = (y) =>
        drawn
          .read(2, y + 1 / 16, 1, 1 / 32)[0]
          .filter((color, x) => x % 2 === 0 && art.greyOf(color) > 205).length;
      return [lightOf(2), lightOf(3) > 2];
    }),
  );
  assert.deepEqual(borders, [
    [16, false],
    [8, false],
    [4, false],
    [0, false],
  ]);
});

test('light falls off with distance, memory is dim and cold, and the unknown is black', async (t) => {
  const page = await open(t);
  const [near, far, remembered, unknown] = await page.evaluate(() => {
    const row = (start) => `${start}${'.'.repeat(15)}???`;
    const drawn = new art.TestRenderer([row('.'), row('@'), row('.')].join(' '), {}, 10);
    drawn.draw(400);
    return [2, 8, 13, 17].map((x) => {
      const colors = drawn.read(x, 1, 2, 1).flat();
      return {
        grey: art.mean(colors.map(art.greyOf)),
        warmth: art.mean(colors.map((it) => (it >> 16) - (it & 255))),
      };
    });
  });
  assert.ok(near.grey > far.grey * 1.15 && far.grey > remembered.grey * 1.4);
  assert.ok(far.warmth > 0 && remembered.warmth < 0);
  assert.equal(unknown.grey, 0);
});

test('the lowest quality has no torchlight, but shows sight, memory and a new wall at once', async (t) => {
  const page = await open(t);
  const { greys, hasWall } = await page.evaluate(async () => {
    const { QUALITIES } = await import('/client/web/site/src/world/quality.js');
    const row = (start) => `${start}${'.'.repeat(15)}???`;
    const picture = [row('.'), row('@'), row('.')].join(' ');
    const drawn = new art.TestRenderer(picture, { quality: QUALITIES.at(-1) }, 10);
    const greys = [2, 8, 13, 17].map((x) => art.mean(drawn.read(x, 1, 2).flat().map(art.greyOf)));
    const floor = String(drawn.read(5, 1));
    drawn.draw(1, { tileOverrides: new Map([[5 + 19, 3]]) });
    return { greys, hasWall: String(drawn.read(5, 1)) !== floor };
  });
  const [near, far, remembered, unknown] = greys;
  assert.ok(near < far * 1.15 && far > remembered * 1.4 && remembered > 10, String(greys));
  assert.deepEqual([unknown, hasWall], [0, true]);
});

test('an own step, wall and attack show on the next frame, before any word from the server', async (t) => {
  const page = await open(t);
  const changed = await page.evaluate(() => {
    const own = { actor: 1, pos: { x: 6, y: 5 }, facing: 'East', stepTicks: 5 };
    const differs = (act) => {
      const drawn = new art.TestRenderer(art.hall(13, 11), { reducedMotion: true });
      drawn.draw(400, { own });
      const before = String(drawn.read(5, 4, 3, 3));
      drawn.draw(16, { own, ...act(drawn) });
      return String(drawn.read(5, 4, 3, 3)) !== before;
    };
    return {
      nothing: differs(() => ({})),
      step: differs(() => ({ own: { ...own, pos: { x: 7, y: 5 } } })),
      wall: differs(() => ({ tileOverrides: new Map([[7 + 5 * 13, 3]]) })),
      attack: differs(({ renderer, nowMs }) =>
        renderer.anticipate({ actor: 1, ability: 1, angle: 0 }, nowMs),
      ),
    };
  });
  assert.deepEqual(changed, { nothing: false, step: true, wall: true, attack: true });
});

test('a pack’s sprites replace glyphs mid-fight, by pose and scaled down, unless they are broken', async (t) => {
  const page = await open(t);
  const colors = await page.evaluate(async () => {
    const { loadPackSprites } = await import('/client/web/site/src/art/pack-sprites.js');
    const strip = (side, fills) => {
      const canvas = Object.assign(document.createElement('canvas'), {
        width: side * fills.length,
        height: side,
      });
      const context = canvas.getContext('2d');
      fills.forEach((fillStyle, frame) => {
        Object.assign(context, { fillStyle }).fillRect(frame * side, 0, side, side);
      });
      return canvas.toDataURL();
    };
    const sprites = [
      { key: 'not_drawn_by_any_skin', url: strip(128, ['#f00', '#000', '#000', '#00f']) },
      { key: 'water', url: strip(32, ['#0f0']) },
      { key: 'warden', url: 'data:image/png;base64,AAAA' },
    ];
    window.fetch = async () => Response.json({ sprites });
    const picture = ['..........', '..........', '.Z..,...@.', '..........'].join(' ');
    const drawn = new art.TestRenderer(picture, { skin: 'contrast', reducedMotion: true });
    const colorAt = (x) => drawn.read(x + 0.5, 2.5, 1 / 32, 1 / 32)[0][0];
    drawn.draw(400);
    const hero = String(drawn.read(8, 2));
    const changes = [await loadPackSprites(), await loadPackSprites()];
    drawn.draw(400);
    const [standing, beside, tile] = [1, 3, 4].map(colorAt);
    const isHeroUnchanged = String(drawn.read(8, 2)) === hero;
    art.announce(drawn.view, 'step_off', art.rectangle(6, 0, 1, 1), { source: 1 });
    drawn.tick();
    drawn.draw();
    return {
      changes,
      standing,
      overflows: beside === standing,
      tile,
      windingUp: colorAt(1),
      isHeroUnchanged,
    };
  });
  assert.deepEqual(colors, {
    changes: [true, false],
    standing: 0xff0000,
    overflows: false,
    tile: 0x00ff00,
    windingUp: 0x0000ff,
    isHeroUnchanged: true,
  });
});

test('every sound is audible, and none clips', async (t) => {
  const page = await open(t);
  const peaks = await page.evaluate(async () => {
    const { SOUND_EFFECTS } = await import('/client/web/site/src/audio/sound-effects.js');
    const { Synth } = await import('/client/web/site/src/audio/synth.js');
    const peakOf = async ([key, voices]) => {
      const context = new OfflineAudioContext(1, 22050 * 2.2, 22050);
      // After the limiter has settled.
      new Synth(context).play(voices, { at: 0.3 });
      const samples = (await context.startRendering()).getChannelData(0);
      return [key, samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0)];
    };
    return Promise.all([...SOUND_EFFECTS].map(peakOf));
  });
  assert.deepEqual(
    peaks.filter(([, peak]) => peak < 0.03 || peak > 1),
    [],
  );
});
