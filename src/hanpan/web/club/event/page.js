// The screen at /c/ID/event: where a player is between games, and the organiser throughout.

import { link } from "../../app/router.js";
import { gameName, pageHeader, setTitle, showPanel } from "../../app/screen.js";
import { attempt } from "../../app/toast.js";
import { button, region } from "../../lib/controls.js";
import { el, fill } from "../../lib/dom.js";
import { here } from "../../lib/platform.js";
import { t } from "../../lib/text.js";
import { rulesInBrief } from "../../options/in-force.js";
import { wakefulness } from "../../room/awake.js";
import { planned } from "../../start/plan.js";
import { clubAddress } from "../club.js";
import { openInvitation } from "../invitation.js";
import { requestsPanel } from "../organiser.js";
import { pointsWord } from "../parts.js";
import { dayName } from "../periods.js";
import { openPicture } from "../sharing.js";
import { clockFace } from "./clock.js";
import { connect } from "./entry.js";
import { isOn } from "./feed.js";
import { Queue } from "./queue.js";
import { outcome, placeWord, podium, ranking } from "./ranking.js";
import { chatSetting } from "./start.js";
import { endButton, pauseButton, screenLink } from "./steering.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Club } from "../club.js" */
/** @import { ClubEvent } from "../protocol.js" */
/** @import { EventFeed } from "./feed.js" */

const FIRST_ROWS = 10;
/** The event has its own, lighter, news. Only the organiser needs the club's, for requests. */
const CLUB_PACE_MS = 30_000;

/** @type {import("../../app/router.js").Screen} */
export async function show(root, id, left) {
  const query = here().searchParams;
  const connection = await connect(id, left, query.get("number"));
  if (!connection) return;
  const { club, feed } = connection;
  if (!club.isOrganiser) club.pace = () => CLUB_PACE_MS;
  const queue = new Queue(club, feed, query.has("glance"));
  let isDrawn = false;
  feed.watch(() => {
    if (left.aborted || isDrawn) return;
    isDrawn = feed.event !== null;
    if (isDrawn) draw(root, club, feed, queue);
    else
      showPanel(
        root,
        club.state.title,
        el("p", null, feed.trouble?.message ?? t("error.no_event")),
        wayOut(club),
      );
  });
}

/** @param {Club} club */
const wayOut = (club) => link(clubAddress(club.id), { class: "button", "data-key": "club" }, t("club.back"));

/** @param {HTMLElement} root @param {Club} club @param {EventFeed} feed @param {Queue} queue */
function draw(root, club, feed, queue) {
  const event = () => /** @type {ClubEvent} */ (feed.event);
  /** @param {HTMLElement} node @param {() => unknown} shows @param {() => Child} contents */
  const live = (node, shows, contents) => {
    feed.watch(region(node, shows, contents));
    return node;
  };
  const clock = clockFace(() => feed.timeLeft, club.left);
  const title = () => t("event.title", { game: gameName(event().game) });
  const trouble = () => feed.trouble && t("notice.offline");
  const { member } = club.state.you;
  const standing = () => [event().status, event().seating, queue.status, event().you.last, club.isOrganiser];
  fill(
    root,
    pageHeader(),
    el(
      "main",
      { class: "event" },
      live(
        el("div", { class: "event-head" }),
        () => [event().number, isOn(event())],
        () => [
          el("div", null, el("h1", null, title()), el("p", null, club.state.title)),
          isOn(event()) && clock,
        ],
      ),
      live(el("p", { class: "club-offline", role: "status" }), trouble, trouble),
      requestsPanel(club),
      live(
        el("section", { class: "event-steering panel stack" }),
        () => [event().status, event().chat, club.isOrganiser],
        () => club.isOrganiser && isOn(event()) && steering(club, feed),
      ),
      live(
        el("section", { class: "event-you panel stack" }),
        () => [standing(), event().status === "over" && event().standings],
        () => (event().status === "over" ? finale(club, event()) : yourPart(club, event(), queue)),
      ),
      live(
        el("section", { class: "event-standings panel stack" }),
        () => [event().standings, event().playing, event().waiting, event().status],
        () => standings(event(), member),
      ),
      live(
        el("div", { class: "event-terms" }),
        () => event().number,
        () => [
          el("p", null, rulesInBrief(planned(event().game, event().rules))),
          el("p", null, t("club.points.rule"), " ", t("club.points.tie"), " ", t("event.alone")),
          el("p", null, t("event.bell")),
        ],
      ),
    ),
  );
  const keepAwake = wakefulness(club.left);
  feed.watch(() => {
    setTitle(title());
    keepAwake(queue.status === "waiting");
  });
}

