import { io } from "socket.io-client";
import { randomID } from "../shared/objects.js";
import { strict } from "./strict.js";

const socket = io({
  transports: ["websocket"],
  // By `tab`, the server knows a page that reconnects.
  query: { ...Object.fromEntries(new URLSearchParams(location.search)), tab: randomID() },
});
let backlog = [];
let handlers;

/** The world as it was on joining. What happens from then on waits for `listen`. */
export const joined = new Promise((resolve) => socket.once("world", resolve));

for (const event of ["written", "activity"])
  socket.on(event, (message) => (backlog ? backlog.push([event, message]) : handlers[event](message)));
socket.on("connect_error", () => {
  document.querySelector("#board").textContent =
    "Not connected. Reload, or use a link that npm start printed.";
});

export function listen(given) {
  handlers = given;
  for (const [event, message] of backlog.splice(0)) handlers[event](message);
  backlog = null;
}

/** Never settles if the connection is lost. */
export function write(operation) {
  return new Promise((resolve, reject) =>
    socket.emit("write", operation, ({ error, written }) =>
      error ? reject(new Error(error)) : resolve(handlers.written(written)),
    ),
  );
}

/** For tests: resolves once this tab has heard all that the server had sent. */
export const catchUp = () => new Promise((resolve) => socket.emit("catchUp", null, resolve));

export const moduleSocket = strict("game.socket", {
  get connected() {
    return socket.connected;
  },
  io: socket.io,
  on: (event, hear) => void socket.on(event, hear),
  emit: (event, payload) => void socket.emit(event, payload),
});
