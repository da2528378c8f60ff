/** The main menu, and the page that an invite opens. */

/** @import { ListedRoom } from '../app/api.js' */
/** @import { App } from '../app/app.js' */
/** @import { JoinOptions } from '../app/room-client.js' */
/** @import { Seat } from '../app/seats.js' */

import { fetchRooms } from '../app/api.js';
import { parseLink, parseMoment, replayQuery } from '../app/links.js';
import { findOpenSeats, recentSeats } from '../app/seats.js';
import { box, button, h, isComposing } from '../ui/dom.js';
import { capitalised, counted } from '../ui/format.js';
import { menu } from '../ui/menu.js';
import { icon, sprite } from '../ui/widgets.js';
import { backdrop, logo } from './backdrop.js';
import { openCodex } from './codex.js';
import { nameField, passwordField } from './message.js';
import { RoomScreen } from './room.js';
import { settingsDialog } from './settings.js';

const POLL_MS = 5000;
const HEROES = ['mender', 'mage', 'ranger', 'thief', 'warden'];

export class FrontScreen {
  /** @type {ListedRoom[]} */
  #rooms = [];
  #online = 0;
  #timer = 0;
  /** The tokens of the seats that other tabs are playing. @type {Set<string>} */
  #openSeats = new Set();
  #stopFinding;
  #app;
  #code;
  #watches;

  /** @param {App} app @param {string} code Of the invite, if any. @param {boolean} watches */
  constructor(app, code, watches) {
    this.#app = app;
    this.#code = code;
    this.#watches = watches;
    this.#stopFinding = findOpenSeats((token) => {
      this.#openSeats.add(token);
      app.refresh();
    });
    if (code) return;
    this.#poll();
    this.#timer = setInterval(() => document.hidden || this.#poll(), POLL_MS);
  }

  close() {
    clearInterval(this.#timer);
    this.#stopFinding();
  }

  /** A list that cannot be had is shown as empty: joining says what is wrong. */
  async #poll() {
    const { rooms, online } = await fetchRooms().catch(() => ({ rooms: [], online: 0 }));
    this.#rooms = rooms;
    this.#online = online;
    this.#app.refresh();
  }

  /** @param {JoinOptions} joinOptions */
  #enter(joinOptions) {
    this.#app.enterFullScreen();
    this.#app.show(new RoomScreen(this.#app, joinOptions));
  }

  /** @param {string} code @param {Partial<JoinOptions>} [how] */
  #join(code, how) {
    this.#enter({ destination: { kind: 'Room', value: code }, ...how });
  }

  /** Treats a code or a pasted link as the address bar would. @param {string} text */
  #openLink(text) {
    const { room, watch, token, replay } = parseLink(text);
    const hasSeat = recentSeats().some(({ code }) => code === room);
    const { tick, seat } = parseMoment(text);
    if (replay) this.#app.go(replayQuery(replay, tick, seat));
    else if (!room) this.#app.toast('That is neither a room’s code nor a link to a room.');
    else if (hasSeat && !watch && !token) this.#app.go(`?room=${room}`);
    else this.#join(room, { token: token ?? undefined, spectate: watch, link: text });
  }

  /** @param {Seat} seat */
  #continuing({ code, token, name }) {
    return {
      name: 'Continue',
      description: `${name} in room ${code}`,
      pick: () => this.#join(code, { token }),
    };
  }

  /** The first is what Enter does. */
  #choices() {
    const code = this.#code;
    if (!code) {
      const seat =
        recentSeats().find(({ token }) => !this.#openSeats.has(token)) ?? recentSeats()[0];
      return [
        {
          name: 'Create a room',
          description: 'Invite friends, or add bots',
          pick: () => this.#enter({ destination: { kind: 'NewRoom' } }),
        },
        ...(seat ? [this.#continuing(seat)] : []),
        {
          name: 'Quick play',
          description: 'Join whoever is here',
          pick: () => this.#enter({ destination: { kind: 'QuickPlay' } }),
        },
        {
          name: 'Daily run',
          description: 'One seed for everybody today',
          pick: () => this.#enter({ destination: { kind: 'NewRoom' }, daily: true }),
        },
      ];
    }
    const seats = recentSeats().filter((seat) => seat.code === code);
    const continuing = (/** @type {boolean} */ open) =>
      seats
        .filter((seat) => this.#openSeats.has(seat.token) === open)
        .map((seat) => this.#continuing(seat));
    const join = {
      name: 'Join',
      description: 'Take a seat in the party',
      pick: () => this.#join(code),
    };
    const watch = {
      name: 'Watch',
      description: 'Follow any hero',
      pick: () => this.#join(code, { spectate: true }),
    };
    // A seat that another tab is playing comes last, so that a second tab is a second player.
    return this.#watches ? [watch, join] : [...continuing(false), join, watch, ...continuing(true)];
  }

  view() {
    const app = this.#app;
    const { config } = app;
    const choices = this.#choices();
    const onKeyDown = (/** @type {KeyboardEvent} */ event) => {
      if (
        event.key === 'Enter' &&
        !isComposing(event) &&
        event.target instanceof HTMLInputElement
      ) {
        choices[0].pick();
      }
    };
    return h(
      'main.front',
      { key: this.#code },
      backdrop(),
      box(
        'header',
        logo(config.title),
        box('p', 'Dig in. Wall up. Bring it down together.'),
        box(
          '.cast',
          HEROES.map((key) => icon(sprite(key))),
          icon(sprite('cave_tyrant', 'T')),
        ),
      ),
      box(
        '.panel.entry',
        this.#code && box('h2', 'You are invited to ', box('code', this.#code)),
        config.motd && box('p.motd', config.motd),
        h('.fields', { onKeyDown }, nameField(app), config.needsPassword && passwordField()),
        menu(
          'Play',
          'list',
          choices.map((choice, index) => ({ ...choice, primary: index === 0 })),
        ),
        !this.#code && this.#codeForm(),
        this.#rooms.length > 0 && this.#listedRooms(),
        box(
          'nav.links',
          this.#code
            ? button('Main menu', () => app.go(''))
            : button('Hall of fame', () => app.go('?scores')),
          button('How to play', () => app.press('help')),
          button('Codex', () => openCodex(app)),
          button('Settings', () => app.openDialog(() => settingsDialog(app))),
        ),
      ),
    );
  }

  #codeForm() {
    return h(
      'form.row',
      {
        onSubmit: (event) => {
          event.preventDefault();
          this.#openLink(String(new FormData(event.currentTarget).get('code')));
        },
      },
      h('input', {
        name: 'code',
        'aria-label': 'Room code',
        placeholder: 'Room code or link',
        required: true,
        autocomplete: 'off',
        autocapitalize: 'characters',
      }),
      box('button', 'Join'),
    );
  }

  #listedRooms() {
    const rooms = this.#rooms.map((room) => ({
      name: `${room.host}’s room`,
      description: [
        room.boss ?? capitalised(room.mode),
        room.difficulty,
        counted(room.players, 'player'),
        room.freeSeats ? (room.phase === 'lobby' ? 'in the lobby' : 'under way') : 'full: watch',
      ].join(' · '),
      pick: () => this.#openLink(room.code),
    }));
    return box(
      'section.rooms',
      box('h3', `Open rooms · ${this.#online} online`),
      menu('Open rooms', 'list', rooms),
    );
  }
}