/** @param {Club} club @param {EventFeed} feed */
const steering = (club, feed) => [
  el("h2", { class: "sr-only" }, t("event.steer")),
  el("div", { class: "button-row" }, pauseButton(feed), screenLink(club.id)),
  chatSetting(feed.event?.chat ?? "", (chat) => attempt(feed.post("/event", { chat }))),
  el(
    "div",
    { class: "button-row" },
    button(t("club.invite"), { icon: "qr", onclick: () => openInvitation(club) }),
    endButton(feed),
  ),
];

/** @param {Club} club @param {ClubEvent} event @param {Queue} queue */
function yourPart(club, { status, seating, you }, queue) {
  const last = outcome(you.last, club.state.you.member);
  /** @param {string} key @param {...(HTMLElement | false)} controls */
  const say = (key, ...controls) => [
    last && el("p", { class: "event-outcome" }, el("small", null, t("event.last")), last),
    el("h2", { class: [key === "waiting" && "event-waiting"], "aria-live": "polite" }, t(`event.you.${key}`)),
    el("p", { class: "note" }, t(`event.you.${key}.note`)),
    el("div", { class: "button-row" }, controls),
  ];
  const look = "primary large";
  if (status === "finishing") return say("finishing");
  if (queue.status === "playing")
    return say(
      "playing",
      queue.hasSeatHere && button(t("event.return"), { look, onclick: () => queue.goToTable() }),
    );
  if (queue.status === "waiting")
    return say(
      status === "paused" ? "paused" : "waiting",
      button(t("event.rest"), { onclick: () => attempt(queue.leave()) }),
    );
  if (!seating) return say("late");
  const join = () => queue.join();
  if (club.isOrganiser && !last)
    return el("div", { class: "button-row" }, button(t("event.play_too"), { onclick: join }), wayOut(club));
  return say("resting", button(t("event.play"), { look: "primary", onclick: join }), wayOut(club));
}

/** @param {Club} club @param {ClubEvent} event */
function finale(club, { number, game, started_at: at, standings: rows }) {
  const own = rows.find(({ member }) => member === club.state.you.member);
  const occasion = `${dayName(at, club.state.zone)} · ${t("event.title", { game: gameName(game) })}`;
  const picture = () =>
    openPicture(club, { period: `event-${number}`, standings: rows }, undefined, occasion);
  return [
    el("h2", null, t("event.over")),
    rows.length > 0 ? podium(rows) : el("p", { class: "note" }, t("event.no_games")),
    own &&
      el(
        "p",
        { class: "callout" },
        t("event.your_place", {
          place: placeWord(own.place),
          count: rows.length,
          points: pointsWord(own.points),
        }),
      ),
    el(
      "div",
      { class: "button-row" },
      rows.length > 0 && button(t("club.picture"), { look: "gold", icon: "share", onclick: picture }),
      wayOut(club),
    ),
  ];
}

/** While it is on, the leaders and the reader; afterwards, everyone. @param {ClubEvent} event @param {number} own */
function standings({ status, standings: all, playing, waiting }, own) {
  const isOver = status === "over";
  if (isOver && all.length === 0) return null;
  const rows = all.filter(({ member }, index) => isOver || index < FIRST_ROWS || member === own);
  return [
    el(
      "div",
      { class: "lobby-head" },
      el("h2", null, t(isOver ? "event.final" : "club.standings")),
      !isOver && el("p", { class: "note" }, t("event.crowd", { playing, waiting })),
    ),
    rows.length > 0 ? ranking(rows, own) : el("p", { class: "note" }, t("club.standings.none")),
  ];
}
