/**
 * Which key or gamepad button does what. A chord such as `Shift+KeyW` names a key by its position, as
 * `KeyboardEvent.code` does, so it is the same key on every layout and with Caps Lock on.
 */

/** For each action: its name, its default chord and its default button of a standard gamepad. */
export const ACTIONS = /** @type {const} */ ({
  moveUp: ['Move up', 'KeyW', null],
  moveLeft: ['Move left', 'KeyA', null],
  moveDown: ['Move down', 'KeyS', null],
  moveRight: ['Move right', 'KeyD', null],
  toggleWallUp: ['Dig or build above', 'ArrowUp', 12],
  toggleWallLeft: ['Dig or build to the left', 'ArrowLeft', 14],
  toggleWallDown: ['Dig or build below', 'ArrowDown', 13],
  toggleWallRight: ['Dig or build to the right', 'ArrowRight', 15],
  shoot: ['Attack', 'Space', 7],
  dash: ['Dash', 'KeyF', 0],
  ability1: ['First ability', 'KeyQ', 2],
  ability2: ['Second ability', 'KeyE', 3],
  potion: ['Drink a potion', 'KeyR', 4],
  offer: ['Show or hide an offer', 'KeyT', 6],
  mapPing: ['Ping the map', 'KeyG', 5],
  callHere: ['Call: Here', 'Digit1', null],
  callHelp: ['Call: Help', 'Digit2', null],
  callWall: ['Call: Wall', 'Digit3', null],
  callSpread: ['Call: Spread', 'Digit4', null],
  chat: ['Chat', 'Enter', null],
  character: ['Character', 'KeyC', 10],
  inventory: ['Inventory', 'KeyI', 8],
  help: ['Help', 'Shift+Slash', 11],
  menu: ['Menu', 'Escape', 9],
});

/** @typedef {keyof typeof ACTIONS} Command */
/** @typedef {Partial<Record<Command, string>>} Keys */
/** @typedef {Partial<Record<Command, number>>} Buttons */
/** @typedef {Pick<KeyboardEvent, 'code' | 'ctrlKey' | 'altKey' | 'shiftKey' | 'metaKey'>} Press */

export const COMMANDS = /** @type {Command[]} */ (Object.keys(ACTIONS));

const MODIFIERS = ['Ctrl', 'Alt', 'Shift', 'Meta'];
const BUTTON_NAMES = 'A B X Y LB RB LT RT Back Start LS RS ↑ ↓ ← →'.split(' ');

/** What is printed on keys of a US keyboard, where their code does not say. */
const SYMBOLS = new Map(
  Object.entries({
    Backquote: '`',
    Minus: '-',
    Equal: '=',
    BracketLeft: '[',
    BracketRight: ']',
    Backslash: '\\',
    Semicolon: ';',
    Quote: "'",
    Comma: ',',
    Period: '.',
    Slash: '/',
    ArrowUp: '↑',
    ArrowLeft: '←',
    ArrowDown: '↓',
    ArrowRight: '→',
    Escape: 'Esc',
  }),
);

const SHIFTED = '~!@#$%^&*()_+{}|:"<>?';
const UNSHIFTED = "`1234567890-=[]\\;',./";

/**
 * The chord for a key as the server's settings write it: `W`, `Up`, `Shift+1`, `?`. A character that
 * a US keyboard lacks stays as it is, until the player's layout shows where it is.
 */
export function chordOfSetting(/** @type {string} */ setting) {
  const unshifted = setting.replace(/(?<=^|\+)[^\w]$|_$/, (symbol) =>
    SHIFTED.includes(symbol) ? `Shift+${UNSHIFTED[SHIFTED.indexOf(symbol)]}` : symbol,
  );
  const parts = unshifted.split('+');
  const key = parts.pop() ?? '';
  const code =
    [...SYMBOLS].find(([, symbol]) => symbol === key)?.[0] ??
    key
      .replace(/^[A-Z]$/, 'Key$&')
      .replace(/^\d$/, 'Digit$&')
      .replace(/^(Up|Down|Left|Right)$/, 'Arrow$&');
  return [...MODIFIERS.filter((modifier) => parts.includes(modifier)), code].join('+');
}

/** @param {string} code */
export const isModifier = (code) => /^(Shift|Control|Alt|Meta)(Left|Right)$/.test(code);

/** A modifier by itself is a key like any other. @param {Press} press */
export function chordOf(press) {
  if (isModifier(press.code)) return press.code;
  const held = [press.ctrlKey, press.altKey, press.shiftKey, press.metaKey];
  return [...MODIFIERS.filter((_, index) => held[index]), press.code].join('+');
}

