// The map: levels, zoom, and a spot to click for each entry.
import { byId, make, refill } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";

export class MapView {
  constructor(onchoose, onlevel) {
    Object.assign(this, { onchoose, onlevel, level: 1, zoom: 1, maps: [] });
    byId("zoom-in").addEventListener("click", () => this.zoomTo(this.zoom * 1.4));
    byId("zoom-out").addEventListener("click", () => this.zoomTo(this.zoom / 1.4));
    byId("zoom-fit").addEventListener("click", () => this.zoomTo(1));
  }

  zoomTo(zoom) {
    const frame = byId("map");
    const middle = [(frame.scrollLeft + frame.clientWidth / 2) / this.zoom, (frame.scrollTop + frame.clientHeight / 2) / this.zoom];
    this.zoom = Math.max(1, Math.min(zoom, 8));
    frame.style.setProperty("--zoom", this.zoom);
    frame.scrollTo(middle[0] * this.zoom - frame.clientWidth / 2, middle[1] * this.zoom - frame.clientHeight / 2);
  }

  show(maps = this.maps) {
    const map = maps.find((each) => each.level === this.level) ?? maps[0];
    Object.assign(this, { maps, level: map.level });
    if (!map.svg) return this.onlevel();  // the server draws one level at a time
    refill(byId("map-levels"), maps.length < 2 ? [] : maps.map(({ level }) =>
      make("button", { id: `level-${level}`, "aria-pressed": level === this.level, onclick: () => Object.assign(this, { level }).show() }, `Level ${level}`)));
    const picture = new DOMParser().parseFromString(map.svg, "image/svg+xml").documentElement;
    for (const [id, [x, y, right, bottom]] of Object.entries(map.spots)) {
      const spot = document.createElementNS(SVG, "rect");
      const attributes = { id: `spot-${id}`, class: "spot", x, y, width: right - x, height: bottom - y, rx: 30, tabindex: 0, role: "button", "aria-label": `Find ${id} in the key` };
      for (const [name, value] of Object.entries(attributes)) spot.setAttribute(name, value);
      spot.classList.toggle("chosen", id === this.chosen);
      spot.addEventListener("click", () => this.onchoose(id));
      spot.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && (event.preventDefault(), this.onchoose(id)));
      picture.append(spot);
    }
    refill(byId("map"), [picture]);
  }

  choose(id) {
    const map = this.maps.find((each) => id in each.spots);
    if (!map) return;
    this.chosen = id;
    if (map.level !== this.level) Object.assign(this, { level: map.level }).show();
    for (const spot of document.querySelectorAll(".spot")) spot.classList.toggle("chosen", spot.id === `spot-${id}`);
    if (this.zoom > 1) byId(`spot-${id}`)?.scrollIntoView({ block: "center", inline: "center" });
  }
}
