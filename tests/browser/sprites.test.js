// The shipped content against the art and the sound.

import assert from 'node:assert/strict';
import { SHEETS } from '../../client/web/site/src/art/sprites/index.js';
import { POOLS, WITHOUT_SPRITE } from '../../client/web/site/src/art/tiles.js';
import { SOUND_EFFECTS } from '../../client/web/site/src/audio/sound-effects.js';
import { STYLES } from '../../client/web/site/src/world/effect-styles.js';
import { scenario } from './harness/scenario.js';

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
    const lacking = (sheet, things) =>
      things.map((thing) => (thing.entry ?? thing).key).filter((key) => !sheet.has(key));

    assert.ok(actors.length > 50);
    assert.deepEqual(lacking(SHEETS.actors, [...actors, ...classes, ...bosses]), []);
    assert.deepEqual(
      lacking(new Set([...SHEETS.tiles.keys(), ...POOLS.keys(), ...WITHOUT_SPRITE]), tiles),
      ['unknown'],
    );
    assert.deepEqual(lacking(SHEETS.shots, shots), []);
    assert.deepEqual(lacking(SHEETS.statuses, statuses), []);
    assert.deepEqual(lacking(SHEETS.icons, [...heroAbilities, ...races, ...perks, ...oaths]), []);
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
