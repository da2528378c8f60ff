import assert from 'node:assert/strict';
import { PRACTICE, PRACTICE_ROOM, startRun, WALL_KEYS } from './harness/index.js';
import { scenario } from './harness/scenario.js';

const isWornAlone = ({ worn, stats }) => ['Body', 'Trinket'].includes(worn) && stats.length > 0;
const isPotion = ({ fits, entry }) => fits.length === 0 && !/heal/i.test(entry.name);

scenario(
  'loot is compared, worn, given, dropped and drunk while the run goes on',
  async (world) => {
    const { url } = await world.server(PRACTICE);
    const [ann, bob] = [
      await world.player(),
      await world.player({ viewport: { width: 480, height: 360 } }),
    ];
    await bob.join(await ann.createRoom(url, 'Ann', PRACTICE_ROOM), 'Bob');
    await ann.chooseRace(/^Magpie/);
    await startRun(ann, bob);
    await ann.pick();
    await bob.pick();
    await ann.walkFromEdge();

    const page = ann.page.getByRole('region', { name: 'Inventory' });
    const itemsOf = async (player) => (await player.state()).sheet.items;
    /** Selects an item that `matches`, turning up more loot until there is one. */
    const select = async (matches) => {
      const { sheet } = await ann.until(async ({ sheet, tick, vitals }) => {
        if (sheet.items.some(matches)) return true;
        if (sheet.items.length === sheet.capacity) {
          await page.getByRole('group', { name: 'Items' }).getByRole('button').last().click();
          await ann.button('Give to Bob').click();
        } else if (tick > vitals.ready.wall) {
          await page.evaluate(() => document.activeElement.blur());
          await ann.keys.press(WALL_KEYS.North);
        }
        return false;
      });
      const index = sheet.items.findIndex(matches);
      await page.getByRole('group', { name: 'Items' }).getByRole('button').nth(index).click();
      await page.locator('.details > strong').getByText(sheet.items[index].entry.name).waitFor();
      return sheet.items[index];
    };
    const gone = ({ id }) => ann.until(({ sheet }) => !sheet.items.some((item) => item.id === id));

    await ann.keys.press('KeyI');
    const potion = await select(isPotion);
    const carried = await itemsOf(ann);
    const use = await page
      .getByRole('button', { name: 'Use', exact: true })
      .getAttribute('data-hotkey');
    await ann.keys.press(use);
    await gone(potion);
    await page.getByText('Pick an item').waitFor();
    await ann.keys.press(use);
    const others = carried.filter(({ id }) => id !== potion.id);
    assert.deepEqual((await ann.ticks(10)).sheet.items, others);

    const gear = await select(isWornAlone);
    await ann.button('Take off').click();
    const equip = ann.button(/^Equip/).first();
    const totals = ({ stats }) =>
      Object.fromEntries(stats.map(({ total }) => [total.name, total.value]));
    const bare = await ann.until(({ sheet }) => !sheet.items.find(({ id }) => id === gear.id).worn);
    await equip.locator('.notes').waitFor();
    const promised = await equip.locator('.notes > *').allInnerTexts();
    await select(({ id }) => id === gear.id);
    await ann.keys.press(await equip.getAttribute('data-hotkey'));
    const { sheet } = await ann.until(
      ({ sheet }) => sheet.items.find(({ id }) => id === gear.id).worn,
    );
    const real = sheet.stats.flatMap(({ total: { name, value, unit } }) => {
      const change = value - (totals(bare.sheet)[name] ?? 0);
      return change ? `${change < 0 ? '−' : '+'}${Math.abs(change)}${unit} ${name}` : [];
    });
    assert.deepEqual(promised.toSorted(), real.toSorted());

    await select(({ id }) => id === gear.id);
    const gifts = (await itemsOf(bob)).length;
    await ann.button('Give to Bob').dblclick({ delay: 100 });
    await gone(gear);
    assert.equal((await ann.ticks(10)).sheet.items.length, sheet.items.length - 1);
    await bob.until(({ sheet }) => sheet.items.length > gifts);
    assert.equal((await itemsOf(bob)).at(-1).entry.name, gear.entry.name);

    const litter = await select(() => true);
    await ann.button('Drop').click();
    await gone(litter);
    const { hero } = await ann.state();
    await ann.keys.press('KeyS');
    await ann.until((state) => state.hero.pos.y === hero.pos.y + 1);
    assert(await page.isVisible());
  },
);
