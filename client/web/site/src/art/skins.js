// Skins are data: which kind of picture stands for a thing, and in which colours and light.

/** @import { Ramp } from './colors.js' */
/**
 * @typedef {object} Surface
 * @property {import('./textures.js').TextureName} texture
 * @property {Ramp} ramp
 */
/**
 * @typedef {object} WallStyle How one kind of wall looks.
 * @property {Surface} top
 * @property {Surface} face
 * @property {number} rim The lit edge of its top.
 * @property {number} rounding The radius of its outer corners, in art pixels.
 */
/**
 * @typedef {object} Palette The colours of one depth.
 * @property {Surface} floor
 * @property {Surface} vaultFloor
 * @property {WallStyle} rock
 * @property {Ramp} [growth] Patches of lichen or dust. Never green, as grass and venom are.
 * @property {number} torch The light that heroes carry.
 * @property {number} ambient The light on whatever is in sight.
 * @property {number} memory The light on remembered tiles.
 */
/** @typedef {{fill: string, pattern: string, edge: string}} WarningColors */
/**
 * @typedef {object} Skin
 * @property {string} key The value of the `skin` setting.
 * @property {string} name
 * @property {boolean} sprites Whether things are pixel art; otherwise they are their glyphs.
 * @property {number} outline The colour around actors and shots.
 * @property {{cavern: Palette} & Record<string, Palette>} palettes By `Run.palette`.
 * @property {WallStyle} built
 * @property {WallStyle} vault
 * @property {{answers: Record<'step_off' | 'wall' | 'gather' | 'apart', WarningColors>, friendly: string, safe: string}} warning
 * @property {{hazard: string, looming: string, friendly: string, weapon: string}} ground The borders of such ground.
 */

/** @type {(texture: Surface['texture'], ...ramp: Ramp) => Surface} */
const surface = (texture, ...ramp) => ({ texture, ramp });

/** @type {Skin} */
const PIXEL = {
  key: 'default',
  name: 'Pixel',
  sprites: true,
  outline: 0x140e1a,
  palettes: {
    cavern: {
      floor: surface('earth', 0x4a3638, 0x866852, 0xbfa078),
      vaultFloor: surface('inlay', 0x40282c, 0x846050, 0xc8a078),
      rock: {
        top: surface('boulders', 0x261e30, 0x54465a, 0x8c7880),
        face: surface('crags', 0x1e1422, 0x54404a, 0xa88670),
        rim: 0xb09a90,
        rounding: 5,
      },
      growth: [0x4c3c3c, 0x7c6c60, 0xb0a08c],
      torch: 0xffd9a0,
      ambient: 0x8c849c,
      memory: 0x34488c,
    },
    nest: {
      floor: surface('cells', 0x342c38, 0x72646c, 0xaca098),
      vaultFloor: surface('inlay', 0x2c2438, 0x68586c, 0xb4a0a8),
      rock: {
        top: surface('boulders', 0x22162e, 0x4c3660, 0x84609a),
        face: surface('crags', 0x1e142c, 0x5c3e6a, 0xb084a8),
        rim: 0xb490c0,
        rounding: 6,
      },
      growth: [0x283444, 0x48526c, 0x8484a4],
      torch: 0xf8e8c8,
      ambient: 0x8c8ca0,
      memory: 0x3c4488,
    },
    crypt: {
      floor: surface('flags', 0x2c3044, 0x626a82, 0xa0a8b8),
      vaultFloor: surface('inlay', 0x2c2644, 0x645c84, 0xb0a8c8),
      rock: {
        top: surface('bricks', 0x141824, 0x30384e, 0x5a6680),
        face: surface('bricks', 0x1a1e30, 0x545e7c, 0xa4b0c4),
        rim: 0xb4c4d8,
        rounding: 2,
      },
      growth: [0x303850, 0x505878, 0x8890b0],
      torch: 0xffe8c8,
      ambient: 0x7c88a4,
      memory: 0x343e6c,
    },
    gorge: {
      floor: surface('dunes', 0x54402c, 0x9c8058, 0xd8c088),
      vaultFloor: surface('inlay', 0x48301c, 0x907048, 0xd8b878),
      rock: {
        top: surface('strata', 0x301618, 0x683628, 0xa8643c),
        face: surface('strata', 0x281014, 0x7c3c28, 0xd08850),
        rim: 0xe0a870,
        rounding: 4,
      },
      growth: [0x58402c, 0x886848, 0xb89868],
      torch: 0xffe8c0,
      ambient: 0x90848c,
      memory: 0x3c4484,
    },
    wreck: {
      floor: surface('planks', 0x342c2c, 0x70645c, 0xa8a090),
      vaultFloor: surface('inlay', 0x283038, 0x606c70, 0xa8b8b8),
      rock: {
        top: surface('boulders', 0x0c1c28, 0x20444c, 0x487c80),
        face: surface('crags', 0x0c1824, 0x2c545c, 0x78b4b0),
        rim: 0x98d0c8,
        rounding: 6,
      },
      growth: [0x40303c, 0x7c5c68, 0xb8909c],
      torch: 0xf0f0d8,
      ambient: 0x7890a0,
      memory: 0x2c4c7c,
    },
    eclipse: {
      floor: surface('lozenges', 0x34323c, 0x74727c, 0xbcb8bc),
      vaultFloor: surface('inlay', 0x383038, 0x786c70, 0xd8c090),
      rock: {
        top: surface('flags', 0x0e0a20, 0x241c48, 0x483c78),
        face: surface('bricks', 0x1c1430, 0x6c5848, 0xd8b060),
        rim: 0xe8c878,
        rounding: 0,
      },
      torch: 0xfff0d8,
      ambient: 0x88889c,
      memory: 0x383c80,
    },
  },
  built: {
    top: surface('bricks', 0x5a8cb4, 0x8cc0e0, 0xc4e8f8),
    face: surface('bricks', 0x1e3456, 0x4a7eae, 0x90c8ec),
    rim: 0xeafaff,
    rounding: 2,
  },
  vault: {
    top: surface('flags', 0x1a1018, 0x3c2630, 0x6a4444),
    face: surface('bricks', 0x24121c, 0x6a3638, 0xb87858),
    rim: 0xf0c060,
    rounding: 0,
  },
  warning: {
    answers: {
      step_off: { fill: '#ff3b1f', pattern: '#ffb85c', edge: '#ffe2a0' },
      wall: { fill: '#9450ff', pattern: '#dcc0ff', edge: '#f0e0ff' },
      gather: { fill: '#10c880', pattern: '#c8ffe0', edge: '#d8ffe8' },
      apart: { fill: '#ff3c9c', pattern: '#ffc0e0', edge: '#ffe0f0' },
    },
    friendly: '#8fe3ff',
    safe: '#c8ffe0',
  },
  ground: { hazard: '#ffe45c', looming: '#fff0d8', friendly: '#8fe3ff', weapon: '#ffffff' },
};

