/** Starts the page. */

document.body.append(document.title);
