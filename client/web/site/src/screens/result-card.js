/** A result as a picture, to save or to send to friends. */

/** @import { App } from '../app/app.js' */
/** @import { Entry, Story } from '../net/generated.js' */
/** @import { RunResult } from './run-result.js' */

import { contextOf, copyCanvas } from '../art/canvas.js';
import { css } from '../art/colors.js';
import { iconFor } from '../art/icons.js';
import { box, button, painted } from '../ui/dom.js';
import { clock, grouped } from '../ui/format.js';
import { dialog } from '../ui/widgets.js';
import { cavePicture, paintLettering } from './backdrop.js';
import { aspectNames, classOf, nameOf, verdict } from './run-result.js';
import { MARKS, pathOf, placeOf } from './timeline.js';

/** The shape in which chat apps show a picture whole. */
const WIDTH = 1200;
const HEIGHT = 630;
const MARGIN = 50;
const COLORS = {
  text: '#f1e7d0',
  dim: '#b9b1cf',
  gold: '#ffb648',
  good: '#74e39a',
  bad: '#ff8a7a',
};
const SERIF = 'Georgia, "DejaVu Serif", serif';
const SANS = '"Segoe UI", Roboto, "Liberation Sans", sans-serif';

/** @param {App} app @param {RunResult} result @param {string} title The party's name, or the game's. */
export function openResultCard(app, result, title) {
  const canvas = document.createElement('canvas');
  paintCard(canvas, result, title, app.skin);
  const { report, catalogue } = result;
  const name = `${catalogue.bosses[report.boss].key}-${report.outcome.toLowerCase()}.png`;
  canvas.toBlob((blob) => {
    if (!blob) return app.toast('This browser could not make the picture.');
    const files = [new File([blob], name, { type: blob.type })];
    const share = () =>
      navigator.share({ files }).catch(({ name }) => {
        if (name !== 'AbortError') app.toast('It could not be shared. Save it instead.');
      });
    const copy = (/** @type {HTMLCanvasElement} */ preview) => copyCanvas(preview, canvas);
    app.openDialog(() =>
      dialog(
        'Result card',
        app.closeDialog,
        painted('result-card', name, copy, { role: 'img', 'aria-label': verdict(result) }),
        box(
          '.row',
          button('Save the picture', () => download(files[0]), { class: 'primary' }),
          navigator.canShare?.({ files }) && button('Share', share),
        ),
      ),
    );
  });
}

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  // Safari asks the player first, and reads the address only afterwards.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {HTMLCanvasElement} canvas @param {RunResult} result @param {string} title @param {string} skin */
function paintCard(canvas, result, title, skin) {
  const { report, catalogue, story, credits } = result;
  const context = contextOf(Object.assign(canvas, { width: WIDTH, height: HEIGHT }));
  /** @type {(text: string, x: number, y: number, font: string, color: string, width?: number) => void} */
  const write = (text, x, y, font, color, width = 760) =>
    Object.assign(context, { font, fillStyle: color }).fillText(text, x, y, width);
  /** Centred on `x` and `y`, at a whole scale. @type {(entry: Entry, x: number, y: number, most: number) => void} */
  const picture = (entry, x, y, most) => {
    const source = iconFor(entry, skin);
    const side = source.width * Math.max(1, Math.floor(most / source.width));
    context.drawImage(source, x - side / 2, y - side / 2, side, side);
  };
  context.imageSmoothingEnabled = false;
  context.drawImage(cavePicture(), 0, -20, WIDTH, 675);
  context.fillStyle = '#0c0a14a8';
  context.fillRect(0, 0, WIDTH, HEIGHT);

  const lettering = document.createElement('canvas');
  paintLettering(lettering, report.outcome);
  context.drawImage(lettering, MARGIN - 8, 62, lettering.width * 4, lettering.height * 4);
  picture(catalogue.bosses[report.boss], 1000, 180, 290);
  const day = new Date().toLocaleDateString('en', { dateStyle: 'long' });
  write(`${title} · ${day}`, MARGIN, 56, `700 24px ${SANS}`, COLORS.dim);
  write(verdict(result), MARGIN, 196, `italic 34px ${SERIF}`, COLORS.text);
  const facts = [
    `${grouped(report.score)} points`,
    clock(report.ticks),
    report.difficulty,
    report.mode === 'Descent' && `depth ${report.depth}`,
    ...aspectNames(result),
    credits?.assisted && 'assisted',
  ];
  write(facts.filter(Boolean).join(' · '), MARGIN, 242, `700 28px ${SANS}`, COLORS.gold);
  context.textAlign = 'center';
  if (story) paintTimeline(context, story, { x: MARGIN, y: 276, width: 760, height: 110 });

  const column = Math.min(275, (WIDTH - 2 * MARGIN) / report.heroes.length);
  for (const [index, { seat }] of report.heroes.entries()) {
    const x = WIDTH / 2 + (index - (report.heroes.length - 1) / 2) * column;
    const { entry, portrait } = classOf(result, seat);
    const award = story?.awards.find((it) => it.seat === seat)?.title ?? entry.name;
    picture(portrait, x, 466, 144);
    write(nameOf(result, seat), x, 560, `700 28px ${SANS}`, css(entry.color), column - 10);
    write(award, x, 594, `italic 23px ${SERIF}`, COLORS.text, column - 10);
  }
}

/**
 * @param {CanvasRenderingContext2D} context @param {Story} story
 * @param {{x: number, y: number, width: number, height: number}} area
 */
function paintTimeline(context, { timeline, moments }, { x, y, width, height }) {
  if (timeline.party.length < 2) return;
  const placed = (/** @type {string} */ path) => {
    const scaled = new Path2D();
    scaled.addPath(new Path2D(path), { a: width / 100, d: height / 100, e: x, f: y });
    return scaled;
  };
  context.fillStyle = '#0008';
  context.fillRect(x, y, width, height);
  context.fillStyle = '#e5483a80';
  context.fill(placed(`${pathOf(timeline.boss)}V100H0Z`));
  Object.assign(context, { strokeStyle: COLORS.good, lineWidth: 3, lineJoin: 'round' });
  context.stroke(placed(pathOf(timeline.party)));
  context.font = `700 22px ${SANS}`;
  for (const { kind, tick } of moments) {
    const at = placeOf(timeline, tick);
    context.fillStyle = kind === 'save' ? COLORS.gold : COLORS.text;
    context.fillText(MARKS[kind]?.[0] ?? '', x + at.x * width, y + (1 - at.y) * height + 8);
  }
}
