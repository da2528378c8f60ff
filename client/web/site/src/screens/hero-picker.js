/** Choosing a hero: a class in one line each, with the numbers and the races one tap away. */

/** @import { RoomClient } from '../app/room-client.js' */
/** @import { Catalogue } from '../net/generated.js' */

import { controlName } from '../input/control-names.js';
import { box, button, h } from '../ui/dom.js';
import { firstSentence } from '../ui/format.js';
import { menu } from '../ui/menu.js';
import { dialog, icon, notes, select, summary, toggle } from '../ui/widgets.js';

/** For classes and then races. R is Ready. */
const LETTERS = [...'ABCDEFGHIJKLMNOPQSTUVWXYZ'];

/** The classes that a run can start with. @param {Catalogue} catalogue */
const startingClasses = ({ classes }) =>
  classes.map((kind, id) => ({ ...kind, id })).filter(({ advanced }) => !advanced);

/** @param {RoomClient} client @param {number} index */
const hotkeyAt = ({ app }, index) =>
  LETTERS[index] ? app.bindings.hotkey(`Key${LETTERS[index]}`) : undefined;

/**
 * @param {RoomClient} client @param {Catalogue} catalogue
 * @param {{class: number, isSaved?: boolean}} chosen
 * @param {(id: number) => void} pick
 */
export function classList(
  client,
  catalogue,
  chosen = client.nextHero,
  pick = (id) => client.chooseHero({ class: id }),
) {
  const choices = startingClasses(catalogue).map(({ id, entry, actor }, index) => ({
    entry: { ...entry, description: firstSentence(entry.description), notes: [] },
    picture: icon(catalogue.actors[actor].entry),
    hotkey: hotkeyAt(client, index),
    chosen: chosen.class === id,
    disabled: chosen.isSaved,
    pick: () => pick(id),
  }));
  return box('.classes', menu('Class', 'list', choices));
}

/** @param {RoomClient} client */
export const assistToggle = (client) =>
  toggle('Assist: I take less damage, and the result is marked', client.wantsAssist, (isOn) =>
    client.setAssist(isOn),
  );

/** @param {RoomClient} client */
export const openHeroDialog = (client) => client.app.openDialog(() => heroDialog(client));

/** @param {RoomClient} client */
function heroDialog(client) {
  const { app, session, nextHero } = client;
  const { catalogue } = session;
  if (!catalogue) return null;
  const { entry, attack, abilities } = catalogue.classes[nextHero.class];
  const skills = /** @type {const} */ (['shoot', 'ability1', 'ability2']).map((command, index) => {
    const skill = catalogue.abilities[[attack, ...abilities][index]].entry;
    const key = controlName(app, command);
    return summary(
      skill,
      box('strong', skill.name, key && box('kbd', key)),
      box('small', skill.description),
    );
  });
  const races = catalogue.races.map((race, id) => ({
    entry: race,
    picture: /** @type {const} */ (false),
    hotkey: hotkeyAt(client, startingClasses(catalogue).length + id),
    chosen: nextHero.race === id,
    disabled: nextHero.isSaved,
    pick: () => client.chooseHero({ race: id }),
  }));
  return dialog(
    'Your hero',
    app.closeDialog,
    nextHero.isSaved && box('p.locked', 'This hero is saved with the descent, and stays as it is.'),
    box('h3', 'Race'),
    box('.wide', menu('Race', 'cards', races)),
    assistToggle(client),
    box('h3', 'Class'),
    box(
      '.columns.hero',
      classList(client, catalogue),
      box('.stack', box('p', entry.description), notes(entry.notes), skills),
    ),
    button('Done', app.closeDialog, { class: 'primary' }),
  );
}

/** For somebody who joins a run under way. Picking a class enters the fight. */
export function lateJoinScreen(
  /** @type {RoomClient} */ client,
  /** @type {Catalogue} */ catalogue,
) {
  const { app } = client;
  const preferredRace = catalogue.races.findIndex(({ key }) => key === app.preferences.race);
  const race = preferredRace < 0 ? client.nextHero.race : preferredRace;
  /** @type {[string, string][]} */
  const races = catalogue.races.map(({ key, name }) => [key, name]);
  return box(
    '.cover',
    h(
      'section.panel.stack.late-join',
      { 'aria-label': 'Pick your hero', 'data-guarded': true },
      box('h2', 'Pick a class to join the fight'),
      classList(client, catalogue, client.lastHero ?? client.nextHero, (id) =>
        client.chooseHero({ class: id, race }),
      ),
      select('Race', races, catalogue.races[race].key, (key) => app.prefer({ race: key })),
    ),
  );
}
