// Preloaded into a peer that calls home at start, so that a benchmark sends nothing anywhere.
const { Socket } = require("node:net");

Socket.prototype.connect = function refuse() {
  process.nextTick(() => this.destroy(new Error("offline")));
  return this;
};
