// Tags of the form `name:value` on the catalogue's entries.

/** @param {{tags?: string[]}} entry @param {string} name */
export const tagValue = ({ tags = [] }, name) =>
  tags.find((tag) => tag.startsWith(`${name}:`))?.slice(name.length + 1);