/** @type {(palette: Palette) => Palette} */
const evenlyLit = (palette) => ({ ...palette, ambient: 0xc8c8c8, memory: 0x48548c });

/** @type {Skin} */
const GLYPH = {
  ...PIXEL,
  key: 'glyph',
  name: 'Classic',
  sprites: false,
  palettes: {
    cavern: evenlyLit(PIXEL.palettes.cavern),
    ...Object.fromEntries(Object.entries(PIXEL.palettes).map(([key, it]) => [key, evenlyLit(it)])),
  },
};

/** @type {(top: number, face: number, texture: Surface['texture']) => WallStyle} */
const boldWall = (top, face, texture) => ({
  top: surface('plain', top, top, top),
  face: surface(texture, 0x000000, face, face),
  rim: 0xffffff,
  rounding: 0,
});

/** @type {Skin} */
const CONTRAST = {
  key: 'contrast',
  name: 'High contrast',
  sprites: true,
  outline: 0xffffff,
  palettes: {
    cavern: {
      floor: surface('grid', 0x08080a, 0x08080a, 0x44444c),
      vaultFloor: surface('grid', 0x100a04, 0x100a04, 0x5c4820),
      rock: boldWall(0x8a8a92, 0xd8d8dc, 'plain'),
      torch: 0x000000,
      ambient: 0xffffff,
      memory: 0x58649c,
    },
  },
  built: boldWall(0x30d8ff, 0x30d8ff, 'bricks'),
  vault: boldWall(0xb08820, 0xffd040, 'plain'),
  warning: {
    answers: {
      step_off: { fill: '#ff2a00', pattern: '#ffee00', edge: '#ffffff' },
      wall: { fill: '#7020ff', pattern: '#ffffff', edge: '#ffffff' },
      gather: { fill: '#00c060', pattern: '#ffffff', edge: '#ffffff' },
      apart: { fill: '#ff0090', pattern: '#ffffff', edge: '#ffffff' },
    },
    friendly: '#30d8ff',
    safe: '#ffffff',
  },
  ground: { hazard: '#ffee00', looming: '#ffffff', friendly: '#30d8ff', weapon: '#ffee00' },
};

export const SKINS = [PIXEL, GLYPH, CONTRAST];

/**
 * The skin of that key or name in any letter case, or the pixel skin.
 * @param {string | undefined} wanted
 */
export function skinFor(wanted) {
  const key = wanted?.toLowerCase();
  return SKINS.find((skin) => skin.key === key || skin.name.toLowerCase() === key) ?? PIXEL;
}

/** @type {(skin: Skin, key: string) => Palette} */
export const paletteOf = (skin, key) =>
  (Object.hasOwn(skin.palettes, key) && skin.palettes[key]) || skin.palettes.cavern;
