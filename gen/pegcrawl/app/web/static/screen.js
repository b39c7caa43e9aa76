// The players' screen. It asks the server nothing, and shows only the picture that the GM's page sends it.
import { byId, make, svgOf } from "./dom.js";

const channel = new BroadcastChannel("pegcrawl-screen");

function show({ title, svg }) {
  document.title = title;
  byId("picture").replaceChildren(svg ? svgOf(svg) : make("h1", {}, title));
}

channel.addEventListener("message", ({ data }) => data.title !== undefined && show(data));
channel.postMessage({ wanted: true });
byId("picture").addEventListener("dblclick", () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()));
