/** The title, colour and banner that a player has earned and wears. */

/** @import { Reward, RoomDetails } from '../net/generated.js' */
/** @typedef {{title?: Reward, color?: Reward, banner?: Reward}} WornLooks */

import { paintBanner } from '../art/banners.js';
import { copyCanvas } from '../art/canvas.js';
import { css } from '../art/colors.js';
import { box, h, painted } from './dom.js';

/** @param {RoomDetails | null} details @param {number | undefined} memberId @returns {WornLooks} */
export const looksOf = (details, memberId) =>
  Object.fromEntries(
    details?.members.find(({ id }) => id === memberId)?.looks.map((it) => [it.kind, it]) ?? [],
  );

/** @param {Reward} banner */
export const bannerIcon = (banner) =>
  painted('worn-banner', `${banner.pattern} ${banner.color}`, (canvas) =>
    copyCanvas(canvas, paintBanner(banner)),
  );

/** A name in its colour, between its banner and its title. @param {string} name @param {WornLooks} looks */
export const styledName = (name, { title, color, banner }) =>
  box(
    'span.styled-name',
    banner && bannerIcon(banner),
    h('bdi', { style: color && { color: css(color.color) } }, name),
    title && box('i', ` ${title.name}`),
  );
