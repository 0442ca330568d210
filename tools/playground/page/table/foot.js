// The buttons that are wanted most, which stay at the foot of a view.

import { h } from "../dom.js";

/** A phone's keypad comes back when a typed pile loses the focus, and that would move a button from under the finger. */
const leaveTheFocus = (event) => document.activeElement.matches(".pile input") && event.preventDefault();

export const foot = (above, buttons) => h("div.foot", { onmousedown: leaveTheFocus }, above, h("div.actions", {}, buttons));