/** @param {number | null} button */
export const buttonName = (button) =>
  button === null ? '' : (BUTTON_NAMES[button] ?? `Button ${button}`);

export class Bindings {
  /** What the player's layout prints on each key, as far as it is known. */
  layout = /** @type {Map<string, string>} */ (new Map());
  /** @type {Keys} */
  #server = {};
  /** @type {{keys: Keys, buttons: Buttons}} */
  #player;

  /**
   * @param {[string, string][]} settings The operator's bindings, which the player's override.
   * @param {{keys: Keys, buttons: Buttons}} player Read afresh on every use.
   */
  constructor(settings, player) {
    this.#player = player;
    for (const [name, key] of settings) {
      if (name in ACTIONS) this.#server[/** @type {Command} */ (name)] = chordOfSetting(key);
    }
  }

  /** @param {Command} command @returns {string} */
  chord(command) {
    const chord = this.#player.keys[command] ?? this.#server[command] ?? ACTIONS[command][1];
    return chord.replace(
      /[^ -~]$/u,
      (letter) =>
        [...this.layout].find(([, printed]) => printed.toUpperCase() === letter)?.[0] ?? letter,
    );
  }

  /** @param {Command} command @returns {number | null} */
  button(command) {
    return this.#player.buttons[command] ?? ACTIONS[command][2];
  }

  /**
   * The action that a chord or a button triggers. Of several, one that the player bound wins, then
   * one that the operator bound.
   * @param {'chord' | 'button'} kind @param {string | number | null} input
   */
  commandOn(kind, input) {
    const bound = COMMANDS.filter((it) => input !== null && this[kind](it) === input);
    const overrides = kind === 'chord' ? [this.#player.keys, this.#server] : [this.#player.buttons];
    return overrides.flatMap((chosen) => bound.filter((it) => it in chosen))[0] ?? bound.at(0);
  }

  /**
   * The exact chord wins. Failing that, a modifier that the game itself uses does not block a key,
   * so that Shift+Q does not stop the hero; any other leaves the key to the browser.
   * @param {Press} press
   */
  command(press) {
    const bound = (/** @type {string} */ chord) => this.commandOn('chord', chord);
    const exact = bound(chordOf(press));
    if (exact) return exact;
    const isUsed = (/** @type {RegExp} */ name) => COMMANDS.some((it) => name.test(this.chord(it)));
    const isBrowserShortcut =
      press.metaKey || (press.ctrlKey && !isUsed(/^C(on)?tr/)) || (press.altKey && !isUsed(/Alt/));
    return isBrowserShortcut ? undefined : bound(press.code);
  }

  /** The other actions on the same key, or on the same button. */
  conflicts(/** @type {Command} */ command, /** @type {'chord' | 'button'} */ device) {
    const own = this[device](command);
    return COMMANDS.filter((it) => it !== command && own !== null && this[device](it) === own);
  }

  /** @param {string} code */
  keyName(code) {
    const printed = this.layout.get(code)?.trim().toUpperCase();
    return printed || (SYMBOLS.get(code) ?? code.replace(/^(Key|Digit)|(?<=.)Left$/, ''));
  }

  /** @param {string} chord */
  chordName(chord) {
    const parts = chord.split('+');
    const key = this.keyName(parts.pop() ?? '');
    return [...parts, key].join('+').replace('Shift+/', '?');
  }

  /** The name of an action's key, or '' if another action has taken it. @param {Command} command */
  label(command) {
    const chord = this.chord(command);
    return this.commandOn('chord', chord) === command ? this.chordName(chord) : '';
  }

  /** The same for its gamepad button. @param {Command} command */
  buttonLabel(command) {
    const button = this.button(command);
    return this.commandOn('button', button) === command ? buttonName(button) : '';
  }

  /** The working keys or buttons of the four `move` or `toggleWall` actions, as one label. */
  cluster(/** @type {'move' | 'toggleWall'} */ group, isGamepad = false) {
    return COMMANDS.filter((it) => it.startsWith(group))
      .map((it) => (isGamepad ? this.buttonLabel(it) : this.label(it)))
      .filter(Boolean)
      .join(' ')
      .replace('↑ ← ↓ →', isGamepad ? 'D-pad' : 'Arrows');
  }

  /** @param {string} code */
  hotkey(code) {
    return { code, label: this.keyName(code) };
  }

  /** Letters for a menu that is open during play: none that any action uses. */
  freeHotkeys() {
    const used = new Set(COMMANDS.map((command) => this.chord(command).split('+').pop()));
    return [...'ZXVBNMHJKLYUOPTGCIREQFWASD']
      .map((letter) => `Key${letter}`)
      .filter((code) => !used.has(code))
      .map((code) => this.hotkey(code));
  }
}
