// The map: levels, zoom, and a spot to click for each entry.
import { byId, make, on, redraw, svgOf } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";

export class MapView {
  constructor(onchoose, onlevel) {
    Object.assign(this, { zoom: 1, chosen: null });
    byId("zoom-in").addEventListener("click", () => this.zoomTo(this.zoom * 1.4));
    byId("zoom-out").addEventListener("click", () => this.zoomTo(this.zoom / 1.4));
    byId("zoom-fit").addEventListener("click", () => this.zoomTo(1));
    on(byId("map-levels"), "click", "button", (button) => onlevel(Number(button.dataset.level)));
    on(byId("map"), "click", ".spot", (spot) => onchoose(spot.dataset.id));
    on(byId("map"), "keydown", ".spot", (spot, event) => ["Enter", " "].includes(event.key) && (event.preventDefault(), onchoose(spot.dataset.id)));
  }

  zoomTo(zoom) {
    const frame = byId("map");
    const middle = [(frame.scrollLeft + frame.clientWidth / 2) / this.zoom, (frame.scrollTop + frame.clientHeight / 2) / this.zoom];
    this.zoom = Math.max(1, Math.min(zoom, 8));
    frame.style.setProperty("--zoom", this.zoom);
    frame.scrollTo(middle[0] * this.zoom - frame.clientWidth / 2, middle[1] * this.zoom - frame.clientHeight / 2);
  }

  // The server draws one level at a time.
  draw(maps) {
    if (maps === this.maps) return;
    const [map, former] = [maps, this.maps].map((each) => each?.find((one) => one.svg));
    this.maps = maps;
    redraw(byId("map-levels"), !maps || maps.length < 2 ? [] : maps.map(({ level }) =>
      make("button", { id: `level-${level}`, "data-level": level, "aria-pressed": level === map.level }, `Level ${level}`)));
    if (!map) return byId("map").replaceChildren();
    if (map.svg === former?.svg && byId("map").contains(document.activeElement)) return;
    const picture = svgOf(map.svg);
    for (const [id, [x, y, right, bottom]] of Object.entries(map.spots)) {
      const spot = document.createElementNS(SVG, "rect");
      const attributes = { id: `spot-${id}`, "data-id": id, class: "spot", x, y, width: right - x, height: bottom - y, rx: 30, tabindex: 0, role: "button", "aria-label": `Find ${id} in the key` };
      for (const [name, value] of Object.entries(attributes)) spot.setAttribute(name, value);
      picture.append(spot);
    }
    byId("map").replaceChildren(picture);
    this.mark(this.chosen);
  }

  levelOf(id) {
    return this.maps?.find((each) => id in each.spots)?.level;
  }

  mark(id) {
    this.chosen = id;
    for (const spot of document.querySelectorAll(".spot")) spot.classList.toggle("chosen", spot.dataset.id === id);
    if (this.zoom > 1) byId(`spot-${id}`)?.scrollIntoView({ block: "center", inline: "center" });
  }
}
