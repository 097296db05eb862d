// Events on a club's page. Whoever is there while one is on is taken into it, once.

import { link, navigate } from "../../app/router.js";
import { gameName } from "../../app/screen.js";
import { button } from "../../lib/controls.js";
import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/text.js";
import { live } from "../parts.js";
import { dayName } from "../periods.js";
import { eventAddress, glanceAddress, isExpected, loadEventParts, moveOn, play } from "./entry.js";
import { isOn } from "./feed.js";
import { screenLink } from "./steering.js";

/** @import { Club } from "../club.js" */
/** @import { ClubEvent, PastEvent } from "../protocol.js" */

const FIRST_PAST_EVENTS = 2;

/** @param {Club} club */
export async function eventPanel(club) {
  await loadEventParts();
  club.watch(() => usher(club));
  const shows = () => {
    const { event, past_events: past } = club.state;
    return [event?.number, event?.status, event?.seating, event?.you.status, past, club.isOrganiser, club.id];
  };
  const panel = el("section", { class: "event-panel panel stack" });
  const draw = () => {
    const { event, past_events: past } = club.state;
    panel.classList.toggle("on", isOn(event));
    if (!isOn(event) && !club.isOrganiser && past.length === 0) return null;
    const rows = past.map((each) => pastEvent(club, each));
    const older = rows.splice(FIRST_PAST_EVENTS);
    return [
      el("h2", null, t("event.name")),
      ...(isOn(event) ? running(club, event) : club.isOrganiser ? offer(club) : []),
      rows.length > 0 && el("div", { class: "event-past" }, rows),
      older.length > 0 &&
        el("details", { class: "disclosure event-past" }, el("summary", null, t("event.older")), older),
    ];
  };
  return live(club, panel, shows, draw);
}

/** @param {Club} club */
function usher(club) {
  const { event } = club.state;
  const isTyping = document.activeElement?.matches("dialog input:not([readonly])");
  if (!isOn(event) || club.left.aborted || club.isOrganiser || isTyping) return;
  if (event.you.status !== "idle" || isExpected(club, event)) moveOn(eventAddress(club.id));
}

/** @param {Club} club @param {ClubEvent} event */
function running(club, { game, status, seating, you }) {
  const mayJoin = !club.isOrganiser && seating && you.status === "idle";
  const look = ["button", !mayJoin && "primary"];
  return [
    el("p", { class: "callout" }, t(`event.is_${status}`, { game: gameName(game) })),
    el(
      "div",
      { class: "button-row" },
      mayJoin && button(t("event.play"), { look: "primary", onclick: () => play(club.id) }),
      link(glanceAddress(club.id), { class: look }, t(club.isOrganiser ? "event.steer" : "event.look")),
      club.isOrganiser && screenLink(club.id),
    ),
  ];
}

/** @param {Club} club */
function offer(club) {
  /** @param {object} choices */
  const start = (choices) => club.post("/events", choices).then(() => navigate(eventAddress(club.id)));
  const open = async () => (await import("./start.js")).openStart(club, start);
  return [
    el("p", { class: "note" }, t("event.pitch")),
    el(
      "div",
      { class: "button-row" },
      button(t("event.new"), { look: "gold", icon: "crown", onclick: open }),
      screenLink(club.id),
    ),
  ];
}

/** @param {Club} club @param {PastEvent} event */
function pastEvent(club, { number, game, started_at: at, podium }) {
  const winners = podium.filter(({ place }) => place === 1).map(({ name }) => name);
  return link(
    `${eventAddress(club.id)}?number=${number}`,
    { "data-key": `event:${number}` },
    el(
      "span",
      { class: "setting-words" },
      el("b", null, winners.length ? t("event.won_by", { names: winners.join(", ") }) : t("event.no_games")),
      el("span", { class: "note" }, `${gameName(game)} · ${dayName(at, club.state.zone)}`),
    ),
    icon("next"),
  );
}
