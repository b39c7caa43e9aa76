// Sends the players' screen its picture, which the server makes from the players' view of what has been revealed.
import { Latest } from "./server.js";

const FEEDING = "pegcrawl/screen";

export class Feed {
  constructor(session) {
    Object.assign(this, { session, latest: new Latest(), channel: new BroadcastChannel("pegcrawl-screen") });
    this.channel.addEventListener("message", ({ data }) => data.wanted && this.isOn && this.picture && this.channel.postMessage(this.picture));
  }

  get isOn() {
    return sessionStorage.getItem(FEEDING) !== null;
  }

  toggle() {
    if (this.isOn) return sessionStorage.removeItem(FEEDING);
    sessionStorage.setItem(FEEDING, "on");
    window.open("/screen", "_blank", "popup,noopener,width=1000,height=750");
  }

  async update() {
    const { session } = this;
    if (!this.isOn || session.faults.length || session.asking) return;
    const own = (session.document?.revealed ?? []).filter((id) => id.startsWith(session.prefix));
    const question = { ...session.question(), side: "player", level: 1, revealed: own.map((id) => id.slice(session.prefix.length)) };
    if (JSON.stringify(question) === this.asked) return;
    this.asked = JSON.stringify(question);
    try {
      const answer = await this.latest.ask("screen", () => session.body(question));
      if (answer) this.channel.postMessage((this.picture = { title: answer.title, svg: answer.svg }));
    } catch {
      this.asked = null;  // the screen keeps what it has, and the GM's page tells of the fault
      setTimeout(() => this.update(), 1500);
    }
  }
}
