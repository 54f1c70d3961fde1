// `?embed=1`, which shows one puzzle alone in another site's iframe.

import { parseLink } from "../state/links.js";

export const isEmbedded = ![null, "0", "false"].includes(new URLSearchParams(location.search).get("embed"));

/** The parameters of the link that the other site gave. An embedded page never changes its address. */
export function embeddedLink() {
  return isEmbedded ? parseLink(location.hash).parameters : undefined;
}

/**
 * The address of a link on the whole site.
 * @param {string} link
 */
export function siteAddress(link = "") {
  return `${location.href.replace(/[?#].*/, "")}${link}`;
}

/** @param {string} link */
export function embeddedAddress(link) {
  return `${siteAddress()}?embed=1${link}`;
}

/** A frame must not take the keyboard from the page around it, until the reader has clicked or tabbed into it. */
export function mayTakeFocus() {
  return !isEmbedded || document.hasFocus();
}
