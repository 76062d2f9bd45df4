// Wine 8 fails a connection on which the delay for keep-alive is set before it is made, as `fetch` does.
require("node:net").Socket.prototype.setKeepAlive = function () {
  return this;
};
