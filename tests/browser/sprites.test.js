// The shipped content and a content pack against the art and the sound.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SHEETS } from '../../client/web/site/src/art/sprites/index.js';
import { POOLS, WITHOUT_SPRITE } from '../../client/web/site/src/art/tiles.js';
import { SOUND_EFFECTS } from '../../client/web/site/src/audio/sound-effects.js';
import { tagValue } from '../../client/web/site/src/net/tags.js';
import { STYLES } from '../../client/web/site/src/world/effect-styles.js';
import { pictureOf } from '../../client/web/site/src/world/markers.js';
import { SHORT_FIGHT, startRun } from './harness/index.js';
import { scenario } from './harness/scenario.js';
import { ROOT } from './harness/server.js';

/** A marker's statuses are shown as words, and an aspect by an icon. */
const isDrawn = ({ tags }) =>
  !['aspect', 'sign', 'objective', 'countdown'].some((it) => tags.includes(it));

scenario(
  'everything in the shipped content has a picture, and every style an effect and a sound',
  async (world) => {
    const player = await world.player();
    await player.createRoom((await world.server()).url, 'Ann');
    const catalogue = await player.peek(({ screen }) => screen.session.catalogue);
    const { tiles, actors, shots, statuses, classes, abilities, races, perks, oaths, bosses } =
      catalogue;
    const heroAbilities = classes
      .flatMap((it) => [it.attack, ...it.abilities])
      .map((id) => abilities[id]);
    const upgradesAndWeapons = abilities.filter(
      ({ entry }) => entry.key.startsWith('weapon_') || tagValue(entry, 'upgrade'),
    );
    const aspects = statuses.filter(({ tags }) => tags.includes('aspect'));
    const lacking = (sheet, things) =>
      things.map((thing) => (thing.entry ?? thing).key).filter((key) => !sheet.has(key));

    assert.ok(actors.length > 50 && upgradesAndWeapons.length > 30 && aspects.length > 10);
    assert.deepEqual(
      lacking(SHEETS.actors, [
        ...actors.map(({ entry }) => pictureOf(entry)),
        ...classes,
        ...bosses,
      ]),
      [],
    );
    assert.deepEqual(
      lacking(new Set([...SHEETS.tiles.keys(), ...POOLS.keys(), ...WITHOUT_SPRITE]), tiles),
      ['unknown'],
    );
    assert.deepEqual(lacking(SHEETS.shots, shots), []);
    assert.deepEqual(lacking(SHEETS.statuses, statuses.filter(isDrawn)), []);
    assert.deepEqual(
      lacking(SHEETS.icons, [
        ...heroAbilities,
        ...upgradesAndWeapons,
        ...races,
        ...perks,
        ...oaths,
        ...aspects,
      ]),
      [],
    );
    for (const { style } of abilities) {
      assert.ok(
        STYLES.has(style) &&
          SOUND_EFFECTS.has(`warn ${style}`) &&
          SOUND_EFFECTS.has(`impact ${style}`),
        style,
      );
    }
  },
);

scenario('a content pack’s own sprites are drawn in its fight, under a path', async (world) => {
  const contentDir = join(ROOT, 'shared-sim/examples');
  const proxy = await world.proxy(await world.server({ ...SHORT_FIGHT, contentDir }), {
    path: '/games/arena/',
  });
  const ann = await world.player();
  await ann.createRoom(proxy.url, 'Ann', { Boss: 'The Frost Wyrm' });
  await startRun(ann);
  const png = await readFile(join(contentDir, 'frost_wyrm/sprites/frost_wyrm.png'), 'base64');
  await ann.until(async ({ sheet }) => {
    if (sheet?.offer) await ann.keys.press('KeyZ');
    return (await ann.peek(shareOfColoursOnCanvas, png)) > 0.8;
  });
});

/** Runs in the page. Actors are not lit, so a sprite keeps its exact colours. */
async function shareOfColoursOnCanvas({ screen }, png) {
  const coloursOf = (image) => {
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const pixels = new Uint32Array(
      context.getImageData(0, 0, image.width, image.height).data.buffer,
    );
    return new Set(pixels.filter((pixel) => pixel >>> 24 === 255));
  };
  const bytes = Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0));
  const wanted = [...coloursOf(await createImageBitmap(new Blob([bytes])))];
  const drawn = coloursOf(screen.play.viewport.canvas);
  return wanted.filter((colour) => drawn.has(colour)).length / wanted.length;
}
